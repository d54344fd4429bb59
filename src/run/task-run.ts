import { type Branch, isCutShort, type Play, type StopReason } from '../problem/play.js';
import type { Setting } from '../problem/problem.js';
import type { Answers } from '../search/division.js';
import type { Room } from '../search/room.js';
import { DividedSearch } from '../search/units.js';
import type { Fault } from '../verdict/verdict.js';
import { breathe } from './breathe.js';
import { accepted, type Executor, POLL_EVERY, type Task, within } from './job.js';
import type { RunOptions } from './options.js';
import { noPlay, shortened, solutionsIn } from './partial-play.js';
import type { Platform } from './platform.js';
import { Schedule, type SearchProgress, SLICE } from './schedule.js';
import { countSolutions } from './solution-count.js';
import { isOnePart, type Listener, Stream } from './stream.js';

/** In milliseconds: how long a search stays undivided where units would gain no speed. */
const UNDIVIDED_ALONE = 30_000;
/** How long a problem of a batch keeps to one thread. The more threads, the more dividing costs. */
const WHOLE_TRY = { least: 1000, perThread: 250, most: 30_000 };
/** How long a stopped job has to report what it found, and a stopped search to turn its table into answers. */
const GRACE = 200;
/** A search of fewer milliseconds is not worth a place in a checkpoint. */
const TRIFLE = { alone: 3, amongPositions: 250 };
/** What a search prepares, before it answers any unit, can take longer than a run. This many entries carry that on. */
const EXTRACTED_ENTRIES = 2 ** 17;
/** What is left of a play that is cut short. */
const SHORTENED_BYTES = 2 ** 22;
/** A larger play takes longer to save than to build again from its answers. */
const LARGEST_SAVED_PLAY = 2 ** 24;

export type FaultFinder = (setting: Setting, play: Play) => readonly Fault[];

export interface SearcherOptions {
  /** Judges a search that is still running, for its progress. */
  readonly findFaults?: FaultFinder;
  /** Is given all the play in parts, as it is found. The search then keeps only its first lines. */
  readonly onFound?: Listener;
  /** Settles when `onFound` no longer waits for earlier problems. A search that takes long waits for that first. */
  readonly turn?: Promise<unknown>;
  /** Nobody will print the play, so all but its first lines are only counted. */
  readonly countsOnly?: boolean;
}

interface TaskOptions extends SearcherOptions, Pick<RunOptions, 'signal' | 'onProgress'> {
  readonly taskId: string;
  /** The time allowed. Waiting for its turn does not count. */
  readonly milliseconds: number;
  readonly room: Room;
  /** The run is a search over positions, whose record tells what came of this one. */
  readonly isRecorded: boolean;
}

/** One task on its way through a runner. */
export class TaskRun {
  /** In milliseconds. */
  spent = 0;
  private readonly stream?: Stream;
  private readonly answers: Answers;
  private readonly extract?: Int32Array;
  /** The best that is known. */
  private play = noPlay('cancelled');
  private isSaved = false;
  private isTried = false;
  private search?: DividedSearch;
  private deadline = Number.POSITIVE_INFINITY;
  private readonly isStopped = () => this.stopReason !== undefined;

  constructor(
    private readonly task: Task,
    private readonly platform: Platform,
    private readonly options: TaskOptions,
  ) {
    const saved = options.signal?.aborted ? undefined : platform.store?.recall(task);
    this.stream = options.onFound && new Stream(task.setting, options.onFound, this.isStopped);
    this.answers = saved?.answers ?? new Map();
    this.extract = saved?.extract;
    if (saved?.play) [this.play, this.isSaved] = [saved.play, true];
  }

  get needsSearch(): boolean {
    const hasTime = this.spent < this.options.milliseconds || this.answers.size > 0 || this.isTried;
    return isCutShort(this.play) && hasTime && !this.options.signal?.aborted;
  }

  get isFresh(): boolean {
    return this.needsSearch && this.answers.size === 0;
  }

  /** The memory that its play takes from the other settings of its problem. */
  get keptBytes(): number {
    const { used } = this.options.room;
    return this.play.stopped ? Math.min(used, SHORTENED_BYTES) : used;
  }

