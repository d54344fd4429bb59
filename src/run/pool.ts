import { fileURLToPath } from 'node:url';
import { Piscina } from 'piscina';
import type { Catalogue } from '../rules/rule.js';
import { breathe } from './inline.js';
import { type Executor, type Job, type Report, Solver, type UnitJob } from './job.js';
import type { SharedTable } from './shared-table.js';
import type { Errand, ThreadData } from './thread.js';

/** Run from its source, as in tests, a thread loads the build of the same source. */
const THREAD_FILE = import.meta.url.endsWith('.ts') ? '../../dist/thread.cjs' : './thread.cjs';

/** In milliseconds: how long the main thread means to search between two looks at the others, and how long it may. */
const MAIN_SLICE = 20;
const MAIN_LIMIT = 600;
/** How long, in all, it may keep them waiting before a new thread takes its place. */
const MOST_DELAY = 1000;

/** Some worker threads, and the number of jobs that they hold. */
interface Gang {
  readonly piscina: Piscina<Errand | undefined, Report>;
  jobs: number;
}

/**
 * Threads that share one position table. Given a catalogue, the main thread is one of them while units are short: its
 * code is compiled already, and a new thread takes half a second to catch up. The others then hold a job in reserve.
 */
export class Pool implements Executor {
  readonly slice = 60;
  readonly sharesTable = true;
  private readonly threads: number;
  private readonly data: ThreadData;
  private readonly table: SharedTable;
  private readonly gangs: Gang[] = [];
  private main?: { readonly solver: Solver; isBusy: boolean; delay: number };
  private hasStarted = false;

  constructor(threads: number, table: SharedTable, plugins: readonly string[], catalogue?: Catalogue) {
    this.threads = threads;
    this.data = { plugins, memory: table.memory };
    this.table = table;
    if (catalogue && threads > 1) {
      const solver = new Solver(catalogue, (job) => table.of((job as UnitJob).taskId));
      this.main = { solver, isBusy: false, delay: 0 };
    }
    const started = () => {
      this.hasStarted = true;
    };
    this.hire(this.main ? threads - 1 : threads)
      .piscina.run(undefined)
      .then(started, started);
  }

  get size(): number {
    if (!this.main) return this.threads;
    return this.hasStarted ? 2 * this.threads - 1 : 1;
  }

  async run(job: Job, signal: AbortSignal): Promise<Report> {
    if (!job.units) this.relieveMain();
    else if (this.main && !this.main.isBusy) return this.runHere(this.main, job, signal);
    return this.runInThread(job, signal);
  }

  async close(): Promise<void> {
    await Promise.all(this.gangs.map(({ piscina }) => piscina.destroy()));
  }

  private hire(threads: number): Gang {
    const piscina = new Piscina({
      filename: fileURLToPath(new URL(THREAD_FILE, import.meta.url)),
      minThreads: threads,
      maxThreads: threads,
      concurrentTasksPerWorker: 2,
      workerData: this.data,
      execArgv: [],
      recordTiming: false,
      resourceLimits: { maxYoungGenerationSizeMb: 8 },
    });
    // A thread that dies at work fails its jobs. One that dies idle is replaced, and nothing is lost.
    piscina.on('error', () => {});
    const gang = { piscina, jobs: 0 };
    this.gangs.push(gang);
    return gang;
  }

  private relieveMain(): void {
    if (this.main) this.hire(1);
    this.main = undefined;
  }

  private async runHere(main: NonNullable<Pool['main']>, job: UnitJob, signal: AbortSignal): Promise<Report> {
    main.isBusy = true;
    await breathe();
    main.isBusy = false;
    if (signal.aborted) return { milliseconds: 0 };
    const limit = Date.now() + MAIN_LIMIT;
    const report = main.solver.run({ ...job, milliseconds: MAIN_SLICE }, () =>
      Date.now() > limit ? 'cancelled' : undefined,
    );
    main.delay += Math.max(0, report.milliseconds - 2 * this.slice);
    const isStuck = report.answers?.length === 0 && !job.units[0].isDivisible;
    if (isStuck || main.delay > MOST_DELAY) this.relieveMain();
    return report;
  }

  /** Aborting raises a flag, which the thread polls. Ending the thread would lose its compiled code. */
  private async runInThread(job: Job, signal: AbortSignal): Promise<Report> {
    const load = ({ jobs, piscina }: Gang) => jobs / piscina.maxThreads;
    const gang = this.gangs.reduce((best, other) => (load(other) < load(best) ? other : best));
    const stop = new Int32Array(new SharedArrayBuffer(4));
    const raise = () => Atomics.store(stop, 0, 1);
    signal.addEventListener('abort', raise);
    gang.jobs++;
    try {
      return await gang.piscina.run({ job, stop, salt: job.units ? this.table.saltOf(job.taskId) : 0 });
    } catch (error) {
      throw new Error(`a search thread crashed: ${(error as Error).message}`, { cause: error });
    } finally {
      gang.jobs--;
      signal.removeEventListener('abort', raise);
    }
  }
}
