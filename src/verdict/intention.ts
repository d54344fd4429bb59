import { type Course, courseOf } from '../notation/course.js';
import { readSolution, type SolutionReading } from '../notation/read-solution.js';
import { NOTHING, type Outcome, type Slip, type Step } from '../notation/written-play.js';
import type { Location } from '../problem/error.js';
import type { Play } from '../problem/play.js';
import type { Intention, Problem, Setting } from '../problem/problem.js';
import { capitalised } from '../problem/wording.js';
import type { Game } from '../rules/game.js';
import type { Catalogue } from '../rules/rule.js';
import { parseCount } from './count.js';

export interface LocatedSlip extends Slip {
  readonly location?: Location;
}

/** The author's play in one setting, as far as it holds on replay. */
export interface IntendedPlay extends Play {
  readonly solutions: readonly Step[];
  readonly tries: readonly Step[];
  readonly setPlay: readonly Step[];
  /** The lines that he labels as cooks or duals. */
  readonly cooks: readonly Step[];
  readonly slips: readonly LocatedSlip[];
  /** Parts of the solution that could not be read at all. */
  readonly unread: readonly { readonly message: string; readonly location?: Location }[];
  /** The declared number of solutions, as in `Count`. */
  readonly branching?: readonly number[];
  readonly declaresSetPlay: boolean;
}

export interface IntentionReading {
  /** One for each setting. */
  readonly plays: readonly IntendedPlay[];
  readonly remarks: readonly string[];
  readonly assumptions: readonly string[];
}

const MAX_QUOTED = 60;
const MAX_EXCERPTS = 5;
const MAX_LOCATED = 1000;

export const quoted = (text: string, most = MAX_QUOTED): string =>
  `"${text.length > most ? `${text.slice(0, most)}…` : text}"`.replace(/[^!-~¡-\uffff]+/g, ' ');

/** Finds where an index of the solution stands in its file. */
function locator({ solution = '', solutionLocation: start }: Intention): (at: number) => Location | undefined {
  let starts: number[] | undefined;
  return (at) => {
    if (!start) return undefined;
    starts ??= [0, ...Array.from(solution.matchAll(/\n/g), ({ index }) => index + 1)];
    const row = starts.findLastIndex((index) => index <= at);
    return { ...start, line: start.line + row, column: start.column + at - starts[row] };
  };
}

/** The lines that end in a step which passes a test, and hold no try unless tries are wanted. */
function linesWhere(steps: readonly Step[], test: (end: Step, isTry: boolean) => boolean, inTry = false): Step[] {
  return steps.flatMap((step) => {
    const isTry = inTry || step.isTry === true;
    if (step.next.length === 0) return test(step, isTry) ? [step] : [];
    const next = linesWhere(step.next, test, isTry);
    return next.length > 0 ? [{ ...step, next }] : [];
  });
}

function sortLines({ steps, slips }: Outcome) {
  return {
    solutions: linesWhere(steps, ({ label }, isTry) => !isTry && !label),
    tries: linesWhere(steps, (_, isTry) => isTry),
    cooks: linesWhere(steps, ({ label }, isTry) => !isTry && label !== undefined),
    slips,
  };
}

/** Where a key has its `!`, a first move without one is no key. */
function sortKeys({ steps, slips }: Outcome, { first }: Course) {
  const isOpening = ({ turn, part }: Slip) => turn === first && part === 'solution';
  const openings = [...steps.filter(({ isTry, label }) => !isTry && !label), ...slips.filter(isOpening)];
  const marked = openings.some(({ written }) => written?.mark === '!');
  const isKey = ({ written }: Step | Slip) => !marked || written?.mark === '!';
  return {
    solutions: steps.filter((step) => !step.isTry && !step.label && isKey(step)),
    tries: steps.filter((step) => step.isTry || (!step.label && !isKey(step))),
    cooks: steps.filter((step) => !step.isTry && step.label),
    slips: slips.map((slip): Slip => (isOpening(slip) && !isKey(slip) ? { ...slip, part: 'try' } : slip)),
  };
}

function remarksOn({ prose }: SolutionReading): string[] {
  const more = prose.length > MAX_EXCERPTS ? ` and ${prose.length - MAX_EXCERPTS} more` : '';
  const excerpts = prose.slice(0, MAX_EXCERPTS).map(({ text }) => quoted(text));
  return prose.length > 0 ? [`In the solution, taken as comment: ${excerpts.join(', ')}${more}.`] : [];
}

/**
 * Reads what the author intends in each setting, and plays his lines through. It needs no search.
 * Throws an InputError if the number of solutions has no meaning, or a setting cannot be played from.
 */
export function readIntention(
  { intention, location }: Pick<Problem, 'intention' | 'location'>,
  settings: readonly Setting[],
  catalogue: Catalogue,
  opened: readonly (Game | undefined)[] = [],
): IntentionReading {
  const count = intention.count?.trim() ? parseCount(intention.count, location) : undefined;
  const reading = intention.solution?.trim()
    ? readSolution(intention.solution, settings, catalogue, opened)
    : undefined;
  const locate = locator(intention);
  const unread = (reading?.unread ?? []).map(({ text, at, reason }) => ({
    message: `The solution cannot be read from ${quoted(text)}: ${reason}.`,
    location: locate(at),
  }));
  const plays = settings.map((setting, index): IntendedPlay => {
    const outcome = reading?.outcomes[index] ?? NOTHING;
    const course = courseOf(setting);
    const sorted = course.kind === 'battle' ? sortKeys(outcome, course) : sortLines(outcome);
    return {
      ...sorted,
      setPlay: course.kind === 'battle' ? outcome.afterPass : linesWhere(outcome.afterPass, (_, isTry) => !isTry),
      slips: sorted.slips.map((slip, at) => (at < MAX_LOCATED ? { ...slip, location: locate(slip.written.at) } : slip)),
      unread: index === 0 ? unread : [],
      branching: count?.branching,
      declaresSetPlay: count?.setPlay ?? false,
    };
  });
  const assumptions = reading?.assumed
    ? [`The solution is read with ${capitalised(reading.assumed)} letters, as it fails with English ones.`]
    : [];
  return { plays, remarks: reading ? remarksOn(reading) : [], assumptions };
}
