import type { Play } from '../problem/play.js';
import type { Setting } from '../problem/problem.js';
import { Shared } from '../problem/shared.js';
import type { Catalogue } from '../rules/rule.js';
import { type Answer, type Round, SPLIT, type Unit } from '../search/division.js';
import { PositionTable } from '../search/table.js';
import { DividedSearch } from '../search/units.js';
import { accepted, type Executor, type Task } from './job.js';
import { Pace } from './pace.js';
import { solutionsIn } from './partial-play.js';

export interface Progress {
  readonly setting: Setting;
  /** From 0 to 1. It is 0 while shorter lengths are searched. */
  readonly share: number;
  /** An estimate, once there is ground for one. */
  readonly secondsLeft?: number;
  /** The keys, or in help and series play the lines, found so far. */
  readonly solutions: number;
  /** What is known so far. */
  readonly play: Play;
}

export interface ScheduleOptions {
  readonly catalogue: Catalogue;
  readonly executor: Executor;
  /** Tells this task from every other that the executor gets. */
  readonly taskId: string;
  /** Units that are answered here are not searched again, and new answers are added. */
  readonly answers?: Map<string, Answer>;
  /** Ends the search with what is known, as `cancelled`. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
  /** Called when there are new answers. */
  readonly onAnswers?: () => void;
}

/** Splitting and assembling search little, so a small table serves. */
const TABLE_BYTES = 2 ** 23;
const REPLAN_MILLISECONDS = 10;
const PROGRESS_MILLISECONDS = 250;
/** While there are fewer units than hands, one is soon given up and split, however long a job should be. */
const SCARCE_MILLISECONDS = 120;
/** A unit that takes this long is split even if nobody lacks work, for the sake of the checkpoint and the progress. */
const LONGEST_UNIT = 4000;

/** Hands out the units of one task, and collects their answers. */
class Schedule {
  private readonly task: Task;
  private readonly options: ScheduleOptions;
  private readonly search: DividedSearch;
  private readonly answers: Map<string, Answer>;
  /** Many units name the same positions. */
  private readonly names = new Shared<string>();
  private readonly running = new Map<readonly Unit[], AbortController>();
  /** By id: the milliseconds spent on a unit that was given up. */
  private readonly spent = new Map<string, number>();
  private replanning = new Pace(REPLAN_MILLISECONDS);
  private readonly reporting = new Pace(PROGRESS_MILLISECONDS);
  private round: Round = { units: [], main: false };
  /** The units of the round that nobody is working on. */
  private waiting: Unit[] = [];
  private hasNews = true;
  private unitsPerJob = 1;
  /** When the main round was first seen, and how much of it was done by then. */
  private outset?: { readonly time: number; readonly share: number };
  private known?: { readonly answers: number; readonly play: Play };
  private failure?: { readonly error: unknown };
  private wake = () => {};

  constructor(task: Task, options: ScheduleOptions) {
    const { setting, ...limits } = task;
    this.task = task;
    this.options = options;
    this.answers = options.answers ?? new Map();
    this.search = new DividedSearch(setting, {
      ...limits,
      catalogue: options.catalogue,
      table: new PositionTable(TABLE_BYTES),
    });
  }

  async run(): Promise<Play> {
    const { signal, executor, onProgress } = this.options;
    const wake = () => this.wake();
    const ticks = setInterval(wake, PROGRESS_MILLISECONDS);
    signal?.addEventListener('abort', wake);
    try {
      while (!signal?.aborted) {
        if (this.failure) throw this.failure.error;
        if (this.hasNews && (this.waiting.length === 0 || this.replanning.isDue))
          this.replanning.run(() => this.plan());
        if (this.round.units.length === 0) break;
        while (this.waiting.length > 0 && this.running.size < executor.size) this.dispatch();
        if (onProgress && this.reporting.isDue) this.reporting.run(() => onProgress(this.progress()));
        if (!signal?.aborted)
          await new Promise<void>((resolve) => {
            this.wake = resolve;
          });
      }
    } finally {
      clearInterval(ticks);
      signal?.removeEventListener('abort', wake);
      for (const job of this.running.values()) job.abort();
    }
    // Only the search itself says whether the answers are all there, so a lost unit cannot pass for a finished one.
    return this.search.assemble(this.answers);
  }

