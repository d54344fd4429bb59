import { squareAt } from '../board/square.js';
import type { Change, Problem, Twin } from '../problem/problem.js';
import { makeStipulation } from '../problem/stipulation.js';
import { settingsOf, twinLetter } from '../problem/twins.js';
import type { Catalogue } from '../rules/condition.js';
import type { Verdict } from '../verdict/verdict.js';
import type { Verification } from '../verdict/verify.js';
import { type Alteration, arrivalOf, exchangeIn, isOfMan } from './alterations.js';
import { Changes, joined } from './candidates.js';
import { Limits, type TypedLimits } from './limits.js';
import { pairsOf } from './pairs.js';
import { type FindOptions, type FindReport, NOTHING_TRIED, searchPositions } from './position-search.js';
import { foundText, rejudged, type Solved, type WantedPlay } from './wanted-play.js';

export interface TwinOptions extends FindOptions, TypedLimits {
  /** The solution that the twin must have. Any will do by default, if the problem does not have it already. */
  readonly intended?: string;
  /** Hears the verdict on the problem as given, before any twin is tried. */
  readonly onVerdict?: (verdict: Verdict) => void;
}

export interface TwinReport extends FindReport {
  /** On the problem as it was given. Only a sound one is given twins. */
  readonly verdict: Verdict;
}

const LETTER = /^\s*\(?[a-z]\)\s*/i;

function changesOf(alteration: Alteration): Change[] {
  if (alteration.type === 'move') return [{ type: 'move', from: alteration.man.square, to: alteration.to }];
  if (isOfMan(alteration)) {
    const man = arrivalOf(alteration);
    return [man ? { type: 'add', men: [man] } : { type: 'remove', squares: [alteration.man.square] }];
  }
  if (alteration.type !== 'shift') return alteration.type === 'drop' ? [] : [alteration];
  const corner = (files: number, ranks: number) => squareAt(Math.max(0, files), Math.max(0, ranks));
  const { files, ranks } = alteration;
  return [{ type: 'shift', from: corner(-files, -ranks), to: corner(files, ranks) }];
}

function twinOf(alterations: readonly Alteration[]): Twin {
  const [one, other] = exchangeIn(alterations) ?? [];
  const exchange: Change[] | undefined = one && other && [{ type: 'exchange', from: one.square, to: other.square }];
  return { continued: false, changes: exchange ?? alterations.flatMap(changesOf) };
}

/** The problem with one twin more, whose play follows the author's text. */
function withTwin(problem: Problem, original: Verification, twin: Solved, catalogue: Catalogue): Solved {
  const whole = { ...problem, twins: [...problem.twins, ...twin.problem.twins] };
  const letter = twinLetter(whole.twins.length - Number(whole.zeroposition));
  const own = `${letter}) ${(twin.problem.intention.solution ?? foundText(twin, catalogue)).replace(LETTER, '')}`;
  const searches = [...original.searches, ...twin.searches];
  const judge = (text: string) =>
    rejudged(
      { problem: whole, searches },
      `${problem.twins.length > 0 || LETTER.test(text) ? '' : 'a) '}${text}\n${own}`,
      catalogue,
    );
  const { solution } = problem.intention;
  const kept = solution?.trim() ? judge(solution) : undefined;
  // A text without letters may have served all the earlier twins.
  return kept?.verdict.status === 'sound' ? kept : judge(foundText(original, catalogue));
}

/**
 * Finds the changes of the diagram that give a sound twin with new play.
 * Throws an InputError if the problem cannot be played from.
 */
export async function findTwins(problem: Problem, options: TwinOptions): Promise<TwinReport> {
  const { catalogue, changes: most, only, add, keep } = options;
  const limits = new Limits(options, problem, catalogue);
  const original = await options.verify(problem, {});
  const { verdict } = original;
  options.onVerdict?.(verdict);
  if (verdict.status !== 'sound') return { verdict, ...NOTHING_TRIED };
  const diagram = { ...problem, twins: [] };
  const changes = new Changes(problem, catalogue, limits, true);
  const pairs = limits.inPairs ? pairsOf(diagram, changes, []) : [];
  const intended = options.intended?.replace(LETTER, '').trim();
  const isAsDiagram = (index: number) =>
    makeStipulation(original.searches[index].setting.stipulation) === makeStipulation(problem.stipulation);
  const wanted: WantedPlay = {
    textAfter: intended ? () => intended : undefined,
    toAvoid: intended ? [] : verdict.settings.flatMap((setting, index) => (isAsDiagram(index) ? setting.intended : [])),
    present: (twin) => withTwin(problem, original, twin, catalogue),
  };
  const quest = {
    problem,
    candidates: joined(changes.singles(diagram), changes.exchanges(diagram), pairs),
    wanted,
    terms: ['twins', most, only, add, keep, intended],
    before: settingsOf(problem).filter(({ letter }, _, [first]) => letter === first.letter),
    alter: (given: Problem, alterations: readonly Alteration[]) => ({
      ...given,
      zeroposition: true,
      twins: [twinOf(alterations)],
    }),
    isOfChanges: true,
  };
  return { verdict, ...(await searchPositions(quest, options)) };
}
