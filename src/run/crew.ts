import type { Catalogue } from '../rules/rule.js';
import type { Budget } from './budget.js';
import type { Executor, Report, Task } from './job.js';
import type { RunOptions } from './options.js';
import { SharedTable } from './shared-table.js';

export type Hands = Executor & { close(): Promise<void> };

/** In milliseconds: how long a problem of a batch keeps to one thread. The more threads, the more dividing costs. */
const WHOLE_TRY = { least: 1000, perThread: 250, most: 30_000 };
/** How long a stopped job has to report what it found. */
const GRACE = 300;

/** The threads, and with Redis the machines, of one run. Nothing is loaded or started until it is needed. */
export class Crew {
  readonly table: SharedTable;
  private readonly budget: Budget;
  private readonly digests: readonly string[];
  private readonly options: RunOptions;
  /** For each whole job that is under way, a way to stop it. */
  private readonly tries = new Set<() => void>();
  private readonly stopTries = () => {
    for (const stop of this.tries) stop();
  };
  private readonly catalogue?: Catalogue;
  private hiring?: Promise<Hands>;
  private hands?: Hands;

  /** With a catalogue, the main thread searches too. */
  constructor(budget: Budget, pluginDigests: readonly string[], options: RunOptions, catalogue?: Catalogue) {
    this.catalogue = catalogue;
    this.budget = budget;
    this.table = new SharedTable(budget.tableBytes);
    this.digests = pluginDigests;
    this.options = options;
  }

  get size(): number {
    return Math.max(this.hands?.size ?? 0, this.budget.threads);
  }

  hire(): Promise<Executor> {
    this.hiring ??= this.gather();
    return this.hiring;
  }

  /** Gives a task to one thread, for a while. */
  async tryWhole(task: Task, allowed: number): Promise<Report> {
    const hands = await this.hire();
    if (this.options.signal?.aborted) return { milliseconds: 0 };
    const { least, perThread, most } = WHOLE_TRY;
    const milliseconds = Math.min(allowed, most, Math.max(least, perThread * hands.size));
    const job = new AbortController();
    let stop = () => {};
    return new Promise<Report>((resolve, reject) => {
      stop = () => {
        job.abort();
        setTimeout(resolve, GRACE, { milliseconds: 0 });
      };
      this.tries.add(stop);
      hands.run({ task, milliseconds }, job.signal).then(resolve, reject);
    }).finally(() => this.tries.delete(stop));
  }

  async close(): Promise<void> {
    this.options.signal?.removeEventListener('abort', this.stopTries);
    await this.hiring?.then((hands) => hands.close());
  }

  private async gather(): Promise<Hands> {
    const { budget, digests, options } = this;
    const { redis, plugins = [], signal, onNotice } = options;
    signal?.addEventListener('abort', this.stopTries);
    if (budget.shortage) onNotice?.(budget.shortage);
    const { Pool } = await import('./pool.js');
    if (!redis) this.hands = new Pool(budget.threads, this.table, plugins, this.catalogue);
    else {
      const { Dispatcher } = await import('./redis/dispatcher.js');
      this.hands = await Dispatcher.open(redis, digests, () => new Pool(budget.threads, this.table, plugins), onNotice);
    }
    return this.hands;
  }
}
