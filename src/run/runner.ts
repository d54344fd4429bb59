import { InputError } from '../problem/error.js';
import { isCutShort, type Play } from '../problem/play.js';
import type { Setting } from '../problem/problem.js';
import type { Catalogue } from '../rules/condition.js';
import type { Answers } from '../search/division.js';
import { Room } from '../search/room.js';
import type { Search } from '../verdict/verify.js';
import { breathe } from './breathe.js';
import type { RunOptions } from './options.js';
import type { Platform } from './platform.js';
import { type SearcherOptions, TaskRun } from './task-run.js';

/** In milliseconds. A batch is spread over threads once it has taken this long, unless its searches are trifles. */
const WORTH_THREADS = 150;
const TRIFLE = 3;
const BREATH = 50;

const millisecondsOf = (seconds = Number.POSITIVE_INFINITY): number => 1000 * seconds;

/**
 * Runs the searches of a command, of a call to the library, or of the page. The calling thread begins each, so that a
 * small problem pays for nothing, and other threads join in once it has had its first try. While it is busy with one
 * search, any other has its first try on another thread, and then waits its turn.
 */
export class Runner {
  readonly catalogue: Catalogue;
  readonly mostListed: number;
  private readonly searches = { begun: 0, running: 0, unfinished: 0, milliseconds: 0 };
  /** Tells this run's tasks from those that a worker has from other runs. */
  private readonly name = `${Date.now()}${Math.random()}`;
  private jobs: () => number;
  private turn: Promise<unknown> = Promise.resolve();
  private isRecorded = false;
  private lastBreath = Date.now();

  constructor(
    private readonly platform: Platform,
    readonly options: RunOptions,
  ) {
    this.catalogue = platform.catalogue;
    this.mostListed = platform.budget.mostListed;
    this.jobs = () => platform.budget.threads;
  }

  get cancelled(): boolean {
    return this.options.signal?.aborted ?? false;
  }

  /** How many problems of a batch are worth working on at once. */
  get width(): number {
    const { begun, milliseconds } = this.searches;
    const paysForThreads = milliseconds > WORTH_THREADS && milliseconds > TRIFLE * begun;
    return this.platform.others && paysForThreads ? 4 * this.jobs() : 1;
  }

  /** A search for the settings of one problem, which share its time and its memory. */
  searcher(wishes: SearcherOptions = {}): Search & { readonly millisecondsLeft: () => number } {
    const { searches, options, platform } = this;
    let left = millisecondsOf(options.maxTime);
    let keptBytes = 0;
    const roomOf = () => Math.min(platform.budget.playBytes, platform.heapBytes?.() ?? Infinity) - keptBytes;
    const search: Search = async (setting, { enough }) => {
      const run = new TaskRun({ setting, enough, plain: options.plain }, platform, {
        ...options,
        ...wishes,
        taskId: `${this.name}-${searches.begun++}`,
        milliseconds: Math.min(left, millisecondsOf(setting.options.maxTime)),
        room: new Room(roomOf),
        isRecorded: this.isRecorded,
      });
      searches.running++;
      try {
        const play = await this.search(run, wishes.turn);
        if (isCutShort(play)) searches.unfinished++;
        return play;
      } catch (error) {
        if (!(error instanceof InputError)) searches.unfinished++;
        throw error;
      } finally {
        searches.running--;
        searches.milliseconds += run.spent;
        left -= run.spent;
        keptBytes += run.keptBytes;
      }
    };
    return Object.assign(search, { millisecondsLeft: () => left });
  }

  /** The answers that the checkpoint has of a search over many positions. `keep` is to be called when they change. */
  record(setting: Setting, positions: string): { readonly answers: Answers; keep(): void } {
    const { store } = this.platform;
    const task = { setting, positions, plain: this.options.plain };
    const answers: Answers = store?.recall(task)?.answers ?? new Map();
    this.isRecorded = true;
    return { answers, keep: () => store?.keep(task, { answers }) };
  }

  /** It saves before it first waits, so a process that is about to end can call it too. */
  async close(isAtEnd = true): Promise<void> {
    await this.platform.close?.(isAtEnd && this.searches.unfinished === 0 && !this.cancelled);
  }

  private async search(run: TaskRun, listenersTurn?: Promise<unknown>): Promise<Play> {
    const { others, budget } = this.platform;
    if (Date.now() - this.lastBreath > BREATH || this.width > 1) {
      await breathe();
      this.lastBreath = Date.now();
    }
    if (run.isFresh && others && this.searches.running > 1) {
      const executor = await others();
      this.jobs = () => Math.max(executor.size, budget.threads);
      await run.tryOn(executor);
    }
    if (!run.needsSearch) return run.finish();
    // Else it could hold the threads while it waits for a problem that needs them.
    await listenersTurn;
    const play = this.turn.then(() => run.searchHere()).then(() => run.finish());
    this.turn = play.catch(() => {});
    return play;
  }
}
