import { Bitboard } from '../../board/bitboard.js';
import { capturesIn, movesIn } from './cost-list.js';
import type { Costs } from './costs.js';

/** A side has at most 64 men, and each capture or return adds a leg. */
export const MAX_LEGS = 192;

/**
 * One side's part of a scheme: the journeys of its men, in legs. A leg runs from a place to a capture, or to where the
 * man ends or is taken. That of a man who stands as in the final position ends where it starts.
 */
export class Legs {
  readonly from = new Int32Array(MAX_LEGS);
  readonly end = new Int32Array(MAX_LEGS);
  readonly cost = new Int32Array(MAX_LEGS);
  count = 0;
  /** The moves and the captures that the side has beyond those of the legs. */
  spareMoves = 0;
  spareCaptures = 0;
  /** The captures that the side will make, and that end no leg yet. */
  openCaptures = 0;
  /** The squares that the side's castling needs empty, if it castles. */
  readonly castling = new Bitboard();

  constructor(readonly costs: Costs) {}

  add(from: number, end: number): void {
    this.cost[this.count] = 0;
    this.set(this.count++, from, end);
  }

  removeLast(): void {
    this.pay(-1, this.cost[--this.count]);
  }

  set(leg: number, from: number, end: number): void {
    this.pay(-1, this.cost[leg]);
    this.from[leg] = from;
    this.end[leg] = end;
    this.cost[leg] = this.costs.from(from)[end];
    this.pay(1, this.cost[leg]);
  }

  /** Whether the side could afford to let a leg cost so much. */
  affords(leg: number, cost: number): boolean {
    const now = this.cost[leg];
    return movesIn(cost) - movesIn(now) <= this.spareMoves && capturesIn(cost) - capturesIn(now) <= this.spareCaptures;
  }

  private pay(sign: number, cost: number): void {
    this.spareMoves -= sign * movesIn(cost);
    this.spareCaptures -= sign * capturesIn(cost);
  }
}
