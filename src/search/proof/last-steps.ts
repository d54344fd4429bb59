import { Bitboard, type Squares } from '../../board/bitboard.js';
import { BLACK, type SideCode, WHITE } from '../../board/man.js';
import type { Reach } from '../../board/reach.js';
import { NO_SQUARE } from '../../board/square.js';
import type { Army } from '../../rules/army.js';
import { NEVER, placeOf } from '../model/distances.js';
import { movesIn } from './cost-list.js';
import type { Ends } from './costs.js';
import type { Effort } from './effort.js';
import type { Legs } from './legs.js';
import type { Paths } from './paths.js';

/**
 * Asks whether the men can come to their places in some order. The last to arrive finds all the others in place, the
 * one before him all but that one, and so on. So they are lifted off the final position one by one, each by a step back
 * to a square from which his leg is no longer than it was, or longer by spare moves. Lifting a man never hinders another,
 * so those who cost nothing go first. A king and a queen who change places fail this test.
 */
export class LastSteps {
  private readonly standing = new Bitboard();
  /** By square, for each man who is to be lifted: his side, his leg, and the place where it ends. */
  private readonly waiting = new Bitboard();
  private readonly sides = new Uint8Array(64);
  private readonly legAt = new Uint8Array(64);
  private readonly places = new Int32Array(64);

  constructor(
    private readonly army: Army,
    private readonly legs: readonly Legs[],
    private readonly ends: Ends,
    private readonly paths: Paths,
    private readonly effort: Effort,
  ) {}

  /** `lengths` are by side and leg, and `spare` by side, both as they are past the obstacles. */
  haveOrder(obstacles: Squares, lengths: readonly Int32Array[], spare: Int32Array): boolean {
    const { ends, waiting } = this;
    waiting.clear();
    for (let side = WHITE; side <= BLACK; side++) {
      const { from, end, count } = this.legs[side];
      for (let leg = 0; leg < count; leg++) {
        if (end[leg] === from[leg] || (end[leg] >= ends.byCapture && end[leg] !== ends.back)) continue;
        const place = end[leg] === ends.back ? from[leg] : end[leg];
        waiting.add(place & 63);
        this.sides[place & 63] = side;
        this.legAt[place & 63] = leg;
        this.places[place & 63] = place;
      }
    }
    this.standing.copy(obstacles).or(waiting);
    return this.liftAll(lengths, spare);
  }

  private liftAll(lengths: readonly Int32Array[], spare: Int32Array): boolean {
    const { waiting, standing, sides } = this;
    for (let isLifting = true; isLifting; ) {
      isLifting = false;
      for (let square = waiting.first(); square !== NO_SQUARE; square = waiting.after(square)) {
        if (this.delayOf(square, lengths) > 0) continue;
        waiting.remove(square);
        standing.remove(square);
        isLifting = true;
      }
    }
    if (waiting.isEmpty() || this.effort.spend()) return true;
    const stuck = new Bitboard().copy(waiting);
    for (let square = stuck.first(); square !== NO_SQUARE; square = stuck.after(square)) {
      const delay = this.delayOf(square, lengths);
      if (delay > spare[sides[square]]) continue;
      spare[sides[square]] -= delay;
      waiting.remove(square);
      standing.remove(square);
      if (this.liftAll(lengths, spare)) return true;
      spare[sides[square]] += delay;
      waiting.copy(stuck);
      standing.or(stuck);
    }
    return false;
  }

  /** The moves that a man's leg grows by if he arrives while the others stand. A promotion on arrival is not asked about. */
  private delayOf(square: number, lengths: readonly Int32Array[]): number {
    const side: SideCode = this.sides[square];
    const leg = this.legAt[square];
    const { from, costs, openCaptures } = this.legs[side];
    const piece = this.places[square] >> 6;
    const mayPromoteHere =
      from[leg] >> 6 !== piece && this.army.walkAs(from[leg] >> 6, side).promotionSquares.has(square);
    if (mayPromoteHere || this.paths.isStraying(piece)) return 0;
    const { moves, captures } = this.army.walkAs(piece, side);
    const row = costs.from(from[leg]);
    const length = lengths[side][leg];
    const quiet = this.fewestMoves(moves, square, row, piece, length);
    const takes =
      openCaptures > 0 && captures !== moves ? this.fewestMoves(captures, square, row, piece, length) : NEVER;
    return Math.min(quiet, takes) - length;
  }

  /** Of a leg whose last step is by this reach. It looks no further once it has found `enough`. */
  private fewestMoves(reach: Reach, square: number, row: Int32Array, piece: number, enough: number): number {
    if (reach.overleaps) return enough;
    const { standing } = this;
    const origins = reach.origins[square];
    let fewest = NEVER;
    for (let from = origins.first(); from !== NO_SQUARE && fewest > enough; from = origins.after(from)) {
      const moves = movesIn(row[placeOf(piece, from)]) + 1;
      if (moves >= fewest || standing.has(from) || !this.paths.allowed[from].has(square)) continue;
      if (reach.hops || reach.openRoute(from, square, standing)) fewest = moves;
    }
    return fewest;
  }
}
