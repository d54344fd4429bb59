import type { Play } from '../problem/play.js';
import type { Catalogue } from '../rules/condition.js';
import type { Answers } from '../search/division.js';
import type { PositionTable } from '../search/table.js';
import type { MemoryBudget } from './budget.js';
import type { Executor, Task } from './job.js';

/** What is known of a task: the answers so far, perhaps with an extract of its table, or its finished play. */
export interface Saved {
  readonly answers?: Answers;
  readonly extract?: Int32Array;
  readonly play?: Play;
}

/** Keeps what a run has learnt, for a later run. */
export interface Store {
  /** The user has asked for it, so even a short search is divided and kept as it goes. */
  readonly isNamed?: boolean;
  /** It has room for an extract of a table. */
  readonly takesExtract?: boolean;
  recall(task: Task): Saved | undefined;
  /** Called at each piece of news. */
  keep(task: Task, saved: Saved): void;
}

/** What a runner needs of Node.js, or of a browser. */
export interface Platform {
  readonly catalogue: Catalogue;
  readonly budget: MemoryBudget;
  /** In milliseconds: how long the calling thread searches at first, alone and without a pause. */
  readonly firstTry: number;
  readonly store?: Store;
  /** The other threads and machines, if there are any. Nothing is started until it is called. */
  readonly others?: () => Promise<Executor>;
  /** The calling thread's table for a task, which holds no other. */
  tableFor(taskId: string): PositionTable;
  /** The most that objects may take, if the platform has a limit of its own. */
  heapBytes?(): number;
  /** `finished` says that no search was cut short. */
  close?(finished: boolean): Promise<void>;
}
