import { type Award, type AwardOptions, makeAward } from './award/award.js';
import { testedProblem } from './award/tested-problem.js';
import { builtIn } from './catalogue.js';
import type { SolveOptions } from './library.js';
import type { Problem } from './problem/problem.js';
import type { Result } from './report/outcome.js';
import { checkProblem, withCount } from './run/check.js';
import { openRunner } from './run/node/open.js';
import { checkTourney, type TourneyOptions } from './tourney/check.js';
import type { Submission } from './tourney/intake.js';
import { resultsOf } from './tourney/results.js';
import type { Tourney } from './tourney/tourney.js';
import { type EconomyReport, economyOf } from './workshop/economy.js';
import { type PlaceOptions, placeMen } from './workshop/place.js';
import type { FindReport } from './workshop/position-search.js';
import { type RepairOptions, type RepairReport, repairProblem } from './workshop/repair.js';
import type { WorkshopOptions } from './workshop/trials.js';
import { findTwins, type TwinOptions, type TwinReport } from './workshop/twins.js';

/** What a runner supplies to the tools that verify many problems. */
type Means = Pick<WorkshopOptions, 'catalogue' | 'verify' | 'width' | 'record' | 'signal'>;
type OwnOptions<Options> = Omit<Options, keyof Means> & Omit<SolveOptions, 'moves'>;

async function withMeans<Value>(options: SolveOptions, work: (means: Means) => Promise<Value>): Promise<Value> {
  const runner = await openRunner(options, 'lent');
  try {
    const value = await work({
      catalogue: runner.catalogue,
      verify: (problem, { all = options.all }) => checkProblem(problem, runner, { ...options, all }),
      width: () => runner.width,
      record: (setting, positions) =>
        runner.record(setting, `${positions} ${options.strictPromotions} ${options.retro}`),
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
  return withMeans(options, (means) => repairProblem(withCount(problem, options), { ...options, ...means }));
}

/** The squares on which some men, typed as `wS bP`, make a sound problem. */
export function place(problem: Problem, men: string, options: OwnOptions<PlaceOptions> = {}): Promise<FindReport> {
  return withMeans(options, (means) => placeMen(withCount(problem, options), men, { ...options, ...means }));
}

/** The changes that give a sound problem a sound twin with new play. */
export function twins(problem: Problem, options: OwnOptions<TwinOptions> = {}): Promise<TwinReport> {
  return withMeans(options, (means) => findTwins(withCount(problem, options), { ...options, ...means }));
}

/** The men and the conditions that a sound problem can do without. */
export function economy(problem: Problem, options: OwnOptions<WorkshopOptions> = {}): Promise<EconomyReport> {
  return withMeans(options, (means) => economyOf(withCount(problem, options), { ...options, ...means }));
}

/** Checks a tourney's entries. `tourneyFiles` makes the reports from the result. */
export function tourney(entries: Iterable<Submission>, options: OwnOptions<TourneyOptions> = {}): Promise<Tourney> {
  return withMeans(options, (means) => checkTourney(entries, { ...options, ...means }));
}

/** The award of a tourney, or a column of verified problems, which are numbered from 1. `writeAward` prints it. */
export function award(source: Tourney | readonly Result[], options: Partial<AwardOptions> = {}): Award {
  if ('register' in source) return makeAward(resultsOf(source), { catalogue: source.catalogue, ...options });
  const { catalogue = builtIn } = options;
  const problems = source.map((result, index) => testedProblem(result, index + 1, catalogue));
  return makeAward({ problems }, { ...options, catalogue });
}
