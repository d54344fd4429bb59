import { FIRST_FREE_CELL, Position } from '../../board/position.js';
import { failsBelow, hintOf, knowledge, type PositionTable } from '../table.js';

/** The questions that the painter puts to the position table start here. */
const FIRST_QUESTION = 1 << 21;
const MAX_DEPTH = 40;
/** Below this depth the branches are too small to be worth keeping other threads away. */
const CLAIMED_DEPTH = 8;
/** Enough to outlast most positions in a full table. */
const BARREN = knowledge(30, 0);
const CLAIMED = knowledge(1, 0, 1);

/**
 * The painter's way down his tree, as a key to the position table. It remembers the branches that hold no picture, so
 * that neither a second attempt nor another thread paints them again, and those that some thread is painting now.
 */
export class Trail {
  /** No board: its cells hold the branch taken at each depth. */
  private readonly path = new Position();
  private readonly table: PositionTable;
  private readonly question: number;
  private depth = 0;

  /** The tree depends on nothing but the setting and the moves of each side. */
  constructor(table: PositionTable, moves: readonly number[]) {
    this.table = table;
    this.question = FIRST_QUESTION + (moves[0] << 10) + moves[1];
  }

  enter(branch: number): void {
    if (++this.depth > MAX_DEPTH) return;
    const cell = FIRST_FREE_CELL + 2 * this.depth;
    this.path.remember(cell, 1 + (branch & 2047));
    this.path.remember(cell + 1, 1 + (branch >> 11));
  }

  leave(): void {
    if (this.depth-- <= MAX_DEPTH) this.path.rewind(2 * this.depth);
  }

  get isBarren(): boolean {
    return failsBelow(this.known) === failsBelow(BARREN);
  }

  /** Says that this thread paints the branch. False if one has said so before. */
  claim(): boolean {
    if (this.depth > CLAIMED_DEPTH || !this.table.isShared) return true;
    if (hintOf(this.known) !== 0) return false;
    this.table.store(this.path, this.question, CLAIMED);
    return true;
  }

  noteBarren(): void {
    if (this.depth <= MAX_DEPTH) this.table.store(this.path, this.question, BARREN);
  }

  private get known(): number {
    return this.depth > MAX_DEPTH ? 0 : this.table.probe(this.path, this.question);
  }
}
