import { type LineShape, lineShapeOf } from '../notation/line-shape.js';
import { readSolution, type SolutionReading } from '../notation/read-solution.js';
import { NOTHING, type ReplayResult, type Slip, type Step } from '../notation/written-play.js';
import { countLines, type Play } from '../problem/play.js';
import type { Problem, Setting, UnreadLine } from '../problem/problem.js';
import { capitalised } from '../problem/wording.js';
import type { Catalogue } from '../rules/condition.js';
import type { Game } from '../rules/game.js';
import { parseSolutionCount } from './count.js';
import { locate, type Origin, textOriginOf } from './origin.js';

/** The author's play in one setting, as far as it holds on replay. */
export interface IntendedPlay extends Play {
  readonly solutions: readonly Step[];
  readonly tries: readonly Step[];
  readonly setPlay: readonly Step[];
  /** The lines that he labels as cooks or duals. */
  readonly cooks: readonly Step[];
  /** The lines of help or series play that he may or may not mean, by the words around them. */
  readonly doubtful: readonly Step[];
  readonly slips: readonly Slip[];
  /** Parts of the solution that could not be read at all. */
  readonly unread: readonly { readonly message: string; readonly at: number }[];
  readonly origin?: Origin;
  /** The keywords of the problem, which may record its faults. */
  readonly keywords: readonly string[];
  /** How many of his claims were too deep to check. */
  readonly unchecked?: number;
  /** Why the intention is open, though it is read. */
  readonly doubt?: string;
  /** The declared number of solutions, as in `Count`. */
  readonly branching?: readonly number[];
  readonly declaresSetPlay: boolean;
}

export interface IntentionReading {
  /** One for each setting. */
  readonly plays: readonly IntendedPlay[];
  readonly remarks: readonly string[];
  readonly assumptions: readonly string[];
  /** A first move stands in a sentence of the solution. */
  readonly namesLine?: boolean;
  /** The parts of the solution for twins that the problem lacks. */
  readonly unread: readonly UnreadLine[];
}

const MAX_QUOTED = 60;
const MAX_EXCERPTS = 5;

export const inQuotes = (text: string, most = MAX_QUOTED): string =>
  `"${text.length > most ? `${text.slice(0, most)}…` : text}"`.replace(/[^!-~¡-\uffff]+/g, ' ');

/** The lines that end in a step which passes a test, and hold no try unless tries are wanted. */
function linesWhere(steps: readonly Step[], test: (end: Step, isTry: boolean) => boolean, inTry = false): Step[] {
  return steps.flatMap((step) => {
    const isTry = inTry || step.isTry === true;
    if (step.next.length === 0) return test(step, isTry) ? [step] : [];
    const next = linesWhere(step.next, test, isTry);
    return next.length > 0 ? [{ ...step, next }] : [];
  });
}

const isFault = ({ label }: Step): boolean => label === 'cook' || label === 'dual';

/** A doubtful line that is the only one is the solution. */
function sortLines({ steps, slips }: ReplayResult) {
  const plain = linesWhere(steps, ({ label }, isTry) => !isTry && !label);
  const doubtful = linesWhere(steps, ({ label }, isTry) => !isTry && label === 'doubtful');
  const broken = slips.filter(({ part, line }) => part === 'doubtful' && line.length === 0).length;
  const isOnly =
    plain.length === 0 && countLines(doubtful) + broken === 1 && !slips.some(({ part }) => part === 'solution');
  return {
    solutions: isOnly ? doubtful : plain,
    doubtful: isOnly ? [] : doubtful,
    tries: linesWhere(steps, (_, isTry) => isTry),
    cooks: linesWhere(steps, (end, isTry) => !isTry && isFault(end)),
    slips: slips.map((slip): Slip => (isOnly && slip.part === 'doubtful' ? { ...slip, part: 'solution' } : slip)),
  };
}

