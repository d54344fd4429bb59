import { lineId } from '../notation/line-id.js';
import { lineShapeOf } from '../notation/line-shape.js';
import { numbersOf, type PlayedLine, signOf } from '../notation/write-line.js';
import { isFailure, type Step } from '../notation/written-play.js';
import type { Setting } from '../problem/problem.js';
import { turnsOf } from '../problem/turns.js';
import { linesOrKeys } from '../verdict/choices.js';
import type { IntendedPlay } from '../verdict/intention.js';
import { solutionOf } from './kept-play.js';
import { letteringOf } from './lettering.js';
import { type Places, placesOf, placesUnder, SolutionText } from './solution-text.js';

/** A change to the solutions that a text gives for one setting. */
export interface Restatement {
  readonly index: number;
  readonly dropped: readonly PlayedLine[];
  /** It displaces the solutions that fail, and any try or cook that is the same line. */
  readonly added?: PlayedLine;
  /** Where a number is declared, it counts the lines that stand first. */
  readonly leads?: boolean;
}

/** The author's lines that reach their goal, or his keys. */
export const holding = ({ solutions }: IntendedPlay, setting: Setting): (readonly Step[])[] =>
  [...linesOrKeys(solutions, setting)].filter((line) => !turnsOf(setting).isCooperative || line.at(-1)?.goal);

const failuresIn = ({ slips }: IntendedPlay, setting: Setting): number[] =>
  slips
    .filter(
      (slip) => isFailure(slip) && slip.part === 'solution' && (turnsOf(setting).isCooperative || slip.index === 0),
    )
    .map(({ written }) => written.at);

/** The text with all its solutions made comments, and new ones after it. Tries and set play stay. */
export function rewritten(text: SolutionText, newText: (setting: Setting, index: number) => string): string {
  const { plays, context } = text;
  const kept = plays.flatMap(({ tries, setPlay }) => placesUnder([...tries, ...setPlay]));
  const old = plays.flatMap((play, index) => [
    ...placesUnder([...play.solutions, ...play.cooks, ...play.doubtful]),
    ...failuresIn(play, context.settings[index]),
  ]);
  const rest = text.commentingOut(text.linesThrough(old, new Set(kept)), 'Was');
  return [rest.trim(), solutionOf(context.settings, newText)].filter(Boolean).join('\n');
}

/** The lines of a play, part by part, its solutions first. A random try takes in any move that is not listed apart. */
function partsOf(play: IntendedPlay, setting: Setting): (readonly Step[])[][] {
  const others = [play.tries.filter(({ oneOfMany }) => !oneOfMany), play.cooks, play.doubtful, play.setPlay];
  return [holding(play, setting), ...others.map((steps) => [...linesOrKeys(steps, setting)])];
}

const summaryOf = (settings: readonly (readonly PlayedLine[])[][]): string =>
  JSON.stringify(settings.map((parts) => parts.map((lines) => lines.map(lineId).sort())));

function textOf(line: PlayedLine, setting: Setting, beside: SolutionText): string {
  const moves = line.map(({ move }) => move);
  const [numbers, moveText] = [numbersOf(lineShapeOf(setting), moves), letteringOf(beside)];
  const steps = line.map((step, at) => numbers[at] + moveText(step.move) + signOf(step));
  return steps.join(' ') + (turnsOf(setting).isCooperative ? '' : '!');
}

/** The places for a new line, the best first: before the first solution or one that goes, or at the end of its twin. */
function insertionsOf(text: SolutionText, { index, added, leads }: Restatement, gone: Places) {
  if (!added) return [undefined];
  const [play, setting] = [text.plays[index], text.context.settings[index]];
  const line = textOf(added, setting, text);
  const openings = [...holding(play, setting).flatMap(placesOf), ...failuresIn(play, setting)].map((at) =>
    text.openingOf(at),
  );
  const before = openings.find((at) => leads || gone.has(at));
  const [start, end] = text.sectionOf(setting.letter);
  const { length } = text.text.slice(start, end).trimEnd();
  // A text without letters may serve all twins. A heading such as `Cooks:` may be in force at the end.
  const heads = setting.letter && length === 0 ? [`${setting.letter}) `, ''] : ['', 'Solution: '];
  const last = heads.map((head) => ({ at: start + length, text: `\n${head}${line}` }));
  return before === undefined ? last : [{ at: text.startOf(before), text: `${line}\n` }, ...last];
}

/** Changes only the lines concerned. Each way to do so is read back, and the first is taken that says what is meant. */
export function restated(text: SolutionText, restatement: Restatement): string {
  const { index, dropped, added, leads } = restatement;
  const { settings } = text.context;
  const partsIn = ({ plays }: SolutionText) => plays.map((play, at) => partsOf(play, settings[at]));
  const news = added ? [added] : [];
  const leaving = new Set([...dropped, ...news].map(lineId));
  const parts = partsIn(text);
  const kept = parts.with(
    index,
    parts[index].map((lines) => lines.filter((line) => !leaving.has(lineId(line)))),
  );
  const [play, setting] = [text.plays[index], settings[index]];
  const failing = added
    ? [...Array.from(linesOrKeys(play.solutions, setting), placesOf).flat(), ...failuresIn(play, setting)]
    : [];
  const gone = text.linesThrough(
    [...failing, ...parts[index].flat().flatMap(placesOf)],
    new Set(kept.flat(2).flatMap(placesOf)),
  );

  const [solutions, ...others] = kept[index];
  const meant = (kept as PlayedLine[][][]).with(index, [
    leads ? [...news, ...solutions] : [...solutions, ...news],
    ...others,
  ]);
  const candidates = insertionsOf(text, restatement, gone).map((insertion) => text.without(gone, insertion));
  return (
    candidates.find((one) => summaryOf(partsIn(new SolutionText(one, text.context))) === summaryOf(meant)) ??
    rewritten(text, (of, at) => meant[at][0].map((line) => textOf(line, of, text)).join('\n'))
  );
}
