import { tableBytesIn } from '../search/table.js';

const MEGABYTE = 2 ** 20;

/** What a thread takes besides the shared table: its heap, the tables of its bounds, and its own small table. */
const THREAD_BYTES = 48 * MEGABYTE;
export const OWN_TABLE_BYTES = 8 * MEGABYTE;
/** However many threads are wanted, the table and the play keep this share. */
const LEAST_SHARE = 1 / 4;
/** Of that, the table takes no more than this. */
const TABLE_SHARE = 3 / 4;
/** A finding takes under a kilobyte, so those of one kind keep to a tenth of the memory. */
const BYTES_PER_FINDING = 10_000;

export interface MemoryBudget {
  readonly threads: number;
  readonly tableBytes: number;
  /** For the play of one problem. */
  readonly playBytes: number;
  /** For the finished plays in a checkpoint. */
  readonly checkpointBytes: number;
  /** How many findings of one kind may be listed. */
  readonly mostListed: number;
  /** A sentence for the user, if there are fewer threads than were wanted. */
  readonly shortage?: string;
}

/** Shares out the memory of a process. It uses fewer threads than wanted if they would not fit. */
export function budgetOf(memory: number, wantedThreads: number): MemoryBudget {
  if (!(memory >= 0 && Number.isInteger(wantedThreads) && wantedThreads > 0))
    throw new RangeError('bad memory or threads');
  const fitting = Math.floor((memory * (1 - LEAST_SHARE)) / THREAD_BYTES);
  const threads = Math.max(1, Math.min(wantedThreads, fitting));
  const rest = Math.max(memory * LEAST_SHARE, memory - threads * THREAD_BYTES);
  const tableBytes = tableBytesIn(rest * TABLE_SHARE);
  const needed = Math.ceil((wantedThreads * THREAD_BYTES) / (1 - LEAST_SHARE) / MEGABYTE);
  const shortage = `The memory holds ${threads} of ${wantedThreads} threads; all would fit in ${needed}M`;
  return {
    threads,
    tableBytes,
    playBytes: Math.max(MEGABYTE, rest - tableBytes),
    checkpointBytes: memory / 32,
    mostListed: Math.floor(memory / BYTES_PER_FINDING),
    ...(threads < wantedThreads && { shortage }),
  };
}
