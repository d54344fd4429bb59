import { isCutShort, type Play } from '../../problem/play.js';
import type { Task, UnitJob } from '../../run/job.js';
import { noPlay } from '../../run/partial-play.js';
import type { SearchProgress } from '../../run/schedule.js';
import { SharedTable } from '../../run/shared-table.js';
import type { Answers } from '../../search/division.js';
import type { Search } from '../../verdict/verify.js';
import type { ToLead, ToPage } from './lead.js';
import { BUDGET, SHARES_MEMORY } from './limits.js';
import { run } from './pool.js';
import type { SharedMemory } from './tables.js';

const SETTINGS_REMEMBERED = 32;

interface Attempt {
  readonly play: Play;
  readonly answers?: Answers;
}

/** What is known of a setting, so that undo, a starred line or an edit to another twin costs no search. */
interface Memory {
  complete?: Play;
  /** By `enough`, on which the units depend. A search that was cut short goes on from here. */
  readonly attempts: Map<number | undefined, Attempt>;
}

const memories = new Map<string, Memory>();

function memoryOf({ setting: { location, twin, letter, ...substance } }: Task): Memory {
  const key = JSON.stringify(substance);
  const memory = memories.get(key) ?? { attempts: new Map() };
  memories.delete(key);
  memories.set(key, memory);
  if (memories.size > SETTINGS_REMEMBERED) memories.delete(memories.keys().next().value as string);
  return memory;
}

let tasks = 0;
let shared: SharedTable | undefined;

/** One table for all workers, where the page may share memory. */
function sharedTable(): SharedMemory | undefined {
  if (!SHARES_MEMORY) return undefined;
  shared ??= new SharedTable(BUDGET.tableBytes);
  return [shared.memory, shared.saltOf(String(++tasks))];
}

/** Gives the search to one worker, and that one's jobs to the others. */
async function searchOnWorkers(
  task: Task,
  answers: Answers | undefined,
  stopped: AbortSignal,
  onProgress: (progress: SearchProgress) => void,
): Promise<Attempt> {
  const table = sharedTable();
  const { port1: here, port2: port } = new MessageChannel();
  const failing = new AbortController();
  const signal = AbortSignal.any([stopped, failing.signal]);
  const jobs = new Map<number, AbortController>();
  let known = noPlay('cancelled');

  async function solve(id: number, job: UnitJob): Promise<void> {
    const own = new AbortController();
    jobs.set(id, own);
    try {
      here.postMessage({ id, report: await run('solve', { job, table }, own) } satisfies ToLead);
    } catch (error) {
      if (!own.signal.aborted) failing.abort(error);
    }
    jobs.delete(id);
  }

  here.onmessage = ({ data }: MessageEvent<ToPage>) => {
    if (data.type === 'run') void solve(data.id, data.job);
    else if (data.type === 'abort') jobs.get(data.id)?.abort();
    else {
      known = data.progress.play;
      onProgress(data.progress);
    }
  };
  try {
    const attempt = await run('lead', { task, answers, table, port }, { signal, waits: true, transfer: [port] });
    failing.signal.throwIfAborted();
    return attempt;
  } catch (error) {
    if (stopped.aborted) return { play: known, answers };
    throw error;
  } finally {
    here.close();
    for (const job of jobs.values()) job.abort();
  }
}

/** A search on all cores. The signal ends it with what is known. */
export function searcher(signal: AbortSignal, onProgress: (progress: SearchProgress) => void): Search {
  return async (setting, { enough }) => {
    const task = { setting, enough };
    const memory = memoryOf(task);
    const last = memory.attempts.get(enough);
    if (memory.complete) return memory.complete;
    if (last && !isCutShort(last.play)) return last.play;
    const attempt = await searchOnWorkers(task, last?.answers, signal, onProgress);
    memory.attempts.set(enough, attempt);
    if (!attempt.play.stopped) memory.complete = attempt.play;
    return attempt.play;
  };
}