  /** Asks which units are still wanted, since an answer may make others needless. */
  private plan(): void {
    this.hasNews = false;
    this.round = this.search.pending(this.answers);
    const idle = new Set(this.round.units.map(({ id }) => id));
    for (const [units, job] of this.running) {
      if (units.filter(({ id }) => idle.delete(id)).length > 0) continue;
      job.abort();
      this.running.delete(units);
    }
    this.waiting = this.round.units.filter(({ id }) => idle.has(id));
  }

  private dispatch(): void {
    const { executor, taskId, onAnswers } = this.options;
    // Jobs shrink towards the end of a round, so that all threads finish together.
    const units = this.waiting.splice(
      0,
      Math.min(this.unitsPerJob, Math.ceil(this.waiting.length / executor.size / 2)),
    );
    const job = new AbortController();
    const isScarce = units[0].isDivisible && this.round.units.length < executor.size;
    const milliseconds = Math.min(2 * executor.slice, isScarce ? SCARCE_MILLISECONDS : Number.POSITIVE_INFINITY);
    this.running.set(units, job);
    executor
      .run({ task: this.task, taskId, units, milliseconds }, job.signal)
      .then((report) => {
        if (job.signal.aborted) return;
        const { answers = [], milliseconds: taken } = accepted(report);
        for (const [index, answer] of answers.entries())
          this.answers.set(
            units[index].id,
            answer.map((part) => (typeof part === 'string' ? this.names.of(part) : part)),
          );
        this.running.delete(units);
        const done = answers.length > 0 ? answers.length : Number(this.splits(units[0], taken));
        this.waiting.unshift(...units.slice(done));
        const perSlice = (executor.slice * answers.length) / Math.max(1, taken);
        this.unitsPerJob = Math.max(1, Math.floor(Math.min(perSlice, 4 * this.unitsPerJob)));
        this.hasNews ||= done > 0;
        onAnswers?.();
      })
      .catch((error) => {
        if (!job.signal.aborted) this.failure = { error };
      })
      .then(() => this.wake());
  }

  /** Splits a unit that was given up, unless it had better go on whole: the parts of battle play search more than the whole. */
  private splits(unit: Unit, milliseconds: number): boolean {
    const { sharesTable, size } = this.options.executor;
    const spent = (this.spent.get(unit.id) ?? 0) + milliseconds;
    const splits = unit.isDivisible && (!sharesTable || this.waiting.length < size - 1 || spent > LONGEST_UNIT);
    this.spent.set(unit.id, spent);
    if (!splits) return false;
    this.spent.delete(unit.id);
    this.answers.set(unit.id, SPLIT);
    this.replanning = new Pace(REPLAN_MILLISECONDS);
    return true;
  }

  private progress(): Progress {
    const { round, answers, task } = this;
    if (this.known?.answers !== answers.size)
      this.known = { answers: answers.size, play: this.search.assemble(answers) };
    const { play } = this.known;
    const share = round.main ? Math.max(0, 1 - round.units.reduce((sum, { weight }) => sum + weight, 0)) : 0;
    const time = Date.now();
    if (!this.outset || !round.main || share < this.outset.share) this.outset = { time, share };
    const gained = share - this.outset.share;
    const secondsLeft = gained > 0 ? ((1 - share) * (time - this.outset.time)) / gained / 1000 : undefined;
    return { setting: task.setting, share, secondsLeft, solutions: solutionsIn(task.setting, play), play };
  }
}

/** Searches a task in units, on an executor. The play is the same however the units were run. */
export function searchInUnits(task: Task, options: ScheduleOptions): Promise<Play> {
  return new Schedule(task, options).run();
}
