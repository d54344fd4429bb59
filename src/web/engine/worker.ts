import { InputError } from '../../problem/error.js';
import { type Jobs, jobs } from './jobs.js';

export interface Request {
  readonly name: keyof Jobs;
  readonly input: unknown;
  /** Set to 1 when the job is no longer wanted, for one that does not stop to listen. */
  readonly stop?: Int32Array;
}

export type Reply = { readonly value: unknown } | { readonly refusal: string } | { readonly failure: string };

let stopping = new AbortController();

addEventListener('message', async ({ data }: MessageEvent<Request | 'stop'>) => {
  if (data === 'stop') return stopping.abort();
  const { name, input, stop } = data;
  const poll = () => (stop && Atomics.load(stop, 0) ? 'cancelled' : undefined);
  stopping = new AbortController();
  try {
    postMessage({ value: await jobs[name](input as never, stopping.signal, poll) } satisfies Reply);
  } catch (error) {
    const { message } = error as Error;
    postMessage((error instanceof InputError ? { refusal: message } : { failure: message }) satisfies Reply);
  }
});
