import { bitboards } from '../../board/bitboard.js';
import { colourOf, NEUTRAL } from '../../board/man.js';
import { NEVER } from '../bounds/journey.js';
import { type Distances, FAR, ringAt } from './distances.js';
import { FREE, STILL } from './fate.js';
import { MAX_MEN, type Sketch } from './sketch.js';

/**
 * What it costs the men of a sketch to be captured. The victim has to go where a capturer can be by then, and from
 * where that one still gets to his own place. Each move captures at most one man, and the later it comes the more
 * squares there are, so `count` captures cost no less than if they were the last `count` moves.
 */
export class Hunt {
  /** By the moves that are still to follow it: the squares on which a move could capture. */
  private readonly grounds = bitboards(MAX_MEN);
  private readonly sketch: Sketch;
  private readonly distances: Distances;
  /** By man: the most moves that he can make. */
  private readonly ranges: Int32Array;

  constructor(sketch: Sketch, distances: Distances, ranges: Int32Array) {
    this.sketch = sketch;
    this.distances = distances;
    this.ranges = ranges;
  }

  /** Finds the grounds of the last so many moves that could capture a man. They serve his whole side, unless he is neutral. */
  survey(victim: number, count: number): void {
    const { sketch, distances, grounds } = this;
    const colour = colourOf(sketch.men[victim]);
    const moves = sketch.capturesOf(colour);
    for (let at = 0; at < 2 * count; at++) grounds[at] = distances.opensEnPassant ? -1 : 0;
    for (let man = 0; man < sketch.men.length; man++) {
      const isNeutral = colourOf(sketch.men[man]) === NEUTRAL;
      if (man === victim || (!isNeutral && colourOf(sketch.men[man]) === colour)) continue;
      const traveller = sketch.travellers[man];
      const fate = sketch.finalFate(man);
      if (fate === STILL) continue;
      const corridor = distances.corridor(traveller, fate);
      const low = corridor[ringAt(this.ranges[man])];
      const high = corridor[ringAt(this.ranges[man]) + 1];
      if ((low | high) === 0) continue;
      const inTime = distances.corridor(traveller, FREE);
      for (let later = 0; later < count; later++) {
        // A neutral gets on by the victim's moves too.
        const ring = ringAt(isNeutral && colour !== NEUTRAL ? FAR : moves - later);
        grounds[2 * later] |= low & inTime[ring];
        grounds[2 * later + 1] |= high & inTime[ring + 1];
      }
    }
  }

  /** The moves that a man makes, known to be at least so many, if he is captured with `later` moves to follow. */
  costOf(man: number, later: number, atLeast: number): number {
    const traps = this.distances.traps(this.sketch.travellers[man], this.sketch.fates[man]);
    const low = this.grounds[2 * later];
    const high = this.grounds[2 * later + 1];
    if (((traps[2 * FAR] & low) | (traps[2 * FAR + 1] & high)) === 0) return NEVER;
    let moves = atLeast;
    while (((traps[2 * moves] & low) | (traps[2 * moves + 1] & high)) === 0) moves++;
    return moves;
  }
}
