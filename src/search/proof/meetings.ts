import { Bitboard, type Squares } from '../../board/bitboard.js';
import { BLACK, opponentOf, type SideCode, WHITE } from '../../board/man.js';
import { NEVER } from '../model/distances.js';
import { capturesIn, movesIn } from './cost-list.js';
import type { Ends } from './costs.js';
import type { Effort } from './effort.js';
import type { Legs } from './legs.js';

/** Where a man who is left over could afford to be captured. */
const meetingSquares = ({ costs, from, spareMoves, spareCaptures }: Legs, leg: number): Squares =>
  costs.meetings(from[leg]).squaresWithin(spareMoves, spareCaptures);

/** Where a leg could afford to capture on its way. */
const captureSquares = ({ costs, from, end, cost, spareMoves, spareCaptures }: Legs, leg: number): Squares =>
  costs
    .detours(from[leg], end[leg])
    .squaresWithin(movesIn(cost[leg]) + spareMoves, capturesIn(cost[leg]) + spareCaptures - 1);

/**
 * Goes through the ways in which the men that an assignment leaves over could be captured. Each must come to some
 * square, and a leg of the other side must make a detour to capture there. In the end every capture has its victim, so
 * no pawn changes its file without one. When the two get there is not asked.
 *
 * Exception: a position in which a pawn may be taken en passant, as it has passed that square already.
 */
export class Meetings {
  private readonly capturers: Squares[] = [];
  private readonly common = new Bitboard();

  constructor(
    private readonly legs: readonly Legs[],
    private readonly ends: Ends,
    private readonly effort: Effort,
    private readonly accepts: () => boolean,
  ) {}

  /** Extends the legs by each way, until one is accepted. The victim with the fewest ways comes first. */
  some(): boolean {
    if (this.effort.spend(1 + this.legs[WHITE].openCaptures + this.legs[BLACK].openCaptures)) return true;
    let fewest = NEVER;
    let victim = -1;
    let victimsSide = WHITE;
    for (let side = WHITE; side <= BLACK; side++) {
      const own = this.legs[side];
      let capturers = -1;
      for (let leg = 0; leg < own.count; leg++) {
        if (own.end[leg] !== this.ends.anywhere) continue;
        if (capturers < 0) capturers = this.listCapturers(this.legs[opponentOf(side)]);
        const ways = this.countWays(meetingSquares(own, leg), capturers);
        if (ways === 0) return false;
        if (ways >= fewest && victim >= 0) continue;
        fewest = ways;
        victim = leg;
        victimsSide = side;
      }
    }
    return victim < 0 ? this.accepts() : this.tryWays(victimsSide, victim);
  }

  /** Notes where each leg that can afford a capture could make it, and returns how many there are. */
  private listCapturers(legs: Legs): number {
    let count = 0;
    for (let leg = 0; leg < legs.count; leg++) {
      const squares = captureSquares(legs, leg);
      if (!squares.isEmpty()) this.capturers[count++] = squares;
    }
    return count;
  }

  private countWays(squares: Squares, capturers: number): number {
    let ways = 0;
    for (let index = 0; index < capturers; index++) ways += this.common.both(squares, this.capturers[index]).count();
    return ways;
  }

  /** Follows the ways to capture a victim, until one is accepted. */
  private tryWays(side: SideCode, victim: number): boolean {
    const own = this.legs[side];
    const other = this.legs[opponentOf(side)];
    const squares = meetingSquares(own, victim);
    for (let leg = 0, count = other.count; leg < count; leg++) {
      if (!squares.meets(captureSquares(other, leg))) continue;
      const { places, costs } = other.costs.detours(other.from[leg], other.end[leg]);
      const moves = movesIn(other.cost[leg]) + other.spareMoves;
      const captures = capturesIn(other.cost[leg]) + other.spareCaptures;
      for (let index = 0; index < places.length && movesIn(costs[index]) <= moves; index++) {
        if (capturesIn(costs[index]) >= captures || !squares.has(places[index] & 63)) continue;
        if (this.follow(own, victim, other, leg, places[index])) return true;
      }
    }
    return false;
  }

  private follow(own: Legs, victim: number, other: Legs, leg: number, place: number): boolean {
    const { ends } = this;
    const from = other.from[leg];
    own.set(victim, own.from[victim], ends.onSquare + (place & 63));
    other.set(leg, place, other.end[leg]);
    other.add(from, ends.byCapture + place);
    other.spareCaptures--;
    other.openCaptures--;
    if (this.some()) return true;
    other.openCaptures++;
    other.spareCaptures++;
    other.removeLast();
    other.set(leg, from, other.end[leg]);
    own.set(victim, own.from[victim], ends.anywhere);
    return false;
  }
}
