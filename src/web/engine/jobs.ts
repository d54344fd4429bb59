import { builtIn as catalogue } from '../../catalogue.js';
import type { Problem } from '../../problem/problem.js';
import { headlineOf } from '../../report/verdict.js';
import { checkProblem } from '../../run/check.js';
import { Solver, type UnitJob } from '../../run/job.js';
import { Runner } from '../../run/runner.js';
import type { Poll } from '../../search/context.js';
import { lead } from './lead.js';
import { BUDGET, CORES, FIRST_TRY } from './limits.js';
import { sparingStandIns } from './stand-ins.js';
import { type SharedMemory, tableIn } from './tables.js';

let shared: SharedMemory | undefined;
let solver: Solver | undefined;

/** The solver's search would find this worker's own table in another's hands. */
function afresh<Input, Output>(job: (input: Input, signal: AbortSignal) => Output) {
  return (input: Input, signal: AbortSignal) => {
    solver = undefined;
    return job(input, signal);
  };
}

function verify({ problem, all, seconds }: { problem: Problem; all?: boolean; seconds?: number }, signal: AbortSignal) {
  const budget = { ...BUDGET, playBytes: BUDGET.playBytes / CORES };
  const platform = { catalogue, budget, firstTry: FIRST_TRY, tableFor: () => tableIn() };
  return checkProblem(problem, new Runner(platform, { signal, maxTime: seconds }), { all });
}

/** What a worker can be asked. */
export const jobs = {
  lead: afresh(lead),

  solve({ job, table }: { job: UnitJob; table?: SharedMemory }, _: AbortSignal, poll: Poll) {
    shared = table;
    solver ??= new Solver(catalogue, () => tableIn(shared));
    return solver.run(job, poll);
  },

  /** A whole problem, on this core. */
  verify: afresh(verify),

  /** As `verify`, without the play. */
  glance: afresh(async (input: { problem: Problem; seconds: number }, signal) => {
    const { verdict } = await verify(input, signal);
    const { status, settings } = verdict;
    const isOutOfTime = status === 'undecided' && settings.some(({ stopped }) => stopped === 'time');
    return { status, headline: headlineOf(sparingStandIns(verdict)), isOutOfTime };
  }),
};

export type Jobs = typeof jobs;
