import type { SolveOptions } from './library.js';
import type { Problem } from './problem/problem.js';
import { checkProblem } from './run/check.js';
import { openRunner } from './run/node/open.js';
import { checkTourney, type Submission, type TourneyOptions } from './tourney/check.js';
import type { Tourney } from './tourney/tourney.js';
import { type EconomyReport, economyOf } from './workshop/economy.js';
import { type RepairOptions, type RepairReport, repairProblem } from './workshop/repair.js';
import type { WorkshopOptions } from './workshop/trials.js';

/** What a runner supplies to the tools that verify many problems. */
type Means = Pick<WorkshopOptions, 'catalogue' | 'verify' | 'width' | 'signal'>;
type OwnOptions<Options> = Omit<Options, keyof Means> & SolveOptions;

async function withMeans<Value>(options: SolveOptions, work: (means: Means) => Promise<Value>): Promise<Value> {
  const runner = await openRunner(options, 'lent');
  try {
    const value = await work({
      catalogue: runner.catalogue,
      verify: (problem, { all = options.all }) => checkProblem(problem, runner, { ...options, all }),
      width: () => runner.width,
      signal: options.signal,
    });
    options.signal?.throwIfAborted();
    return value;
  } finally {
    await runner.close();
  }
}

/** The small changes that make an unsound problem sound and keep its intended play, the most economical first. */
export function repair(problem: Problem, options: OwnOptions<RepairOptions> = {}): Promise<RepairReport> {
  return withMeans(options, (means) => repairProblem(problem, { ...options, ...means }));
}

/** The men and the conditions that a sound problem can do without. */
export function economy(problem: Problem, options: OwnOptions<WorkshopOptions> = {}): Promise<EconomyReport> {
  return withMeans(options, (means) => economyOf(problem, { ...options, ...means }));
}

/** Checks a tourney's entries. `tourneyFiles` makes the reports from the result. */
export function tourney(entries: Iterable<Submission>, options: OwnOptions<TourneyOptions> = {}): Promise<Tourney> {
  return withMeans(options, (means) => checkTourney(entries, { ...options, ...means }));
}
