import { PositionTable, sharedMemory } from '../search/table.js';

/** A worker that serves several runs goes back and forth between their tasks. */
const TASKS_REMEMBERED = 16;

/**
 * The position table of a process's threads, cleared for each new task. A thread may then still be storing for an old
 * one, so each task has a salt that parts its entries from the others'.
 */
export class SharedTable {
  readonly memory: SharedArrayBuffer;
  private readonly salts = new Map<string, number>();
  private lastSalt = 0;

  constructor(bytes: number) {
    this.memory = sharedMemory(bytes);
  }

  /** As this thread sees it. */
  of(taskId: string): PositionTable {
    return new PositionTable(this.memory, this.saltOf(taskId));
  }

  saltOf(taskId: string): number {
    const known = this.salts.get(taskId);
    if (known) return known;
    const [oldest] = this.salts.keys();
    if (this.salts.size === TASKS_REMEMBERED) this.salts.delete(oldest);
    this.salts.set(taskId, ++this.lastSalt);
    new PositionTable(this.memory).clear();
    return this.lastSalt;
  }
}