/** The keys are the first moves with `!`, or else those with no mark. A doubtful one counts only for want of another. */
function sortKeys({ steps, slips }: ReplayResult, { first }: LineShape) {
  const isOpening = ({ turn, part }: Slip) => turn === first && (part === 'solution' || part === 'doubtful');
  const rankOf = (opening: Step | Slip) => {
    const isDoubtful = 'part' in opening ? opening.part === 'doubtful' : opening.label === 'doubtful';
    return 2 * Number(opening.written?.mark === '!') + Number(!isDoubtful);
  };
  const candidates = steps.filter((step) => !step.isTry && !isFault(step));
  const best = [...candidates, ...slips.filter(isOpening)].reduce((most, one) => Math.max(most, rankOf(one)), 0);
  const solutions = candidates.filter((step) => rankOf(step) === best);
  return {
    solutions,
    doubtful: [],
    tries: steps.filter((step) => step.isTry || (!isFault(step) && rankOf(step) < best)),
    cooks: steps.filter((step) => !step.isTry && isFault(step)),
    slips: slips.map(
      (slip): Slip => (isOpening(slip) ? { ...slip, part: rankOf(slip) === best ? 'solution' : 'try' } : slip),
    ),
  };
}

function assumptionsOf({ assumed }: SolutionReading): string[] {
  const [taken, other] = assumed ? [assumed.alphabet, assumed.insteadOf].map(capitalised) : [];
  return assumed ? [`The solution is read with ${taken} letters, as it fails with ${other} ones.`] : [];
}

function remarksOn({ prose }: SolutionReading): string[] {
  const more = prose.length > MAX_EXCERPTS ? ` and ${prose.length - MAX_EXCERPTS} more` : '';
  const excerpts = prose.slice(0, MAX_EXCERPTS).map(({ text }) => inQuotes(text));
  return prose.length > 0 ? [`In the solution, taken as comment: ${excerpts.join(', ')}${more}.`] : [];
}

/**
 * Reads what the author intends in each setting, and plays his lines through. It needs no search.
 * Throws an InputError if the number of solutions has no meaning, or a setting cannot be played from.
 */
export function readIntention(
  { intention, location, credit }: Pick<Problem, 'intention' | 'location'> & Partial<Pick<Problem, 'credit'>>,
  settings: readonly Setting[],
  catalogue: Catalogue,
  opened: readonly (Game | undefined)[] = [],
  inParts = false,
): IntentionReading {
  const count = intention.count?.trim() ? parseSolutionCount(intention.count, location) : undefined;
  const reading = intention.solution?.trim()
    ? readSolution(intention.solution, settings, catalogue, opened, inParts)
    : undefined;
  const origin = textOriginOf(intention);
  const unread = (reading?.unread ?? []).map(({ text, at, reason }) => ({
    message: `The solution cannot be read from ${inQuotes(text)}: ${reason}.`,
    at,
  }));
  const plays = settings.map((setting, index): IntendedPlay => {
    const outcome = reading?.outcomes[index] ?? NOTHING;
    const shape = lineShapeOf(setting);
    const sorted = shape.kind === 'battle' ? sortKeys(outcome, shape) : sortLines(outcome);
    return {
      ...sorted,
      setPlay: shape.kind === 'battle' ? outcome.afterPass : linesWhere(outcome.afterPass, (_, isTry) => !isTry),
      origin,
      keywords: credit?.keywords ?? [],
      unread: index === 0 ? unread : [],
      branching: count?.branching,
      declaresSetPlay: count?.setPlay ?? false,
    };
  });
  return {
    plays,
    remarks: reading ? remarksOn(reading) : [],
    assumptions: reading ? assumptionsOf(reading) : [],
    namesLine: reading?.namesLine,
    unread: (reading?.strayTwins ?? []).map(({ text, at }) => ({
      text: `${text}: the problem has no such twin`,
      ...(origin && { location: locate(origin, at) }),
    })),
  };
}
