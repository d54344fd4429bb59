import { once } from 'node:events';
import type { Redis } from 'ioredis';
import { InputError } from '../../problem/error.js';
import type { Job } from '../job.js';

export const QUEUE = 'fairymate';

/** What goes to a worker. It names the rules that it needs by their digests, and never carries them. */
export interface Order {
  readonly build: string;
  readonly plugins: readonly string[];
  /** The Redis key under which its sender lists the orders that it still waits for. */
  readonly wanted: string;
  readonly job: Job;
}

export interface Connection {
  readonly bullmq: typeof import('bullmq');
  readonly client: Redis;
  /** The host and port, without the password. */
  readonly name: string;
  /** Tells the user once of each error that Redis answers with. That it is away is told already. */
  readonly report: (error: unknown) => void;
}

const CONNECT_MILLISECONDS = 10_000;
const RECONNECT_MILLISECONDS = 500;

/** A connection has failed, as opposed to a command. */
const isAway = (error: unknown): boolean =>
  (error as NodeJS.ErrnoException).code !== undefined || /^Connection is closed/.test((error as Error).message);

function nameOf(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  if (!parsed?.host || !/^rediss?:$/.test(parsed.protocol)) {
    throw new InputError('--redis takes a URL such as redis://host:6379, with any password percent-encoded');
  }
  return `Redis at ${parsed.host}`;
}

/** Throws an InputError if Redis does not answer now. Later, the connection is made again for as long as it takes. */
export async function connect(url: string, onNotice?: (message: string) => void): Promise<Connection> {
  const name = nameOf(url);
  const [bullmq, { Redis }] = await Promise.all([import('bullmq'), import('ioredis')]).catch(() => {
    throw new InputError('--redis needs the optional packages bullmq and ioredis; install them with npm');
  });
  const client = new Redis(url, {
    password: process.env.FAIRYMATE_REDIS_PASSWORD,
    maxRetriesPerRequest: null,
    retryStrategy: () => RECONNECT_MILLISECONDS,
    disconnectTimeout: 0,
  });
  try {
    await once(client, 'ready', { signal: AbortSignal.timeout(CONNECT_MILLISECONDS) });
  } catch (error) {
    client.on('error', () => {}).disconnect();
    const { name: kind, message, code } = error as NodeJS.ErrnoException;
    throw new InputError(`cannot reach ${name}: ${kind === 'AbortError' ? 'no answer' : message || code}`);
  }
  let isLost = false;
  const told = new Set<string>();
  const report = (error: unknown) => {
    const { name: kind, message } = error as Error;
    // A script's error goes on with its digest and its line, which differ from job to job.
    const [cause] = message.split(' script: ');
    if (told.has(cause) || (kind !== 'ReplyError' && client.status !== 'ready') || isAway(error)) return;
    told.add(cause);
    onNotice?.(`error: ${name} fails, so work is not shared: ${cause}`);
  };
  client.on('error', report);
  client.on('reconnecting', () => {
    if (!isLost) onNotice?.(`Lost ${name}; trying again`);
    isLost = true;
  });
  client.on('ready', () => {
    if (isLost) onNotice?.(`${name} is back`);
    isLost = false;
  });
  return { bullmq, client, name, report };
}
