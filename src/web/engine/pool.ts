import { InputError } from '../../problem/error.js';
import type { Jobs } from './jobs.js';
import { CORES, SHARES_MEMORY } from './limits.js';
import type { Reply, Request } from './worker.js';
import EngineWorker from './worker.js?worker&inline';

/** One more than the cores, so that an edit need not wait for the search that it has stopped. */
const WORKERS = CORES + 1;

/** A worker that has not stopped after this many milliseconds is ended, and its compiled code is lost. */
const GRACE = 1000;

/** The worker that was used last has the best compiled code, and stands last. */
const idle: Worker[] = [];
const waiting: ((worker: Worker) => void)[] = [];
let started = 0;

function start(): Worker {
  started++;
  return new EngineWorker();
}

function take(): Worker | Promise<Worker> {
  if (idle.length > 0) return idle.pop() as Worker;
  return started < WORKERS ? start() : new Promise((resolve) => waiting.push(resolve));
}

function release(worker: Worker, isCold = false): void {
  const next = waiting.shift();
  if (next) next(worker);
  else if (isCold) idle.unshift(worker);
  else idle.push(worker);
}

/** Starts the first workers before they are needed. */
export function warmUp(): void {
  idle.push(start(), start(), start());
}

interface JobOptions {
  readonly signal?: AbortSignal;
  /** After the signal, it still waits for what the job has found. */
  readonly waits?: boolean;
  readonly transfer?: Transferable[];
}

/** Runs a job on the next free worker. Rejects with an InputError, or with the reason of the signal. */
export async function run<Name extends keyof Jobs>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
  { signal, waits, transfer }: JobOptions = {},
): Promise<Awaited<ReturnType<Jobs[Name]>>> {
  const worker = await take();
  if (signal?.aborted) release(worker);
  signal?.throwIfAborted();
  return new Promise<Awaited<ReturnType<Jobs[Name]>>>((resolve, reject) => {
    const stop = SHARES_MEMORY ? new Int32Array(new SharedArrayBuffer(4)) : undefined;
    let grace: ReturnType<typeof setTimeout> | undefined;
    const end = (isReplaced: boolean) => {
      clearTimeout(grace);
      signal?.removeEventListener('abort', abort);
      worker.onmessage = worker.onerror = worker.onmessageerror = null;
      if (isReplaced) worker.terminate();
      release(isReplaced ? new EngineWorker() : worker, isReplaced);
    };
    const abort = () => {
      if (stop) Atomics.store(stop, 0, 1);
      worker.postMessage('stop');
      grace = setTimeout(() => {
        end(true);
        reject(signal?.reason);
      }, GRACE);
      if (!waits) reject(signal?.reason);
    };
    signal?.addEventListener('abort', abort);
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      end('failure' in data);
      if ('value' in data) resolve(data.value as never);
      else reject('refusal' in data ? new InputError(data.refusal) : new Error(data.failure));
    };
    worker.onerror = worker.onmessageerror = () => {
      end(true);
      reject(new Error('a search worker failed'));
    };
    worker.postMessage({ name, input, stop } satisfies Request, { transfer });
  });
}
