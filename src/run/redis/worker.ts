import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import type { Job } from 'bullmq';
import { DEFAULT_MEMORY } from '../../search/table.js';
import { budgetOf } from '../budget.js';
import { BUILD } from '../identity.js';
import { Pool } from '../node/pool.js';
import type { RunOptions } from '../options.js';
import { pack } from '../packing.js';
import { pluginDigest } from '../plugin-digest.js';
import { loadCatalogue } from '../plugins.js';
import { SharedTable } from '../shared-table.js';
import { type Connection, connect, type Order, QUEUE } from './protocol.js';

export interface WorkerOptions extends Pick<RunOptions, 'plugins' | 'memory' | 'threads' | 'onNotice'> {
  readonly redis: string;
  /** Ends the worker. What it has in hand goes back to the run that sent it. */
  readonly signal: AbortSignal;
}

/** In milliseconds. After a refusal a worker rests, so that the others get the jobs. */
const REST = 3000;
const INQUIRY = 5000;
/** Redis may have restarted, so a job is dropped only after several inquiries. */
const INQUIRIES = 3;

function refusalOf({ build, plugins }: Order, digests: readonly string[]): string | undefined {
  if (build !== BUILD) return `refused: the job is for version ${build}, and the worker is ${BUILD}`;
  const hasPlugins = plugins.length === 0 || plugins.join() === digests.join();
  return hasPlugins ? undefined : 'refused: the worker was not started with the same --plugin files as the job needs';
}

/** Stops a long job once its sender no longer waits for it. */
function watch({ client, report }: Connection, { id, data }: Job<Order>, stopping: AbortController): NodeJS.Timeout {
  let misses = 0;
  return setInterval(async () => {
    if (client.status !== 'ready') return;
    const wanted = await client.get(data.wanted).catch(report);
    misses = wanted?.includes(`"${id}"`) ? 0 : misses + 1;
    if (misses === INQUIRIES) stopping.abort();
  }, INQUIRY);
}

/** Does the jobs of any run that uses the same Redis, until the signal ends it. Returns how many it did. */
export async function serve(options: WorkerOptions): Promise<number> {
  const { redis, plugins = [], memory = DEFAULT_MEMORY, threads = availableParallelism(), signal, onNotice } = options;
  await loadCatalogue(plugins);
  const digests = plugins.map(pluginDigest);
  const budget = budgetOf(memory, threads);
  const connection = await connect(redis, onNotice);
  const pool = new Pool(budget.threads, new SharedTable(budget.tableBytes), plugins);
  const running = new Set<AbortController>();
  let done = 0;

  async function work(order: Job<Order>): Promise<string> {
    const refusal = refusalOf(order.data, digests);
    if (refusal) {
      if (!worker.isPaused()) setTimeout(() => signal.aborted || worker.resume(), REST).unref();
      await worker.pause(true);
      throw new Error(refusal);
    }
    const stopping = new AbortController();
    const watching = watch(connection, order, stopping);
    running.add(stopping);
    try {
      const report = await pool.run(order.data.job, stopping.signal);
      if (stopping.signal.aborted) throw new Error('the worker stopped');
      if (done++ === 0) onNotice?.('Working');
      return pack(report).toString('base64');
    } finally {
      clearInterval(watching);
      running.delete(stopping);
    }
  }

  const settings = {
    connection: connection.client,
    concurrency: budget.threads,
    lockDuration: 15_000,
    stalledInterval: 5000,
    runRetryDelay: 1000,
  };
  const worker = new connection.bullmq.Worker<Order, string>(QUEUE, work, settings);
  let lastFailure = '';
  worker.on('error', connection.report);
  worker.on('failed', (_, { message }) => {
    if (message !== lastFailure && !signal.aborted) onNotice?.(`Gave a job back: ${message}`);
    lastFailure = message;
  });
  if (budget.shortage) onNotice?.(budget.shortage);
  onNotice?.(
    `Worker ${BUILD} with ${budget.threads} of ${availableParallelism()} cores waits for jobs from ${connection.name}`,
  );

  if (!signal.aborted) await once(signal, 'abort');
  const closing = worker.close();
  for (const job of running) job.abort();
  await Promise.race([closing, new Promise((resolve) => setTimeout(resolve, 500).unref())]);
  connection.client.disconnect();
  await pool.close();
  return done;
}
