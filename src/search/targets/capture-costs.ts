import { bitboards, EVERYWHERE, NOWHERE } from '../../board/bitboard.js';
import { colourOf, NEUTRAL } from '../../board/man.js';
import { NEVER } from '../model/distances.js';
import { type CostMaps, FAR, ringAt } from './cost-maps.js';
import { MAX_MEN, type PartialTarget } from './partial-target.js';
import { FREE, STILL } from './requirement.js';

/**
 * What it costs the men of a partial target to be captured. The victim has to go where a capturer can be by then, and
 * from where that one still gets to his own place. Each move captures at most one man, and the later it comes the more
 * squares there are, so `count` captures cost no less than if they were the last `count` moves.
 */
export class CaptureCosts {
  /** By the moves that are still to follow it: the squares on which a move could capture. */
  private readonly captureSquares = bitboards(MAX_MEN);

  constructor(
    private readonly partial: PartialTarget,
    private readonly costTables: CostMaps,
    /** By man: the most moves that he can make. */
    private readonly ranges: Int32Array,
  ) {}

  /**
   * Finds the squares on which the last so many moves could capture a man. They serve his whole side, unless he is
   * neutral.
   */
  survey(victim: number, count: number): void {
    const { partial, costTables, captureSquares } = this;
    const colour = colourOf(partial.men[victim]);
    const moves = partial.capturesOf(colour);
    for (let later = 0; later < count; later++)
      captureSquares[later].copy(costTables.opensEnPassant ? EVERYWHERE : NOWHERE);
    for (let man = 0; man < partial.men.length; man++) {
      const isNeutral = colourOf(partial.men[man]) === NEUTRAL;
      if (man === victim || (!isNeutral && colourOf(partial.men[man]) === colour)) continue;
      const costMap = partial.costMaps[man];
      const requirement = partial.finalRequirement(man);
      if (requirement === STILL) continue;
      const onWay = costTables.captureRings(costMap, requirement)[ringAt(this.ranges[man])];
      if (onWay.isEmpty()) continue;
      const inTime = costTables.captureRings(costMap, FREE);
      for (let later = 0; later < count; later++) {
        // A neutral gets on by the victim's moves too.
        const ring = ringAt(isNeutral && colour !== NEUTRAL ? FAR : moves - later);
        captureSquares[later].orBoth(onWay, inTime[ring]);
      }
    }
  }

  /** The moves that a man makes, known to be at least so many, if he is captured with `later` moves to follow. */
  costOf(man: number, later: number, atLeast: number): number {
    const victimRings = this.costTables.victimRings(this.partial.costMaps[man], this.partial.requirements[man]);
    const squares = this.captureSquares[later];
    if (!victimRings[FAR].meets(squares)) return NEVER;
    let moves = atLeast;
    while (!victimRings[moves].meets(squares)) moves++;
    return moves;
  }
}
