import { courseOf } from '../notation/course.js';
import { type LineMove, numbersOf, signOf } from '../notation/write-line.js';
import { isFailure, type Step } from '../notation/written-play.js';
import { linesOf } from '../problem/play.js';
import type { Setting } from '../problem/problem.js';
import { isCooperative } from '../problem/stipulation.js';
import type { IntendedPlay } from '../verdict/intention.js';
import { solutionOf } from './aim.js';
import { letteringOf } from './lettering.js';
import { placesOf, placesUnder, SolutionText } from './solution-text.js';

/** In direct, self and reflex play, the key alone. */
type Line = readonly LineMove[];

/** A change to the solutions that a text gives for one setting. */
export interface Restatement {
  readonly index: number;
  readonly dropped: readonly Line[];
  /** It displaces the solutions that fail, and any try or cook that is the same line. */
  readonly added?: Line;
  /** Where a number is declared, it counts the lines that stand first. */
  readonly leads?: boolean;
}

const codeOf = (line: Line): string => String(line.map(({ move }) => move.code));
const isSameLine = (a: Line, b: Line): boolean => codeOf(a) === codeOf(b);

const linesIn = (steps: readonly Step[], { stipulation }: Setting): (readonly Step[])[] =>
  isCooperative(stipulation) ? [...linesOf(steps)] : steps.map((key) => [key]);

/** The author's lines that reach their goal, or his keys. */
export const holding = ({ solutions }: IntendedPlay, setting: Setting): (readonly Step[])[] =>
  linesIn(solutions, setting).filter((line) => !isCooperative(setting.stipulation) || line.at(-1)?.goal);

const failuresIn = ({ slips }: IntendedPlay, { stipulation }: Setting): number[] =>
  slips
    .filter((slip) => isFailure(slip) && slip.part === 'solution' && (isCooperative(stipulation) || slip.index === 0))
    .map(({ written }) => written.at);

/** The text with all its solutions made comments, and new ones after it. Tries and set play stay. */
export function rewritten(text: SolutionText, textOf: (setting: Setting, index: number) => string): string {
  const { plays, context } = text;
  const kept = plays.flatMap(({ tries, setPlay }) => placesUnder([...tries, ...setPlay]));
  const old = plays.flatMap((play, index) => [
    ...placesUnder([...play.solutions, ...play.cooks, ...play.doubtful]),
    ...failuresIn(play, context.settings[index]),
  ]);
  const rest = text.commentingOut(text.linesThrough(old, new Set(kept)), 'Was');
  return [rest.trim(), solutionOf(context.settings, textOf)].filter(Boolean).join('\n');
}

/** Changes only the lines concerned. Each way to do so is read back, and the first is taken that says what is meant. */
export function restated(text: SolutionText, { index, dropped, added, leads }: Restatement): string {
  const { plays, context } = text;
  const { settings } = context;
  const setting = settings[index];
  const isDropped = (line: Line) => dropped.some((other) => isSameLine(line, other));
  const isAdded = (line: Line) => added !== undefined && isSameLine(line, added);
  const partsOf = (play: IntendedPlay, at: number) => [
    holding(play, settings[at]),
    ...[play.tries, play.cooks, play.doubtful, play.setPlay].map((steps) => linesIn(steps, settings[at])),
  ];
  const kept = plays.map((play, at) =>
    partsOf(play, at).map((lines) => lines.filter((line) => at !== index || !(isDropped(line) || isAdded(line)))),
  );
  const own = plays[index];
  const concerned = [
    ...(added ? [...linesIn(own.solutions, setting).flatMap(placesOf), ...failuresIn(own, setting)] : []),
    ...partsOf(own, index).flat().flatMap(placesOf),
  ];
  const gone = text.linesThrough(concerned, new Set(kept.flat(2).flatMap(placesOf)));

  const meant = kept.map(([solutions, ...rest], at): Line[][] => {
    const news = added && at === index ? [added] : [];
    return [leads ? [...news, ...solutions] : [...solutions, ...news], ...rest];
  });
  const said = (parts: Line[][][]) =>
    JSON.stringify(parts.map((part) => part.map((lines) => lines.map(codeOf).sort())));
  const saysIt = (candidate: string) => said(new SolutionText(candidate, context).plays.map(partsOf)) === said(meant);

  const moveText = letteringOf(text);
  const lineText = (line: Line, of: Setting) => {
    const numbers = numbersOf(
      courseOf(of),
      line.map(({ move }) => move),
    );
    const moves = line.map((step, at) => numbers[at] + moveText(step.move) + signOf(step));
    return moves.join(' ') + (isCooperative(of.stipulation) ? '' : '!');
  };
  const openings = holding(own, setting)
    .flatMap(placesOf)
    .map((at) => text.openingOf(at));
  const before = leads
    ? openings[0]
    : [...openings, ...failuresIn(own, setting)].find((at) => gone.has(text.openingOf(at)));
  const insertions = added ? insertionsOf(text, setting, lineText(added, setting), before) : [undefined];
  return (
    insertions.map((insertion) => text.without(gone, insertion)).find(saysIt) ??
    rewritten(text, (of, at) => meant[at][0].map((line) => lineText(line, of)).join('\n'))
  );
}

/** The places for a new line, the best first: before the line of the move at `before`, or at the end of its twin. */
function insertionsOf(text: SolutionText, { letter }: Setting, line: string, before: number | undefined) {
  const [start, end] = text.sectionOf(letter);
  const section = text.text.slice(start, end);
  // A text without letters may serve all twins. A heading such as `Cooks:` may be in force at the end.
  const heads = letter !== undefined && section.trim() === '' ? [`${letter}) `, ''] : ['', 'Solution: '];
  const at = start + section.trimEnd().length;
  const last = heads.map((head) => ({ at, text: `\n${head}${line}` }));
  return before === undefined ? last : [{ at: text.startOf(text.openingOf(before)), text: `${line}\n` }, ...last];
}
