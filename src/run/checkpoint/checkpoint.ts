import { accessSync, constants, existsSync, readdirSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { InputError } from '../../problem/error.js';
import { BUILD } from '../identity.js';
import type { Task } from '../job.js';
import { Pace } from '../pace.js';
import { pack, unpack } from '../packing.js';
import type { Saved, Store } from '../platform.js';
import { systemErrorText } from '../system-error.js';
import { type Entries, readCheckpoint, writeCheckpoint } from './file.js';
import { type LoadedRules, TaskKeys } from './keys.js';

export interface CheckpointOptions extends LoadedRules {
  /** If absent, a file in the user's state folder, which goes when the run is finished. */
  readonly file?: string;
  /** The most that is kept of finished plays and of extracts. */
  readonly bytes: number;
  readonly onNotice?: (message: string) => void;
}

interface Entry extends Saved {
  readonly build?: string;
  /** Of a search over positions: the keys of its own searches. It will not ask for all again, but they go when it does. */
  readonly companions?: readonly string[];
}

/** A run saves after a tenth of its age, within these bounds. */
const SOONEST = { named: 250, unnamed: 1000 };
const LATEST = 30_000;

const stateFolder = (): string => join(process.env.XDG_STATE_HOME || join(homedir(), '.local', 'state'), 'fairymate');

/** Keeps what a run has learnt. Each entry is filed under a digest of its task, so none can serve another task. */
export class Checkpoint implements Store {
  private readonly keys: TaskKeys;
  private readonly began = Date.now();
  private readonly saving = new Pace(0);
  private readonly unsaved = new Map<Task, Saved>();
  private readonly used = new Set<string>();
  private readonly withdrawn = new Set<string>();
  private readonly told = new Set<string>();
  /** The run's first task, after which an unnamed file is named. */
  private first?: Task;
  private named?: string;
  private unnamed?: string;
  private entries: Entries = new Map();
  private spareBytes: number;
  private isDirty = false;
  /** Without answers of an earlier run, no task needs its key until it is saved. */
  private hasEarlier = false;

  constructor(private readonly options: CheckpointOptions) {
    const { file } = options;
    this.spareBytes = options.bytes;
    this.keys = new TaskKeys(options);
    if (file === undefined) return;
    try {
      accessSync(dirname(file), constants.W_OK);
      if (this.load(file)) this.named = file;
      else
        this.tell(
          `${file} is no checkpoint that this version reads; it is left as it is, and the run saves itself in ${stateFolder()}`,
        );
    } catch (error) {
      throw new InputError(`cannot use the checkpoint ${file}: ${systemErrorText(error)}`);
    }
  }

  get isNamed(): boolean {
    return this.options.file !== undefined;
  }

  get takesExtract(): boolean {
    return this.spareBytes > 0;
  }

  recall(task: Task): Saved | undefined {
    if (!this.first) this.begin(task);
    if (!this.hasEarlier) return undefined;
    const { key, mended } = this.keys.of(task).find(({ key }) => this.entries.has(key)) ?? {};
    if (key === undefined) return undefined;
    if (mended) {
      this.tell(
        `The checkpoint ${this.path} has answers from before a mend of ${mended}; they are withdrawn, and searched again`,
      );
      this.withdrawn.add(key);
      return undefined;
    }
    try {
      const { build, extract, companions = [], ...saved } = unpack<Entry>(this.entries.get(key) as Uint8Array);
      if (this.used.size === 0) this.tell(`Carrying on from the checkpoint ${this.path}`);
      for (const own of [key, ...companions]) this.used.add(own);
      // Unlike answers, what a table holds depends on how the search works.
      return build === BUILD && extract ? { ...saved, extract } : saved;
    } catch {
      // Packed by a later Node.js than this one: it is searched again.
      return undefined;
    }
  }

  keep(task: Task, saved: Saved): void {
    if (saved.answers && this.entries.size > 0 && this.used.size + this.withdrawn.size === 0)
      this.tell(
        `The checkpoint ${this.path} belongs to another problem, or to other rules or plug-ins; starting afresh`,
      );
    this.spareBytes -= saved.extract?.byteLength ?? 0;
    this.unsaved.set(task, saved);
    this.isDirty = true;
    const age = Date.now() - this.began;
    const soonest = this.named ? SOONEST.named : SOONEST.unnamed;
    if (age < soonest || !this.saving.isDue) return;
    this.saving.run(() => this.save(), Math.max(soonest, Math.min(age / 10, LATEST)));
  }

  /** Saves an unfinished run, and clears up after a finished one. */
  close(finished: boolean): void {
    if (this.named || !finished) {
      const hasAnswers = [...this.unsaved.values()].some(({ answers }) => answers);
      if (this.isDirty && (this.named || hasAnswers || Date.now() - this.began >= SOONEST.unnamed)) this.save();
      if (!finished && this.used.size > 0 && !this.isDirty)
        this.tell(`Saved in ${this.path}; the same command carries on from there`);
    } else if (this.used.size + this.withdrawn.size > 0) {
      for (const key of [...this.used, ...this.withdrawn]) this.entries.delete(key);
      this.attempt(() =>
        this.entries.size > 0 ? writeCheckpoint(this.path, this.entries) : rmSync(this.path, { force: true }),
      );
    }
  }

  private get path(): string {
    if (this.named) return this.named;
    this.unnamed ??= this.usualPaths()[0];
    return this.unnamed;
  }

  /** Where this release and the earlier ones save a run that names no file. */
  private usualPaths(): string[] {
    return this.keys.of(this.first as Task).map(({ key }) => join(stateFolder(), `${key.slice(0, 24)}.checkpoint`));
  }

  /** With no checkpoint in the folder, as is usual, a short run computes no digest. */
  private begin(task: Task): void {
    this.first = task;
    if (this.named || !existsSync(stateFolder())) return;
    try {
      if (readdirSync(stateFolder()).length === 0) return;
      this.unnamed = this.usualPaths().find((path) => existsSync(path));
      if (this.unnamed) this.load(this.unnamed);
    } catch (error) {
      this.tell(`Cannot read the checkpoints in ${stateFolder()}: ${systemErrorText(error)}`);
    }
  }

  /** False if the file is not ours to write. */
  private load(path: string): boolean {
    const entries = readCheckpoint(path);
    if (entries === 'damaged') this.tell(`The checkpoint ${path} is damaged; starting afresh`);
    if (typeof entries !== 'string') this.entries = entries;
    this.hasEarlier = this.entries.size > 0;
    return entries !== 'foreign';
  }

  private save(): void {
    const recordsLast = [...this.unsaved].sort(([one], [other]) => Number(!!one.positions) - Number(!!other.positions));
    for (const [task, saved] of recordsLast) {
      if (saved.play && this.spareBytes < 0) continue;
      const [{ key }, ...earlier] = this.keys.of(task);
      const packed = pack({ ...saved, build: BUILD, ...(task.positions && { companions: [...this.used] }) });
      for (const other of earlier) this.entries.delete(other.key);
      if (saved.play) this.spareBytes -= packed.length;
      this.entries.set(key, packed);
      this.used.add(key);
    }
    this.unsaved.clear();
    this.isDirty = !this.attempt(() => writeCheckpoint(this.path, this.entries));
  }

  /** A disk that is full must not end a search of days. */
  private attempt(write: () => void): boolean {
    try {
      write();
      return true;
    } catch (error) {
      this.tell(`error: cannot save the checkpoint ${this.path}: ${systemErrorText(error)}; any earlier one is kept`);
      return false;
    }
  }

  private tell(message: string): void {
    if (!this.told.has(message)) this.options.onNotice?.(message);
    this.told.add(message);
  }
}
