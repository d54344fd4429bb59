import { InputError, type Location } from '../problem/error.js';
import type { Play } from '../problem/play.js';
import type { Setting } from '../problem/problem.js';
import type { Catalogue } from '../rules/condition.js';
import type { Poll, SearchOptions } from '../search/context.js';
import type { Answer, Unit } from '../search/division.js';
import { Room } from '../search/room.js';
import { searchSetting } from '../search/search.js';
import type { PositionTable } from '../search/table.js';
import { DividedSearch } from '../search/units.js';

/** Often enough to stop in time under a slow plug-in, and too seldom to cost anything. */
export const POLL_EVERY = 64;
/** Many plays of a batch wait to be printed, so a larger one is left to the calling thread. */
const WHOLE_PLAY_BYTES = 2 ** 21;

/** One search. */
export interface Task extends Pick<SearchOptions, 'plain' | 'enough'> {
  readonly setting: Setting;
  /** Names a search over many positions, of which `setting` is the first. Only a store is given such a task. */
  readonly positions?: string;
}

/** A try at a whole task, given up after so many milliseconds. */
export interface WholeJob {
  readonly task: Task;
  readonly milliseconds: number;
  readonly units?: undefined;
}

/** Units of a task, in order. */
export interface Stint {
  readonly units: readonly Unit[];
  /** When the units after the first are given up. */
  readonly milliseconds: number;
  /** When the first is, if ever. */
  readonly firstMilliseconds?: number;
}

export interface UnitJob extends Stint {
  readonly task: Task;
  /** The same for all jobs of one task, and for no other. */
  readonly taskId: string;
}

/** Work for a thread or a machine. It is plain data. */
export type Job = WholeJob | UnitJob;

export interface Report {
  readonly milliseconds: number;
  /** Of a whole job. */
  readonly play?: Play;
  /** Of the first so many units. */
  readonly answers?: readonly Answer[];
  /** The InputError that the task met. */
  readonly refusal?: { readonly message: string; readonly location?: Location };
}

/** Whatever does jobs for the calling thread: other threads, other machines. */
export interface Executor {
  /** Why it can run no job. It ends a search even if that has none to give. */
  readonly failure?: Error;
  /** How many jobs to give it at once. */
  readonly size: number;
  /** How many milliseconds a job should take, to be worth handing over. */
  readonly slice: number;
  /** Whoever gets a unit finds in the table what was done of it before. */
  readonly sharesTable?: boolean;
  /** It has a thread less than the run may use: the calling thread is to search too. */
  readonly needsCaller?: boolean;
  /** Once the signal is aborted, nobody waits for the report. */
  run(job: Job, signal: AbortSignal): Promise<Report>;
}

/** A poll that ends some work after so many milliseconds from now. */
export function within(milliseconds = Number.POSITIVE_INFINITY, other?: Poll): Poll {
  const end = Date.now() + milliseconds;
  return () => other?.() ?? (Date.now() >= end ? 'time' : undefined);
}

export function solveUnits(search: DividedSearch, stint: Stint, poll?: Poll): Report {
  const start = Date.now();
  const [first, later] = [stint.firstMilliseconds, stint.milliseconds].map((time) => within(time, poll));
  const answers: Answer[] = [];
  for (const unit of stint.units) {
    const answer = search.solve(unit, answers.length === 0 ? first : later);
    if (answer) answers.push(answer);
    if (!answer || later()) break;
  }
  return { answers, milliseconds: Date.now() - start };
}

/** Does the jobs that come to a thread. */
export class Solver {
  private current?: { readonly taskId: string; readonly search: DividedSearch };

  /** `tableFor` is asked at each whole job, and whenever units begin afresh. Their table must hold no other task. */
  constructor(
    private readonly catalogue: Catalogue,
    private readonly tableFor: (job: Job) => PositionTable,
  ) {}

  run(job: Job, poll?: Poll): Report {
    try {
      return job.units ? solveUnits(this.searchFor(job), job, poll) : this.solveWhole(job, poll);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { refusal: { message: error.message, location: error.location }, milliseconds: 0 };
    }
  }

  private optionsFor(job: Job): SearchOptions {
    const { plain, enough } = job.task;
    return { plain, enough, catalogue: this.catalogue, table: this.tableFor(job), pollEvery: POLL_EVERY };
  }

  private solveWhole(job: WholeJob, poll?: Poll): Report {
    const start = Date.now();
    const limits = { poll: within(job.milliseconds, poll), room: new Room(() => WHOLE_PLAY_BYTES) };
    this.current = undefined;
    const play = searchSetting(job.task.setting, { ...this.optionsFor(job), ...limits });
    return { play, milliseconds: Date.now() - start };
  }

  private searchFor(job: UnitJob): DividedSearch {
    if (this.current?.taskId !== job.taskId)
      this.current = { taskId: job.taskId, search: new DividedSearch(job.task.setting, this.optionsFor(job)) };
    return this.current.search;
  }
}

/** Throws the InputError that a job met, if any. */
export function accepted(report: Report): Report {
  if (report.refusal) throw new InputError(report.refusal.message, report.refusal.location);
  return report;
}
