import type { Play } from '../problem/play.js';
import type { Setting } from '../problem/problem.js';
import { Shared } from '../problem/shared.js';
import { turnsOf } from '../problem/turns.js';
import { type Answers, isTiny, type Round, SPLIT, type Unit } from '../search/division.js';
import type { DividedSearch } from '../search/units.js';
import { breathe } from './breathe.js';
import { accepted, type Executor, type Report, type Stint, solveUnits, type Task, within } from './job.js';
import { Pace } from './pace.js';
import { shortened, solutionsIn } from './partial-play.js';

export interface SearchProgress {
  readonly setting: Setting;
  /** From 0 to 1. It is 0 while shorter lengths are searched. */
  readonly share: number;
  /** The length that is being searched, and the share of it that is done. */
  readonly round?: Pick<Round, 'shortBy'> & { readonly share: number };
  /** An estimate, once there is ground for one. */
  readonly secondsLeft?: number;
  /** The keys, or in help and series play the lines, found so far. */
  readonly solutions: number;
  /** What is known so far. */
  readonly play: Play;
}

export interface ScheduleOptions {
  /** The calling thread's search of the task. */
  readonly search: DividedSearch;
  /** Called once there are units, as threads cost time and memory. By default the calling thread does all. */
  readonly others?: () => Promise<Executor>;
  /** Tells this task from every other that the executor gets. */
  readonly taskId: string;
  /** Units that are answered here are not searched again, and new answers are added. */
  readonly answers?: Answers;
  /** Ends the search with what is known, as `cancelled`. */
  readonly isStopped?: () => boolean;
  readonly onProgress?: (progress: SearchProgress) => void;
  /** Awaited whenever there may be new answers, or new play. */
  readonly onNews?: () => Promise<void> | void;
}

/** In milliseconds: how long the calling thread searches before it listens, alone and while it has others to feed. */
export const SLICE = 100;
const SHORT_SLICE = 25;
const REPLAN_MILLISECONDS = 10;
const PROGRESS_MILLISECONDS = 250;
/** While there are fewer units than threads, one is soon given up and split, however long a job should be. */
const SCARCE_MILLISECONDS = 120;
/**
 * A unit that takes this long is split even if nobody lacks work, for the sake of the checkpoint, the progress and the
 * solutions that it holds back. The parts of battle play search more than the whole, and those of help play do not.
 */
const LONGEST_UNIT = 4000;
const LONGEST_COOPERATIVE_UNIT = 500;
/** When the work of a stopped search is gathered, a unit that takes longer is not in the table, and is split. */
const RECALL_MILLISECONDS = 8;

const NOBODY: Executor = {
  size: 0,
  slice: SLICE,
  sharesTable: true,
  needsCaller: true,
  run: () => Promise.reject(new Error('there is no other thread')),
};

/** Searches a task in units, on the calling thread and an executor. The play is the same however the units were run. */
export class Schedule {
  private executor = NOBODY;
  private readonly answers: Answers;
  /** Many units name the same positions. */
  private readonly names = new Shared<string>();
  private readonly running = new Map<readonly Unit[], AbortController>();
  /** By id: the milliseconds spent on a unit that was given up. */
  private readonly spent = new Map<string, number>();
  private replanning = new Pace(REPLAN_MILLISECONDS);
  private readonly reporting = new Pace(PROGRESS_MILLISECONDS);
  private round: Round = { units: [], main: false, isBehind: true };
  /** How long a round of battle play may take to plan: it is begun again if it is stopped. */
  private planning = 2 * SLICE;
  /** The units of the round that nobody is working on. */
  private waiting: Unit[] = [];
  private hasNews = false;
  private unitsPerJob = 1;
  /** When the main round was first seen, and how much of it was done by then. */
  private outset?: { readonly time: number; readonly share: number };
  private failure?: { readonly error: unknown };
  private wake = () => {};

