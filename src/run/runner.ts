import { availableParallelism } from 'node:os';
import { InputError } from '../problem/error.js';
import type { Play } from '../problem/play.js';
import type { Setting } from '../problem/problem.js';
import type { Catalogue } from '../rules/rule.js';
import type { Answer } from '../search/division.js';
import { DEFAULT_MEMORY } from '../search/table.js';
import type { Fault } from '../verdict/verdict.js';
import type { Search } from '../verdict/verify.js';
import { budgetOf, OWN_TABLE_BYTES } from './budget.js';
import { Checkpoint } from './checkpoint.js';
import { Crew } from './crew.js';
import { pluginDigest, taskDigest } from './identity.js';
import { breathe, type Guard, Inline } from './inline.js';
import { accepted, type Task } from './job.js';
import type { RunOptions } from './options.js';
import { isCutShort, noPlay, shortened, solutionsIn } from './partial-play.js';
import { loadCatalogue } from './plugins.js';
import { type Progress, searchInUnits } from './schedule.js';

/** In milliseconds: how long a search is tried whole, as a rule and where dividing it would gain no speed. */
const FIRST_TRY = 150;
/** Where Ctrl-C can break it off, it lasts as long as the JIT compiler keeps a second core busy. */
const GUARDED_TRY = 500;
const PATIENT_TRY = 30_000;
/** After so many searches a run is taken for a batch, which must not keep its checkpoint waiting. */
const PATIENT_SEARCHES = 12;
/** A search of fewer milliseconds is not worth a thread, nor a place in a checkpoint. */
const TRIFLE = 3;
const BREATH = 50;

export type FaultFinder = (setting: Setting, play: Play) => readonly Fault[];

/** A task on its way, with its time in milliseconds. Waiting for its turn does not count. */
interface Errand {
  readonly task: Task;
  readonly taskId: string;
  readonly findFaults?: FaultFinder;
  readonly allowed: number;
  spent: number;
}

const millisecondsOf = (seconds = Number.POSITIVE_INFINITY): number => 1000 * seconds;

/**
 * Runs the searches of one command. Each is first tried whole, so that a small problem pays for nothing. One that
 * takes longer waits its turn, and then has every thread for its units.
 */
export class Runner {
  readonly catalogue: Catalogue;
  readonly mostListed: number;
  private readonly options: RunOptions;
  private readonly digests: readonly string[];
  private readonly inline: Inline;
  /** Absent if everything happens on the main thread. */
  private readonly crew?: Crew;
  private readonly hasGuard: boolean;
  private readonly isPatient: boolean;
  private readonly checkpoint?: Checkpoint;
  private readonly searches = { begun: 0, running: 0, unfinished: 0, milliseconds: 0 };
  /** Tells this run's tasks from those that a worker has from other runs. */
  private readonly name = `${Date.now()}${Math.random()}`;
  private turn: Promise<unknown> = Promise.resolve();
  private lastBreath = Date.now();

  private constructor(catalogue: Catalogue, options: RunOptions, guard?: Guard) {
    const { memory = DEFAULT_MEMORY, threads = availableParallelism(), plugins = [], checkpoint, onNotice } = options;
    if (!(memory >= 0 && Number.isInteger(threads) && threads > 0)) throw new RangeError('bad memory or threads');
    if (options.catalogue && (plugins.length > 0 || checkpoint || options.redis)) {
      throw new InputError(
        'a catalogue cannot be combined with plugins, a checkpoint or Redis; give its rules as plugins',
      );
    }
    const budget = budgetOf(memory, options.catalogue ? 1 : threads);
    const isAlone = options.catalogue || (guard && budget.threads === 1 && !options.redis);
    this.catalogue = catalogue;
    this.mostListed = budget.mostListed;
    this.options = options;
    this.digests = plugins.map(pluginDigest);
    this.inline = new Inline(catalogue, Math.min(budget.tableBytes, isAlone ? memory : OWN_TABLE_BYTES), guard);
    this.crew = isAlone ? undefined : new Crew(budget, this.digests, options, guard && catalogue);
    this.hasGuard = guard !== undefined;
    this.isPatient = !this.crew && !options.onProgress && typeof checkpoint !== 'string';
    if (!checkpoint) return;
    const file = checkpoint === true ? undefined : checkpoint;
    const digestOf = (task: Task) => taskDigest(task, this.digests);
    this.checkpoint = new Checkpoint({ file, bytes: budget.checkpointBytes, digestOf, onNotice });
  }

  /** A guard says that the main thread is free to search: with one thread, the run then starts no other. */
  static async open(options: RunOptions, guard?: Guard): Promise<Runner> {
    const runner = new Runner(options.catalogue ?? (await loadCatalogue(options.plugins)), options, guard);
    if (options.redis) await runner.crew?.hire();
    return runner;
  }

