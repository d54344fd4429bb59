import { FIRST_FREE_CELL, Position } from '../../board/position.js';
import { failsBelow, hintOf, knowledge, type PositionTable } from '../table.js';

/** The questions that the enumerator puts to the position table start here. */
const FIRST_QUESTION = 1 << 21;
/** Each step takes two cells. */
const MAX_DEPTH = 90;
/** Below this depth the branches are too small to be worth keeping other threads away. */
const CLAIMED_DEPTH = 12;
/** Enough to outlast most positions in a full table. */
const NO_TARGET = knowledge(30, 0);
const CLAIMED = knowledge(1, 0, 1);

/** What became of a branch when enumeration was cut short: it was finished, or left with or without targets so far. */
export type BranchState = 'finished' | 'fruitful' | 'begun';

/**
 * The enumerator's way down its tree. As a key to the position table, it remembers for all threads the branches that
 * hold no target, and those that one is working on. For this enumerator it remembers where it left off.
 * A branch is known by its number alone, so the tree must be the same for every thread: no constraint may depend on
 * the time, the table, or what was enumerated before.
 */
export class BranchMemo {
  /** The number of the branch taken at each depth. */
  private readonly steps: number[] = [];
  /** No board: its cells hold the same, for the sake of their key. */
  private readonly path = new Position();
  private readonly question: number;
  private readonly outcomes = new Map<string, BranchState>();
  /** The depth down to which the present branches were begun before. */
  private resumed = 0;

  /** The tree depends on nothing but the setting and the moves of each side. */
  constructor(
    private readonly table: PositionTable,
    moves: readonly number[],
  ) {
    this.question = FIRST_QUESTION + (moves[0] << 10) + moves[1];
  }

  /** Takes a branch, whose number has up to 22 bits, and tells what became of it before. */
  enter(branch: number): BranchState | undefined {
    const depth = this.steps.push(branch);
    if (depth <= MAX_DEPTH) {
      this.path.remember(FIRST_FREE_CELL + 2 * depth, 1 + (branch & 2047));
      this.path.remember(FIRST_FREE_CELL + 2 * depth + 1, 1 + (branch >> 11));
    }
    const outcome = this.resumed === depth - 1 ? this.outcomes.get(this.steps.join()) : undefined;
    if (outcome) this.resumed = depth;
    return failsBelow(this.known) === failsBelow(NO_TARGET) ? 'finished' : outcome;
  }

  leave(): void {
    this.steps.pop();
    const depth = this.steps.length;
    if (depth < MAX_DEPTH) this.path.rewind(2 * depth);
    this.resumed = Math.min(this.resumed, depth);
  }

  /** Says that this thread enumerates the branch. False if one has said so before. */
  claim(): boolean {
    if (this.steps.length > CLAIMED_DEPTH || !this.table.isShared) return true;
    if (hintOf(this.known) !== 0) return false;
    this.table.store(this.path, this.question, CLAIMED);
    return true;
  }

  noteNoTarget(): void {
    if (this.steps.length <= MAX_DEPTH) this.table.store(this.path, this.question, NO_TARGET);
  }

  /** Of a branch that leaves from here. */
  note(branch: number, outcome: BranchState): void {
    this.outcomes.set([...this.steps, branch].join(), outcome);
  }

  private get known(): number {
    return this.steps.length > MAX_DEPTH ? 0 : this.table.probe(this.path, this.question);
  }
}
