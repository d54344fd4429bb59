import { BLACK, opponentOf, type SideCode, WHITE } from '../../board/man.js';
import { NEVER } from '../model/distances.js';
import { capturesIn, type Ends, movesIn } from './costs.js';
import type { Effort } from './effort.js';
import type { Legs } from './legs.js';

/**
 * Goes through the ways in which the men that an assignment leaves over could be captured. Each must come to some
 * square, and a leg of the other side must make a detour to capture there. In the end every capture has its victim, so
 * no pawn changes its file without one. When the two get there is not asked.
 *
 * Exception: a position in which a pawn may be taken en passant, as it has passed that square already.
 */
export class Meetings {
  constructor(
    private readonly legs: readonly Legs[],
    private readonly ends: Ends,
    private readonly effort: Effort,
    private readonly accepts: () => boolean,
  ) {}

  /** Extends the legs by each way, until one is accepted. The victim with the fewest ways comes first. */
  some(): boolean {
    if (this.effort.spend(1 + this.legs[WHITE].openCaptures + this.legs[BLACK].openCaptures)) return true;
    let [fewest, victim, victimsSide] = [NEVER, -1, WHITE];
    for (let side = WHITE; side <= BLACK; side++) {
      const own = this.legs[side];
      for (let leg = 0; leg < own.count; leg++) {
        if (own.end[leg] !== this.ends.anywhere) continue;
        const ways = this.tryWays(side, leg, fewest);
        if (ways === 0) return false;
        if (ways < fewest || victim < 0) [fewest, victim, victimsSide] = [ways, leg, side];
      }
    }
    return victim < 0 ? this.accepts() : this.tryWays(victimsSide, victim, 0) > 0;
  }

  /** Counts the ways to capture a victim, up to `most`. If that is 0, follows them, and counts the first that is accepted. */
  private tryWays(side: SideCode, victim: number, most: number): number {
    const own = this.legs[side];
    const other = this.legs[opponentOf(side)];
    const { onSquare } = this.ends;
    const journeys = own.costs.from(own.from[victim]);
    let ways = 0;
    for (let leg = 0, count = other.count; leg < count; leg++) {
      const detours = other.costs.detours(other.from[leg], other.end[leg]);
      const moves = movesIn(other.cost[leg]) + other.spareMoves;
      const captures = capturesIn(other.cost[leg]) + other.spareCaptures;
      for (let index = 0; index < detours.length && movesIn(detours[index + 1]) <= moves; index += 2) {
        const place = detours[index];
        if (capturesIn(detours[index + 1]) >= captures || !own.affords(victim, journeys[onSquare + (place & 63)]))
          continue;
        if (most === 0 ? this.follow(own, victim, other, leg, place) : ++ways === most) return Math.max(ways, 1);
      }
    }
    return ways;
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