  get cancelled(): boolean {
    return this.options.signal?.aborted ?? false;
  }

  /** How many problems of a batch are worth working on at once. */
  get width(): number {
    const { begun, milliseconds } = this.searches;
    const paysForThreads = milliseconds > FIRST_TRY && milliseconds > TRIFLE * begun;
    return this.crew && paysForThreads ? 4 * this.crew.size : 1;
  }

  /** A search for the settings of one problem, which share its time. */
  searcher(findFaults?: FaultFinder): Search {
    const { searches, options } = this;
    let left = millisecondsOf(options.maxTime);
    return async (setting, { enough }) => {
      const task = { setting, enough, plain: options.plain };
      const taskId = `${this.name}-${searches.begun}`;
      const errand = {
        task,
        taskId,
        findFaults,
        allowed: Math.min(left, millisecondsOf(setting.options.maxTime)),
        spent: 0,
      };
      searches.begun++;
      searches.running++;
      try {
        const play = await this.search(errand);
        if (!isCutShort(play)) {
          if (errand.spent > TRIFLE) this.checkpoint?.keep(task, { play });
          return play;
        }
        searches.unfinished++;
        return shortened(setting, play);
      } catch (error) {
        if (!(error instanceof InputError)) searches.unfinished++;
        throw error;
      } finally {
        searches.running--;
        searches.milliseconds += errand.spent;
        left -= errand.spent;
      }
    };
  }

  async close(): Promise<void> {
    this.checkpoint?.close(this.searches.unfinished === 0 && !this.cancelled);
    await this.crew?.close();
  }

  private async search(errand: Errand): Promise<Play> {
    if (Date.now() - this.lastBreath > BREATH || this.width > 1) {
      await breathe();
      this.lastBreath = Date.now();
    }
    if (this.cancelled) return noPlay('cancelled');
    const saved = this.checkpoint?.recall(errand.task);
    if (saved?.play) return saved.play;
    this.checkpoint?.saveIfDue();
    const tried = saved || errand.allowed <= 0 ? noPlay('time') : await this.tryWhole(errand);
    if (!isCutShort(tried)) return tried;
    const divided = this.turn.then(() => this.divide(errand, saved?.answers ?? new Map()));
    this.turn = divided.catch(() => {});
    const play = await divided;
    const { setting } = errand.task;
    return solutionsIn(setting, tried) > solutionsIn(setting, play) && isCutShort(play)
      ? { ...tried, stopped: play.stopped }
      : play;
  }

  private async tryWhole(errand: Errand): Promise<Play> {
    const { task, allowed } = errand;
    const isGuarded = this.hasGuard && this.searches.begun <= PATIENT_SEARCHES;
    const patience = this.checkpoint ? PATIENT_TRY : allowed;
    const limit = isGuarded ? (this.isPatient ? patience : GUARDED_TRY) : FIRST_TRY;
    const report =
      this.crew && this.searches.running > 1
        ? await this.crew.tryWhole(task, allowed)
        : this.inline.attempt(task, Math.min(allowed, limit), isGuarded, this.crew?.table.of(errand.taskId));
    errand.spent += report.milliseconds;
    return accepted(report).play ?? noPlay('cancelled');
  }

  private async divide(errand: Errand, answers: Map<string, Answer>): Promise<Play> {
    const { catalogue, checkpoint, options } = this;
    const { task, findFaults } = errand;
    if (answers.size === 0 && (this.cancelled || errand.spent >= errand.allowed))
      return noPlay(this.cancelled ? 'cancelled' : 'time');
    const start = Date.now();
    const deadline = start + errand.allowed - errand.spent;
    const stopping = new AbortController();
    const review = () => (this.cancelled || Date.now() > deadline) && stopping.abort();
    const watch = setInterval(review, BREATH);
    const onProgress = (progress: Progress) =>
      options.onProgress?.({ ...progress, faults: findFaults?.(task.setting, progress.play) ?? [] });
    const onAnswers = () => {
      checkpoint?.keep(task, { answers });
      checkpoint?.saveIfDue();
      review();
    };
    this.inline.deadline = deadline;
    checkpoint?.noteFreshStart();
    try {
      const play = await searchInUnits(task, {
        catalogue,
        executor: (await this.crew?.hire()) ?? this.inline,
        taskId: errand.taskId,
        answers,
        signal: stopping.signal,
        onProgress: options.onProgress && onProgress,
        onAnswers,
      });
      return play.stopped === 'cancelled' && !this.cancelled ? { ...play, stopped: 'time' } : play;
    } finally {
      clearInterval(watch);
      errand.spent += Date.now() - start;
    }
  }
}
