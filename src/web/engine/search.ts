import type { Play } from '../../problem/play.js';
import { accepted, type Task, type UnitJob } from '../../run/job.js';
import { noPlay, solutionsIn } from '../../run/partial-play.js';
import type { Progress } from '../../run/schedule.js';
import { SharedTable } from '../../run/shared-table.js';
import type { Answer } from '../../search/division.js';
import type { Search } from '../../verdict/verify.js';
import type { ToDivider, ToPage } from './divide.js';
import { TABLE_BYTES } from './limits.js';
import { run } from './pool.js';

/** In milliseconds. Most edits are tested in less, and so pay nothing for the other cores. */
const FIRST_TRY = 150;
const SETTINGS_REMEMBERED = 32;

/** What is known of a setting, so that undo, a starred line or an edit to another twin costs no search. */
interface Memory {
  complete?: Play;
  /** By `enough`, on which the units depend. A search that was cut short goes on from here. */
  readonly attempts: Map<number | undefined, { readonly answers: Map<string, Answer>; play?: Play }>;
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
function sharedTable(taskId: string) {
  if (!crossOriginIsolated) return undefined;
  shared ??= new SharedTable(TABLE_BYTES);
  return [shared.memory, shared.saltOf(taskId)] as const;
}

async function searchDivided(
  task: Task,
  answers: Map<string, Answer>,
  stopped: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<Play> {
  const number = ++tasks;
  const { port1: here, port2: port } = new MessageChannel();
  const send = (message: ToDivider) => here.postMessage(message);
  const ending = new AbortController();
  const signal = AbortSignal.any([stopped, ending.signal]);
  const jobs = new Map<number, AbortController>();

  async function solve(id: number, job: UnitJob): Promise<void> {
    const own = new AbortController();
    jobs.set(id, own);
    try {
      const report = await run('solve', { job, table: sharedTable(job.taskId) }, own);
      for (const [index, answer] of (report.answers ?? []).entries()) answers.set(job.units[index].id, answer);
      send({ id, report });
    } catch (error) {
      if (!own.signal.aborted) ending.abort(error);
    }
    jobs.delete(id);
  }

  here.onmessage = ({ data }: MessageEvent<ToPage>) => {
    if (data.type === 'run') void solve(data.id, data.job);
    else if (data.type === 'abort') jobs.get(data.id)?.abort();
    else onProgress(data.progress);
  };
  try {
    return await run('divide', { task, taskId: String(number), answers, port }, { signal, transfer: [port] });
  } finally {
    send('stop');
    here.close();
    for (const job of jobs.values()) job.abort();
  }
}

async function searchOnWorkers(
  task: Task,
  answers: Map<string, Answer>,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<Play> {
  let known = noPlay('cancelled');
  try {
    known = accepted(await run('solve', { job: { task, milliseconds: FIRST_TRY } }, { signal })).play as Play;
    if (known.stopped !== 'time') return known;
    return await searchDivided(task, answers, signal, (progress) => {
      if (progress.solutions >= solutionsIn(task.setting, known)) known = progress.play;
      onProgress({ ...progress, solutions: solutionsIn(task.setting, known) });
    });
  } catch (error) {
    if (signal.aborted) return { ...known, stopped: 'cancelled' };
    throw error;
  }
}

/** A search on all cores. The signal ends it with what is known. */
export function searcher(signal: AbortSignal, onProgress: (progress: Progress) => void): Search {
  return async (setting, { enough }) => {
    const task = { setting, enough };
    const memory = memoryOf(task);
    const attempt = memory.attempts.get(enough) ?? { answers: new Map<string, Answer>() };
    memory.attempts.set(enough, attempt);
    const play = memory.complete ?? attempt.play ?? (await searchOnWorkers(task, attempt.answers, signal, onProgress));
    if (play.stopped === 'cancelled') return play;
    attempt.answers.clear();
    attempt.play = play;
    if (!play.stopped) memory.complete = play;
    return play;
  };
}
