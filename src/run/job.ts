import { InputError, type Location } from '../problem/error.js';
import type { Play, StopReason } from '../problem/play.js';
import type { Setting } from '../problem/problem.js';
import type { Catalogue } from '../rules/rule.js';
import type { SearchOptions } from '../search/context.js';
import type { Answer, Unit } from '../search/division.js';
import { searchSetting } from '../search/search.js';
import type { PositionTable } from '../search/table.js';
import { DividedSearch } from '../search/units.js';

/** One search. */
export interface Task extends Pick<SearchOptions, 'plain' | 'enough'> {
  readonly setting: Setting;
}

/** A try at a whole task, given up after so many milliseconds. */
export interface WholeJob {
  readonly task: Task;
  readonly milliseconds: number;
  readonly units?: undefined;
}

/** Units of a task, in order. After so many milliseconds the rest is given up, but for a first that is not divisible. */
export interface UnitJob {
  readonly task: Task;
  /** The same for all jobs of one task, and for no other. */
  readonly taskId: string;
  readonly units: readonly Unit[];
  readonly milliseconds: number;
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

/** Whatever does jobs: this thread, a pool of threads, other machines. */
export interface Executor {
  /** How many jobs to give it at once. */
  readonly size: number;
  /** How many milliseconds a job should take, to be worth handing over. */
  readonly slice: number;
  /** Whoever gets a unit finds in the table what was done of it before. */
  readonly sharesTable?: boolean;
  /** Once the signal is aborted, nobody waits for the report. */
  run(job: Job, signal: AbortSignal): Promise<Report>;
}

type Poll = () => StopReason | undefined;

/** Does jobs on the present thread. */
export class Solver {
  private readonly catalogue: Catalogue;
  private readonly tableFor: (job: Job) => PositionTable;
  private current?: { readonly taskId: string; readonly search: DividedSearch };
  private poll?: Poll;

  /** `tableFor` is asked at each whole job, and whenever units begin afresh. Their table must hold no other task. */
  constructor(catalogue: Catalogue, tableFor: (job: Job) => PositionTable) {
    this.catalogue = catalogue;
    this.tableFor = tableFor;
  }

  run(job: Job, poll?: Poll, onSolution?: SearchOptions['onSolution']): Report {
    const start = Date.now();
    const isLate = () => Date.now() - start >= job.milliseconds;
    this.poll = poll;
    try {
      const found = job.units
        ? { answers: this.solveUnits(job, isLate) }
        : { play: this.solveWhole(job, isLate, onSolution) };
      return { ...found, milliseconds: Date.now() - start };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { refusal: { message: error.message, location: error.location }, milliseconds: 0 };
    }
  }

  private solveWhole(job: WholeJob, isLate: () => boolean, onSolution: SearchOptions['onSolution']): Play {
    const { setting, ...limits } = job.task;
    const poll = () => this.poll?.() ?? (isLate() ? 'time' : undefined);
    this.current = undefined;
    return searchSetting(setting, {
      ...limits,
      catalogue: this.catalogue,
      table: this.tableFor(job),
      poll,
      onSolution,
    });
  }

  private solveUnits(job: UnitJob, isLate: () => boolean): Answer[] {
    if (this.current?.taskId !== job.taskId) {
      const { setting, ...limits } = job.task;
      const options = { ...limits, catalogue: this.catalogue, table: this.tableFor(job), poll: () => this.poll?.() };
      this.current = { taskId: job.taskId, search: new DividedSearch(setting, options) };
    }
    const { current, poll } = this;
    const answers: Answer[] = [];
    // Work that is broken off by force may leave its search half changed.
    this.current = undefined;
    for (const unit of job.units) {
      const mayGiveUp = unit.isDivisible || answers.length > 0;
      this.poll = () => poll?.() ?? (mayGiveUp && isLate() ? 'time' : undefined);
      const answer = current.search.solve(unit);
      if (answer) answers.push(answer);
      if (!answer || isLate() || poll?.()) break;
    }
    this.current = current;
    return answers;
  }
}

/** Throws the InputError that a job met, if any. */
export function accepted(report: Report): Report {
  if (report.refusal) throw new InputError(report.refusal.message, report.refusal.location);
  return report;
}