  /** Gives the whole task to another thread, for a while. */
  async tryOn(executor: Executor): Promise<void> {
    const { task, options } = this;
    const { least, perThread, most } = WHOLE_TRY;
    const milliseconds = Math.min(options.milliseconds, most, Math.max(least, perThread * executor.size));
    const job = new AbortController();
    const watch = setInterval(() => options.signal?.aborted && job.abort(), SLICE);
    const givenUp = new Promise<undefined>((resolve) => {
      job.signal.onabort = () => setTimeout(() => resolve(undefined), GRACE);
    });
    const report = await Promise.race([executor.run({ task, milliseconds }, job.signal), givenUp]).finally(() =>
      clearInterval(watch),
    );
    this.isTried = true;
    this.spent += report?.milliseconds ?? 0;
    this.play = (report && accepted(report).play) ?? this.play;
  }

  /** Searches on the calling thread, and after its first try on all others too. */
  async searchHere(): Promise<void> {
    const { task, platform, options, answers } = this;
    const { setting, plain, enough } = task;
    const { onFound, countsOnly, room, taskId } = options;
    if (options.signal?.aborted) return;
    const start = Date.now();
    this.deadline = start + options.milliseconds - this.spent;
    const count = onFound || countsOnly ? (lines: readonly Branch[]) => countSolutions(setting, lines) : undefined;
    const table = platform.tableFor(taskId);
    if (this.extract) table.restore(this.extract);
    const search = new DividedSearch(setting, {
      ...{ plain, enough, room, count, streams: !!onFound, pollEvery: POLL_EVERY },
      catalogue: platform.catalogue,
      table,
    });
    this.search = search;
    try {
      const isOver = answers.size === 0 && !this.isTried && (await this.searchUndivided(search));
      const play = isOver ? search.assemble() : await this.searchInUnits(search);
      if (isCutShort(play)) {
        const extract = platform.store?.takesExtract ? table.extract(EXTRACTED_ENTRIES) : undefined;
        platform.store?.keep(task, { answers, extract });
      }
      const isBetter = !isCutShort(play) || this.stream || search.solutions >= solutionsIn(setting, this.play);
      this.play = isBetter ? play : { ...this.play, stopped: play.stopped };
    } finally {
      this.spent += Date.now() - start;
    }
  }

  /** Saves the play, passes on what is left of it, and cuts it down if it is incomplete. */
  async finish(): Promise<Play> {
    const { task, platform, options, stream, search, play } = this;
    const trifle = options.isRecorded ? TRIFLE.amongPositions : TRIFLE.alone;
    const isWorthSaving = !this.isSaved && this.spent > trifle && options.room.used < LARGEST_SAVED_PLAY;
    if (isWorthSaving && !isCutShort(play) && play.total === undefined) platform.store?.keep(task, { play });
    const rest = stream && (search ? search.take(true) : play);
    const takesLong = rest && !isOnePart(task.setting, rest);
    if (takesLong) await options.turn;
    const start = Date.now();
    this.deadline = start + options.milliseconds - this.spent;
    await stream?.send(rest);
    if (takesLong) this.spent += Date.now() - start;
    if (!isCutShort(play) && !stream?.isCut) return play;
    const stopped = search && play.stopped === 'memory' ? 'memory' : (this.stopReason ?? 'time');
    this.play = shortened(task.setting, { ...play, stopped });
    return this.play;
  }

  private get stopReason(): StopReason | undefined {
    if (this.options.signal?.aborted) return 'cancelled';
    return Date.now() >= this.deadline ? 'time' : undefined;
  }

  /** Says whether the search is over. */
  private async searchUndivided(search: DividedSearch): Promise<boolean> {
    const { others, store, firstTry } = this.platform;
    const needsUnits = others || store?.isNamed || this.options.onProgress;
    const end = Math.min(this.deadline, Date.now() + (needsUnits ? firstTry : UNDIVIDED_ALONE));
    for (let slice = firstTry; !search.advance(within(Math.min(slice, end - Date.now()))); slice = SLICE) {
      await this.stream?.send(search.take(false));
      await breathe();
      if (Date.now() >= end || this.isStopped()) return false;
    }
    return true;
  }

  private async searchInUnits(search: DividedSearch): Promise<Play> {
    const { task, answers, isStopped, options } = this;
    const { store, others } = this.platform;
    const onProgress = (progress: SearchProgress) =>
      options.onProgress?.({ ...progress, faults: options.findFaults?.(task.setting, progress.play) ?? [] });
    const schedule = new Schedule(task, {
      ...{ search, answers, isStopped, others, taskId: options.taskId },
      onProgress: options.onProgress && onProgress,
      onNews: () => {
        store?.keep(task, { answers });
        return this.stream?.send(search.take(false));
      },
    });
    await schedule.run();
    if (store && isStopped()) schedule.gather(Math.min(GRACE, options.milliseconds / 5));
    return schedule.play();
  }
}
