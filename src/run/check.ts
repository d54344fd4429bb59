import type { Problem, Setting } from '../problem/problem.js';
import type { Result } from '../report/outcome.js';
import { withoutPromises } from '../rules/rulebook.js';
import { type Search, type VerifyOptions, verifyProblem, verifyProblemSync } from '../verdict/verify.js';
import { breathe } from './breathe.js';
import { noPlay } from './partial-play.js';
import type { Runner } from './runner.js';
import type { FaultFinder, SearcherOptions } from './task-run.js';

export interface VerdictOptions extends Pick<VerifyOptions, 'all' | 'strictPromotions' | 'retro' | 'moves'> {
  /** The intended solutions, as `2` or `2.1.1.1`, for a problem that does not declare them. */
  readonly solutions?: string | number;
}

interface Wishes extends Pick<SearcherOptions, 'countsOnly'> {
  /** The search goes on though the verdict is settled. */
  readonly whole?: boolean;
  /** Is told how much of the problem's time is left when it has been judged. */
  readonly onTimeLeft?: (milliseconds: number) => void;
}

/** Judges a search that is still running. */
export function faultFinder(problem: Problem, options: Omit<VerifyOptions, 'search'>): FaultFinder {
  return ({ letter, swapped }, play) => {
    const search = (other: Setting) =>
      other.letter === letter && other.swapped === swapped ? play : noPlay('cancelled');
    return verifyProblemSync(problem, { ...options, all: false, search }).verdict.settings.flatMap(
      ({ faults }) => faults,
    );
  };
}

/** The problem with the number of solutions that the options give, unless it declares its own. */
export function withCount(problem: Problem, { solutions }: VerdictOptions): Problem {
  return { ...problem, intention: { ...problem.intention, count: problem.intention.count ?? solutions?.toString() } };
}

/** Searches and judges a problem. */
export async function checkProblem(given: Problem, runner: Runner, options: VerdictOptions & Wishes): Promise<Result> {
  const { all, strictPromotions, retro, moves, whole, countsOnly } = options;
  const problem = withCount(given, options);
  const catalogue = runner.options.plain ? withoutPromises(runner.catalogue) : runner.catalogue;
  const judging = { catalogue, mostListed: runner.mostListed, all, strictPromotions, retro, moves };
  const limited = runner.searcher({ findFaults: faultFinder(problem, judging), countsOnly });
  let deadline = Number.POSITIVE_INFINITY;
  const search: Search = async (setting, limits) => {
    const play = await limited(setting, whole ? {} : limits);
    deadline = Date.now() + limited.millisecondsLeft();
    return play;
  };
  const poll = () => (runner.cancelled ? 'cancelled' : Date.now() > deadline ? 'time' : undefined);
  const verification = await verifyProblem(problem, { ...judging, search, poll, pause: breathe });
  options.onTimeLeft?.(deadline - Date.now());
  return { problem, ...verification };
}
