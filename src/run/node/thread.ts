import { workerData } from 'piscina';
import { PositionTable } from '../../search/table.js';
import { OWN_TABLE_BYTES } from '../budget.js';
import { type Job, type Report, Solver } from '../job.js';
import { loadCatalogue } from '../plugins.js';

export interface ThreadData {
  readonly plugins: readonly string[];
  readonly memory: SharedArrayBuffer;
}

export interface Errand {
  readonly job: Job;
  readonly salt: number;
  /** Set to 1 when the job is no longer wanted. */
  readonly stop: Int32Array;
}

/** A call with no errand only asks whether the thread has started. */
async function start({ plugins, memory }: ThreadData): Promise<(errand?: Errand) => Report> {
  const ownTable = new PositionTable(OWN_TABLE_BYTES);
  let presentSalt = 0;
  const solver = new Solver(await loadCatalogue(plugins), (job) =>
    job.units ? new PositionTable(memory, presentSalt) : ownTable,
  );
  return (errand) => {
    if (!errand || Atomics.load(errand.stop, 0)) return { milliseconds: 0 };
    presentSalt = errand.salt;
    return solver.run(errand.job, () => (Atomics.load(errand.stop, 0) ? 'cancelled' : undefined));
  };
}

// A failure must reach the first job. Piscina would only start another thread, and keep the job waiting.
export default start(workerData).catch((error) => () => {
  throw error;
});
