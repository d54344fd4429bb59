import { fileURLToPath } from 'node:url';
import { Piscina } from 'piscina';
import type { Executor, Job, Report } from '../job.js';
import type { SharedTable } from '../shared-table.js';
import type { Errand, ThreadData } from './thread.js';

/** Run from its source, as in tests, a thread loads the build of the same source. */
const THREAD_FILE = import.meta.url.endsWith('.ts') ? '../../../dist/thread.cjs' : './thread.cjs';

export interface Workers extends Executor {
  close(): Promise<void>;
}

/** Threads that were started together, and the number of jobs that they hold. */
interface ThreadGroup {
  readonly piscina: Piscina<Errand | undefined, Report>;
  jobs: number;
}

/**
 * Threads that share one position table. The calling thread may count as one of them: its code is compiled already,
 * and a new thread takes half a second to catch up. The others then hold a job in reserve, for while it is searching.
 */
export class Pool implements Workers {
  readonly slice = 60;
  readonly sharesTable = true;
  needsCaller: boolean;
  failure?: Error;
  private readonly data: ThreadData;
  private readonly groups: ThreadGroup[] = [];
  private hasStarted = false;
  /** Fails the jobs under way, of which piscina keeps some waiting for ever if no thread can start. */
  private readonly failing = new Set<(error: Error) => void>();

  constructor(
    private readonly threads: number,
    private readonly table: SharedTable,
    plugins: readonly string[],
    withCaller = false,
  ) {
    this.data = { plugins, memory: table.memory };
    this.needsCaller = withCaller;
    this.start(withCaller ? threads - 1 : threads);
  }

  get size(): number {
    if (!this.needsCaller) return this.threads;
    return this.hasStarted ? 2 * (this.threads - 1) : 0;
  }

  /** Aborting raises a flag, which the thread polls. Ending the thread would lose its compiled code. */
  async run(job: Job, signal: AbortSignal): Promise<Report> {
    if (this.failure) throw this.failure;
    // A batch keeps the calling thread busy with reading, judging and printing.
    if (!job.units && this.needsCaller) {
      this.needsCaller = false;
      this.start(1);
    }
    const load = ({ jobs, piscina }: ThreadGroup) => jobs / piscina.maxThreads;
    const group = this.groups.reduce((best, other) => (load(other) < load(best) ? other : best));
    const stop = new Int32Array(new SharedArrayBuffer(4));
    const raise = () => Atomics.store(stop, 0, 1);
    let fail = (_: Error) => {};
    signal.addEventListener('abort', raise);
    group.jobs++;
    try {
      return await new Promise((resolve, reject) => {
        fail = reject;
        this.failing.add(fail);
        const salt = job.units ? this.table.saltOf(job.taskId) : 0;
        group.piscina.run({ job, stop, salt }).then(resolve, (error) => reject(this.failureOf(error, 'crashed')));
      });
    } finally {
      group.jobs--;
      this.failing.delete(fail);
      signal.removeEventListener('abort', raise);
    }
  }

  async close(): Promise<void> {
    await Promise.all(this.groups.map(({ piscina }) => piscina.destroy()));
  }

  private failureOf(cause: Error, what: string): Error {
    return this.failure ?? new Error(`a search thread ${what}: ${cause.message}`, { cause });
  }

  private start(threads: number): void {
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
    const fail = (what: string) => (error: Error) => {
      this.failure = this.failureOf(error, what);
      for (const reject of this.failing) reject(this.failure);
    };
    piscina.on('error', fail('crashed'));
    this.groups.push({ piscina, jobs: 0 });
    piscina
      .run(undefined)
      .catch(fail('could not start'))
      .then(() => {
        this.hasStarted = true;
      });
  }
}
