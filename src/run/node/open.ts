import { availableParallelism } from 'node:os';
import { InputError } from '../../problem/error.js';
import { DEFAULT_MEMORY, PositionTable } from '../../search/table.js';
import { budgetOf } from '../budget.js';
import { Checkpoint } from '../checkpoint/checkpoint.js';
import type { RunOptions } from '../options.js';
import type { Platform } from '../platform.js';
import { pluginDigest } from '../plugin-digest.js';
import { loadCatalogue } from '../plugins.js';
import { Runner } from '../runner.js';
import { SharedTable } from '../shared-table.js';
import type { Workers } from './pool.js';

/**
 * In milliseconds. A command's own thread searches alone for as long as its JIT compiler keeps a second core busy.
 * A program that calls the library wants its thread back sooner.
 */
const FIRST_TRY = { own: 500, lent: 150 };
/** The share of Node's heap that a play may take. Some of the heap is for young objects alone. */
const HEAP_SHARE = 1 / 3;

/** Asked once a play has grown large. V8 would let garbage grow to four times the play, which a command forbids. */
function heapBytesOn(thread: keyof typeof FIRST_TRY): number {
  const v8 = process.getBuiltinModule('node:v8');
  if (thread === 'own') v8.setFlagsFromString('--heap-growing-percent=50');
  return HEAP_SHARE * v8.getHeapStatistics().heap_size_limit;
}

/** A runner on Node.js. A thread that is its `own` goes on searching when others join in, and is one of `threads`. */
export async function openRunner(options: RunOptions, thread: keyof typeof FIRST_TRY): Promise<Runner> {
  const { memory = DEFAULT_MEMORY, threads = availableParallelism(), plugins = [], redis, onNotice } = options;
  if (options.catalogue && (plugins.length > 0 || options.checkpoint || redis)) {
    throw new InputError(
      'a catalogue cannot be combined with plugins, a checkpoint or Redis; give its rules as plugins',
    );
  }
  const budget = budgetOf(memory, options.catalogue ? 1 : threads);
  const catalogue = options.catalogue ?? (await loadCatalogue(plugins));
  const digests = options.checkpoint || redis ? plugins.map(pluginDigest) : [];
  const file = typeof options.checkpoint === 'string' ? options.checkpoint : undefined;
  const store = options.checkpoint
    ? new Checkpoint({ file, bytes: budget.checkpointBytes, catalogue, plugins, digests, onNotice })
    : undefined;
  const common = { catalogue, budget, store, heapBytes: () => heapBytesOn(thread), firstTry: FIRST_TRY[thread] };
  const searchesOn = thread === 'own' && !redis;

  if (options.catalogue || (searchesOn && budget.threads === 1)) {
    const table = new PositionTable(budget.tableBytes);
    const tableFor = () => {
      table.clear();
      return table;
    };
    return new Runner({ ...common, tableFor, close: async (finished) => store?.close(finished) }, options);
  }

  const table = new SharedTable(budget.tableBytes);
  async function start(): Promise<Workers> {
    if (budget.shortage) onNotice?.(budget.shortage);
    const { Pool } = await import('./pool.js');
    const startPool = () => new Pool(budget.threads, table, plugins, searchesOn);
    return redis
      ? (await import('../redis/dispatcher.js')).Dispatcher.open(redis, digests, startPool, onNotice)
      : startPool();
  }
  // A server that cannot be reached is better refused before any search.
  let workers = redis ? Promise.resolve(await start()) : undefined;
  const platform: Platform = {
    ...common,
    tableFor: (taskId) => table.of(taskId),
    others() {
      workers ??= start();
      return workers;
    },
    async close(finished) {
      store?.close(finished);
      await (await workers)?.close();
    },
  };
  return new Runner(platform, options);
}
