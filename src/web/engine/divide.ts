import { builtIn as catalogue } from '../../catalogue.js';
import type { Play } from '../../problem/play.js';
import type { Executor, Report, Task, UnitJob } from '../../run/job.js';
import { type Progress, searchInUnits } from '../../run/schedule.js';
import type { Answer } from '../../search/division.js';
import { CORES } from './limits.js';

// A long search is split and assembled in a worker, so that no problem can freeze the page. Its units go back through
// the page to the other workers.

interface Division {
  readonly task: Task;
  readonly taskId: string;
  /** From an earlier search of the same task. */
  readonly answers: Map<string, Answer>;
  readonly port: MessagePort;
}

export type ToPage =
  | { readonly type: 'run'; readonly id: number; readonly job: UnitJob }
  | { readonly type: 'abort'; readonly id: number }
  | { readonly type: 'progress'; readonly progress: Progress };

export type ToDivider = { readonly id: number; readonly report: Report } | 'stop';

export function divide({ task, taskId, answers, port }: Division): Promise<Play> {
  const send = (message: ToPage) => port.postMessage(message);
  const stopping = new AbortController();
  const awaited = new Map<number, (report: Report) => void>();
  port.onmessage = ({ data }: MessageEvent<ToDivider>) => {
    if (data === 'stop') return stopping.abort();
    awaited.get(data.id)?.(data.report);
    awaited.delete(data.id);
  };
  let jobs = 0;
  const executor: Executor = {
    size: CORES,
    slice: 30,
    sharesTable: crossOriginIsolated,
    run(job, signal) {
      const id = ++jobs;
      send({ type: 'run', id, job: job as UnitJob });
      signal.addEventListener('abort', () => send({ type: 'abort', id }));
      return new Promise((resolve) => awaited.set(id, resolve));
    },
  };
  const onProgress = (progress: Progress) => send({ type: 'progress', progress });
  return searchInUnits(task, { catalogue, executor, taskId, answers, signal: stopping.signal, onProgress });
}
