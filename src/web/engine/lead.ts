import { builtIn as catalogue } from '../../catalogue.js';
import type { Play } from '../../problem/play.js';
import type { Executor, Report, Task, UnitJob } from '../../run/job.js';
import { Runner } from '../../run/runner.js';
import type { SearchProgress } from '../../run/schedule.js';
import type { Answers } from '../../search/division.js';
import { BUDGET, CORES, FIRST_TRY } from './limits.js';
import { type SharedMemory, tableIn } from './tables.js';

// The runner of a search lives in a worker, so that no problem can freeze the page. The jobs that it has for other
// threads go back through the page to the other workers.

interface Lead {
  readonly task: Task;
  /** From an earlier search of the same task. */
  readonly answers?: Answers;
  readonly table?: SharedMemory;
  readonly port: MessagePort;
}

export type ToPage =
  | { readonly type: 'run'; readonly id: number; readonly job: UnitJob }
  | { readonly type: 'abort'; readonly id: number }
  | { readonly type: 'progress'; readonly progress: SearchProgress };

export type ToLead = { readonly id: number; readonly report: Report };

function executorAt(port: MessagePort, sharesTable: boolean): Executor {
  const send = (message: ToPage) => port.postMessage(message);
  const awaited = new Map<number, (report: Report) => void>();
  port.onmessage = ({ data }: MessageEvent<ToLead>) => {
    awaited.get(data.id)?.(data.report);
    awaited.delete(data.id);
  };
  let jobs = 0;
  return {
    size: CORES - 1,
    slice: 60,
    sharesTable,
    needsCaller: true,
    run(job, signal) {
      const id = ++jobs;
      send({ type: 'run', id, job: job as UnitJob });
      signal.addEventListener('abort', () => send({ type: 'abort', id }));
      return new Promise((resolve) => awaited.set(id, resolve));
    },
  };
}

/** Searches on all cores. If the signal cuts it short, it gives its answers too. */
export async function lead(given: Lead, signal: AbortSignal): Promise<{ play: Play; answers?: Answers }> {
  const { task, table, port } = given;
  let { answers } = given;
  const executor = executorAt(port, table !== undefined);
  const runner = new Runner(
    {
      catalogue,
      budget: BUDGET,
      firstTry: FIRST_TRY,
      tableFor: () => tableIn(table),
      others: async () => executor,
      store: {
        recall: () => answers && { answers },
        keep(_, saved) {
          answers = saved.answers;
        },
      },
    },
    { signal, onProgress: (progress) => port.postMessage({ type: 'progress', progress } satisfies ToPage) },
  );
  const play = await runner.searcher()(task.setting, task);
  return { play, answers };
}