  constructor(
    private readonly task: Task,
    private readonly options: ScheduleOptions,
  ) {
    this.answers = options.answers ?? new Map();
  }

  /** Searches until the search is over, or is stopped. */
  async run(): Promise<void> {
    const { isStopped, others, onProgress, onNews } = this.options;
    const ticks = setInterval(() => this.wake(), SLICE);
    try {
      while (!isStopped?.()) {
        const woken = new Promise<void>((resolve) => {
          this.wake = resolve;
        });
        if (this.failure) throw this.failure.error;
        if (this.executor.failure) throw this.executor.failure;
        if (this.round.isBehind || (this.hasNews && (this.waiting.length === 0 || this.replanning.isDue)))
          this.replanning.run(() => this.plan());
        if (this.isOver) break;
        if (others && this.executor === NOBODY && this.waiting.length > 0) this.executor = await others();
        const own = this.executor.needsCaller && !this.round.isBehind ? this.nextUnits() : [];
        while (this.waiting.length > 0 && this.running.size < this.executor.size) this.dispatch();
        if (own.length > 0) this.searchHere(own);
        if (onProgress && this.reporting.isDue) this.reporting.run(() => onProgress(this.progress()));
        await onNews?.();
        await (own.length > 0 || this.round.isBehind ? breathe() : woken);
      }
    } finally {
      clearInterval(ticks);
      for (const job of this.running.values()) job.abort();
      this.running.clear();
    }
  }

  /**
   * Turns into answers what a stopped search has left in its table. It splits the units that were begun, and learns
   * something however short the time, so a search that is run again and again comes to an end.
   */
  gather(milliseconds: number): void {
    const isLate = within(milliseconds);
    do {
      this.plan();
      const [first] = this.waiting;
      const firstMilliseconds = first?.isDivisible ? RECALL_MILLISECONDS : milliseconds;
      const stint = { units: this.waiting, milliseconds: RECALL_MILLISECONDS, firstMilliseconds };
      const { answers = [] } = solveUnits(this.options.search, stint);
      this.accept(stint.units, answers);
      if (answers.length === 0 && first?.isDivisible) this.answers.set(first.id, SPLIT);
    } while (!this.isOver && !isLate());
  }

  /** Only the search itself says whether the answers are all there, so a lost unit cannot pass for a finished one. */
  play(): Play {
    return this.options.search.assemble(this.answers, within(this.planningSlice));
  }

  private get isOver(): boolean {
    return this.round.units.length === 0 && !this.round.isBehind;
  }

  /** The jobs that can be under way at once. */
  private get width(): number {
    return this.executor.size + Number(this.executor.needsCaller ?? false);
  }

  private get slice(): number {
    return this.running.size > 0 ? SHORT_SLICE : SLICE;
  }

  private get planningSlice(): number {
    return turnsOf(this.task.setting).isCooperative ? this.slice : this.planning;
  }

  /** Asks which units are still wanted, since an answer may make others needless. */
  private plan(): void {
    this.hasNews = false;
    this.round = this.options.search.pending(this.answers, within(this.planningSlice));
    if (this.round.isBehind) this.planning += SLICE / 10;
    const idle = new Set(this.round.units.map(({ id }) => id));
    for (const [units, job] of this.running) {
      if (units.filter(({ id }) => idle.delete(id)).length > 0) continue;
      job.abort();
      this.running.delete(units);
    }
    this.waiting = this.round.units.filter(({ id }) => idle.has(id));
  }

  /** Jobs shrink towards the end of a round, so that all threads finish together. */
  private nextUnits(): Unit[] {
    return this.waiting.splice(0, Math.min(this.unitsPerJob, Math.ceil(this.waiting.length / this.width / 2)));
  }

