import { randomUUID } from 'node:crypto';
import type { Queue, QueueEvents } from 'bullmq';
import { BUILD } from '../identity.js';
import type { Job, Report } from '../job.js';
import type { Workers } from '../node/pool.js';
import { unpack } from '../packing.js';
import { type Connection, connect, type Order, QUEUE } from './protocol.js';

const AUDIT_MILLISECONDS = 2000;
const WANTED_SECONDS = 60;
/** Jobs that wait in the queue beyond those of known workers, for a new worker to find. */
const SPARE = 4;

/** A job that is not yet done. */
interface Open {
  readonly id: string;
  readonly job: Job;
  readonly resolve: (report: Report) => void;
  readonly reject: (error: unknown) => void;
  isWithWorker?: boolean;
  /** Present while a thread of this machine has it. */
  local?: AbortController;
}

/**
 * Offers every job to the workers through Redis, while this machine's threads take the oldest that nobody has, or
 * else one that a worker is slow with. Redis is never the only keeper of a job, so no failure there can lose one.
 */
export class Dispatcher implements Workers {
  readonly slice = 400;
  private readonly queue: Queue<Order>;
  private readonly events: QueueEvents;
  private readonly audits = setInterval(() => this.audit(), AUDIT_MILLISECONDS);
  private readonly name = randomUUID();
  private readonly open = new Map<string, Open>();
  private readonly reasons = new Set<string>();
  private count = 0;
  private busyThreads = 0;
  /** The most jobs that workers have lately held at once. */
  private workers = 0;

  private constructor(
    private readonly connection: Connection,
    private readonly plugins: readonly string[],
    private readonly threads: Workers,
    onNotice?: (message: string) => void,
  ) {
    const { bullmq, client } = connection;
    this.queue = new bullmq.Queue<Order>(QUEUE, { connection: client, streams: { events: { maxLen: 2000 } } });
    this.events = new bullmq.QueueEvents(QUEUE, { connection: client });
    this.queue.on('error', connection.report);
    this.events.on('error', connection.report);
    this.events.on('active', ({ jobId }) => this.mark(jobId, true));
    this.events.on('stalled', ({ jobId }) => this.mark(jobId, false));
    this.events.on('completed', ({ jobId, returnvalue }) => this.receive(jobId, returnvalue));
    this.events.on('failed', ({ jobId, failedReason }) => {
      if (!this.open.has(jobId)) return;
      if (!this.reasons.has(failedReason)) onNotice?.(`A worker gave a job back: ${failedReason}`);
      this.reasons.add(failedReason);
      this.mark(jobId, false);
    });
  }

  static async open(
    url: string,
    plugins: readonly string[],
    startThreads: () => Workers,
    onNotice?: (message: string) => void,
  ): Promise<Dispatcher> {
    const connection = await connect(url, onNotice);
    return new Dispatcher(connection, plugins, startThreads(), onNotice);
  }

  get size(): number {
    return this.threads.size + 2 * this.workers + SPARE;
  }

  run(job: Job, signal: AbortSignal): Promise<Report> {
    return new Promise((resolve, reject) => {
      const open: Open = { id: `${this.name}-${this.count++}`, job, resolve, reject };
      this.open.set(open.id, open);
      signal.addEventListener('abort', () => this.withdraw(open));
      this.employThreads(false);
      this.offer([open]);
    });
  }

  async close(): Promise<void> {
    const { client } = this.connection;
    clearInterval(this.audits);
    for (const open of this.open.values()) this.withdraw(open);
    // None of this can be waited for while Redis is away, and what it leaves behind expires or is dropped by a worker.
    const tidying = Promise.allSettled([client.del(this.wantedKey), this.queue.close(), this.events.close()]);
    await Promise.race([tidying, new Promise((resolve) => setTimeout(resolve, 300).unref())]);
    client.disconnect();
    await this.threads.close();
  }

  private get wantedKey(): string {
    return `${QUEUE}:wanted:${this.name}`;
  }

  private get isConnected(): boolean {
    return this.connection.client.status === 'ready';
  }

  /** Redis ignores a job whose id it holds, so offering all again brings back just those that were lost. */
  private offer(opens: readonly Open[]): void {
    const orders = opens
      .filter(({ local, isWithWorker }) => !local || isWithWorker)
      .map(({ id, job }) => ({
        name: 'search',
        data: { build: BUILD, plugins: this.plugins, wanted: this.wantedKey, job },
        opts: { jobId: id, removeOnComplete: true, removeOnFail: true },
      }));
    if (orders.length > 0 && this.isConnected) this.queue.addBulk(orders).catch(this.connection.report);
  }

  private audit(): void {
    if (!this.isConnected) return;
    this.connection.client
      .set(this.wantedKey, JSON.stringify([...this.open.keys()]), 'EX', WANTED_SECONDS)
      .catch(this.connection.report);
    this.offer([...this.open.values()]);
    this.workers = Math.max(this.workers >> 1, this.heldByWorkers);
  }

  private get heldByWorkers(): number {
    return [...this.open.values()].filter(({ isWithWorker }) => isWithWorker).length;
  }

  private mark(id: string, isWithWorker: boolean): void {
    const open = this.open.get(id);
    if (!open) return;
    open.isWithWorker = isWithWorker;
    this.workers = Math.max(this.workers, this.heldByWorkers);
  }

  /** A report that comes twice finds its job gone. One that cannot be read leaves its job to be done again. */
  private receive(id: string, packed: string): void {
    const open = this.open.get(id);
    if (!open) return;
    try {
      open.resolve(unpack<Report>(Buffer.from(packed, 'base64')));
      this.open.delete(id);
      open.local?.abort();
    } catch {
      this.mark(id, false);
    }
  }

  private withdraw(open: Open): void {
    open.local?.abort();
    if (this.open.delete(open.id)) this.recall(open);
  }

  private recall({ id, isWithWorker }: Open): void {
    if (!isWithWorker && this.isConnected) this.queue.remove(id).catch(this.connection.report);
  }

  private employThreads(mayDouble: boolean): void {
    while (this.busyThreads < this.threads.size) {
      const free = [...this.open.values()].filter(({ local }) => !local);
      const open = free.find(({ isWithWorker }) => !isWithWorker) ?? (mayDouble ? free[0] : undefined);
      if (!open) return;
      open.local = new AbortController();
      this.busyThreads++;
      this.recall(open);
      this.threads
        .run(open.job, open.local.signal)
        .then(open.resolve, open.reject)
        .then(() => {
          this.open.delete(open.id);
          this.busyThreads--;
          // New jobs come first; only if there are none is a worker's job done twice.
          setImmediate(() => this.employThreads(true));
        });
    }
  }
}
