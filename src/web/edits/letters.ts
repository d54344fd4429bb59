import type { Problem } from '../../problem/problem.js';
import { letterOf, type PartIndex } from './parts.js';
import { unlessRefused } from './refusal.js';
import {
  playedIn,
  readingOf,
  type Section,
  sectionsIn,
  solutionOf,
  spliced,
  tokensIn,
  withSolution,
} from './solution.js';

/** The diagram of a zeroposition is not solved, so its play waits in a comment. Comments cannot be nested. */
const SET_ASIDE = /\{Diagram: ([^{}]*)\}\s*/;
const setAside = (text: string): string => `{Diagram: ${text.trim().replaceAll('{', '‹').replaceAll('}', '›')}}\n`;
const takenBack = (text: string): string => `${text.replaceAll('‹', '{').replaceAll('›', '}')}\n`;

/** Makes an edit, and makes it to the play that is set aside too if the edit is of the diagram. */
export function withSetAside(problem: Problem, part: PartIndex, edited: (problem: Problem) => Problem): Problem {
  const [comment, words] = (problem.zeroposition && SET_ASIDE.exec(solutionOf(problem))) || [];
  if (comment === undefined) return edited(problem);
  const after = edited(withSolution(problem, solutionOf(problem).replace(comment, '')));
  const alone = withSolution({ ...problem, twins: [], zeroposition: false }, takenBack(words));
  const play = solutionOf((part === 0 && unlessRefused(() => edited(alone))) || alone);
  return withSolution(after, (setAside(play) + solutionOf(after)).trim());
}

const LETTER = /^(\+?)(\(?)(z\d+|\p{L})/iu;

/** The words of a section, apart from its letter. */
interface Passage {
  /** Absent before the first letter, where there is no move. */
  readonly part?: PartIndex;
  readonly head: string;
  readonly body: string;
}

const hasMoves = ({ tokens }: Section): boolean => tokens.some(({ type }) => type === 'move');

/** Where there are no twins, letters may count the variations. They would be read as twins once there are any. */
function withoutCounters(problem: Problem): Problem {
  const letters = sectionsIn(problem).map(({ letter }) => letter?.at);
  const counters = tokensIn(problem).filter(({ type, at }) => type === 'twin' && !letters.includes(at));
  const news = counters.map(({ at, end }) => ({ at, end, words: '' }));
  return withSolution(problem, spliced(solutionOf(problem), news));
}

function passagesOf(problem: Problem, takesBack: boolean): Passage[] {
  const text = solutionOf(problem);
  const passages = sectionsIn(problem).map((section): Passage => {
    const { letter, part, at, end } = section;
    const head = letter ? text.slice(at, letter.end) : '';
    return { ...((letter || hasMoves(section)) && { part }), head, body: text.slice(at + head.length, end) };
  });
  const [first, ...others] = passages;
  const [comment, words] = (takesBack && SET_ASIDE.exec(first.body)) || [];
  if (comment === undefined) return passages;
  return [
    { ...first, body: first.body.replace(comment, '') },
    { part: 0, head: '', body: takenBack(words) },
    ...others,
  ];
}

function lettered(problem: Problem, part: PartIndex, { head, body }: Passage): string {
  const letter = letterOf(problem, part);
  if (problem.twins.length === 0 && part === 0 && /^(?:\W*\p{L}\W*)?$/u.test(head)) return body.trimStart();
  // Words that share their line with the letter would be read as a description of the twin.
  if (!head) return `${letter})${body.startsWith('1.') ? ' ' : '\n'}${body}`;
  const relettered = (_: string, plus: string, bracket: string, old: string) =>
    (problem.twins[part - 1]?.continued ? plus : '') +
    bracket +
    (old === old.toLowerCase() ? letter : letter.toUpperCase());
  return head.replace(LETTER, relettered) + body;
}

/** A text without letters serves all twins, each line the one in which it holds. */
function withoutLinesOf(problem: Problem, isLost: (part: PartIndex) => boolean): string {
  const reading = readingOf(problem);
  if (!reading) return solutionOf(problem);
  const played = [...playedIn(reading)];
  const [lost, kept] = [true, false].map((is) => played.flatMap(([at, { part }]) => (isLost(part) === is ? at : [])));
  return reading.commentingOut(reading.linesThrough(lost, new Set(kept)), 'Was');
}

/**
 * Gives the play of each part the letter that it has `after` the twins were added to, removed or put in another order.
 * `order` lists the parts that are left, the diagram first, by the places that they had.
 */
export function withLettersFollowing(before: Problem, after: Problem, order: readonly PartIndex[]): Problem {
  if (!solutionOf(before).trim()) return after;
  const count = before.twins.length;
  if (count > Number(before.zeroposition) && sectionsIn(before).length === 1) {
    const isLost = (part: PartIndex) => !order.includes(part) || (part === 0 && after.zeroposition);
    return withSolution(after, withoutLinesOf(before, isLost));
  }
  // The text may speak of a twin that is yet to be made.
  const placeOf = (part: PartIndex) => (part > count ? part + order.length - 1 - count : order.indexOf(part));
  const placed = passagesOf(withoutCounters(before), before.zeroposition && !after.zeroposition)
    .map((passage) => ({ passage, place: passage.part === undefined ? undefined : placeOf(passage.part) }))
    .filter(({ place }) => place !== -1)
    .map(({ passage, place }) => {
      if (place === undefined) return { place: -1, text: passage.body };
      const isAside = place === 0 && after.zeroposition;
      return { place, text: isAside ? passage.body.trim() && setAside(passage.body) : lettered(after, place, passage) };
    });
  // Where a letter stands twice, as over tries and over solutions, the author's order has a meaning of its own.
  const isPlain = new Set(placed.map(({ place }) => place)).size === placed.length;
  const sorted = isPlain ? placed.toSorted((a, b) => a.place - b.place) : placed;
  const texts = sorted.map(({ text }, index) => (sorted[index] === placed[index] ? text : `${text.trimEnd()}\n`));
  return withSolution(after, texts.join('').trim());
}