  /** A unit that cannot be split may keep nothing in the table, so each time it gets as long as it has had. */
  private searchHere(units: readonly Unit[]): void {
    const { slice } = this;
    const [{ id, isDivisible }] = units;
    const firstMilliseconds = isDivisible ? slice : Math.max(slice, (this.spent.get(id) ?? 0) / 2);
    const poll = () => (this.options.isStopped?.() ? 'time' : undefined);
    this.receive(units, solveUnits(this.options.search, { units, milliseconds: slice, firstMilliseconds }, poll));
  }

  private dispatch(): void {
    const { task, executor } = this;
    const units = this.nextUnits();
    const job = new AbortController();
    this.running.set(units, job);
    executor
      .run({ task, taskId: this.options.taskId, ...this.stintOf(units) }, job.signal)
      .then((report) => {
        if (job.signal.aborted) return;
        this.running.delete(units);
        this.receive(units, accepted(report));
      })
      .catch((error) => {
        if (!job.signal.aborted) this.failure = { error };
      })
      .then(() => this.wake());
  }

  private stintOf(units: readonly Unit[]): Stint {
    const [{ isDivisible, weight }] = units;
    const milliseconds = 2 * this.executor.slice;
    if (!isDivisible) return { units, milliseconds };
    if (isTiny(weight)) return { units, milliseconds, firstMilliseconds: LONGEST_UNIT };
    const isScarce = this.round.units.length < this.width;
    return {
      units,
      milliseconds,
      firstMilliseconds: Math.min(milliseconds, isScarce ? SCARCE_MILLISECONDS : Infinity),
    };
  }

  private receive(units: readonly Unit[], { answers = [], milliseconds }: Report): void {
    this.accept(units, answers);
    const done = answers.length > 0 ? answers.length : Number(this.splits(units[0], milliseconds));
    this.waiting.unshift(...units.slice(done));
    const perSlice = (this.executor.slice * answers.length) / Math.max(1, milliseconds);
    this.unitsPerJob = Math.max(1, Math.floor(Math.min(perSlice, 4 * this.unitsPerJob)));
    this.hasNews ||= done > 0;
  }

  private accept(units: readonly Unit[], answers: NonNullable<Report['answers']>): void {
    for (const [index, answer] of answers.entries()) {
      const { id } = units[index];
      this.spent.delete(id);
      this.answers.set(
        id,
        answer.map((part) => (typeof part === 'string' ? this.names.of(part) : part)),
      );
    }
  }

  /** Splits a unit that was given up, unless it had better go on whole. */
  private splits({ id, isDivisible, weight }: Unit, milliseconds: number): boolean {
    const spent = (this.spent.get(id) ?? 0) + milliseconds;
    const longest = turnsOf(this.task.setting).isCooperative ? LONGEST_COOPERATIVE_UNIT : LONGEST_UNIT;
    const isWanted = !this.executor.sharesTable || this.waiting.length < this.width - 1 || spent >= longest;
    this.spent.set(id, spent);
    if (!isDivisible || !(isTiny(weight) ? spent >= LONGEST_UNIT : isWanted)) return false;
    this.spent.delete(id);
    this.answers.set(id, SPLIT);
    this.replanning = new Pace(REPLAN_MILLISECONDS);
    return true;
  }

  private progress(): SearchProgress {
    const { round, task } = this;
    const { setting } = task;
    const play = shortened(setting, { ...this.play(), stopped: 'cancelled' });
    const done = Math.max(0, 1 - round.units.reduce((sum, { weight }) => sum + weight, 0));
    const share = round.main ? done : 0;
    const length = { shortBy: round.shortBy, share: round.shortBy === undefined || round.isBehind ? share : done };
    const time = Date.now();
    if (!this.outset || !round.main || share < this.outset.share) this.outset = { time, share };
    const gained = share - this.outset.share;
    const secondsLeft = gained > 0 ? ((1 - share) * (time - this.outset.time)) / gained / 1000 : undefined;
    const solutions = Math.max(this.options.search.solutions, solutionsIn(setting, play));
    // Assembling may have gone on to another round.
    this.hasNews = true;
    return { setting, share, round: length, secondsLeft, solutions, play };
  }
}
