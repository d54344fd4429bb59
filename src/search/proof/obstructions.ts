import { Bitboard, bitboards, type Squares } from '../../board/bitboard.js';
import { BLACK, pieceOf, type SideCode, WHITE } from '../../board/man.js';
import { NO_SQUARE } from '../../board/square.js';
import type { FinalPosition } from '../../rules/final-position.js';
import type { Game } from '../../rules/game.js';
import { NEVER, placeOf } from '../model/distances.js';
import { movesIn } from './cost-list.js';
import type { Ends } from './costs.js';
import type { Effort } from './effort.js';
import type { LastSteps } from './last-steps.js';
import { type Legs, MAX_LEGS } from './legs.js';
import { CAPTURING, type Paths, QUIET } from './paths.js';
import { Places } from './places.js';

/** A scheme in which more men than this step aside and return is admitted. */
const MOST_RETURNS = 3;

/**
 * Asks whether the legs of a scheme get past the men who stand as in the final position and have no other leg. Such a
 * man is in the way all the time, unless he leaves and comes back, which costs spare moves, or the leg of a like man
 * runs through his place, so that the two could relieve each other.
 */
export class Obstructions {
  private readonly obstacles = new Bitboard();
  /** By the number of men that have stepped aside: the obstacles of which one more has to. */
  private readonly suspects = bitboards(MOST_RETURNS + 1);
  /** By side: the moves of each leg past the obstacles, and the moves that are then spare. */
  private readonly lengths = [new Int32Array(MAX_LEGS), new Int32Array(MAX_LEGS)];
  private readonly spare = new Int32Array(2);
  private readonly places: readonly Places[];

  constructor(
    private readonly game: Game,
    private readonly final: FinalPosition,
    private readonly legs: readonly Legs[],
    private readonly ends: Ends,
    private readonly paths: Paths,
    private readonly unmoved: Squares,
    private readonly effort: Effort,
    private readonly lastSteps: LastSteps | undefined,
  ) {
    this.places = [0, 1, 2].map(() => new Places(game.army));
  }

  arePassable(returns = 0): boolean {
    if (returns > MOST_RETURNS || this.effort.spend(2)) return true;
    const suspects = this.suspects[returns].clear();
    this.obstacles.copy(this.unmoved);
    this.addObstacles(WHITE);
    this.addObstacles(BLACK);
    this.paths.setObstacles(this.obstacles);
    if (this.getsPast(WHITE, suspects) && this.getsPast(BLACK, suspects.clear())) {
      if (this.lastSteps?.haveOrder(this.obstacles, this.lengths, this.spare) ?? true) return true;
      suspects.copy(this.obstacles);
    }
    suspects.andNot(this.unmoved);
    for (let square = suspects.first(); square !== NO_SQUARE; square = suspects.after(square)) {
      const legs = this.legs[this.final.men[WHITE].has(square) ? WHITE : BLACK];
      const place = placeOf(pieceOf(this.final.manOn(square)), square);
      if (legs.costs.from(place)[this.ends.back] > legs.spareMoves) continue;
      legs.add(place, this.ends.back);
      if (this.arePassable(returns + 1)) return true;
      legs.removeLast();
    }
    return false;
  }

  private addObstacles(side: SideCode): void {
    const { from, end, count } = this.legs[side];
    for (let leg = 0; leg < count; leg++) {
      const square = from[leg] & 63;
      // A king or rook who has yet to castle is not there.
      if (
        from[leg] === end[leg] &&
        this.final.agreesOn(this.game.position, square) &&
        !this.isRelieved(side, from[leg])
      )
        this.obstacles.add(square);
    }
  }

  private isRelieved(side: SideCode, place: number): boolean {
    const legs = this.legs[side];
    const { from, end, count, costs } = legs;
    const onwards = costs.from(place);
    for (let leg = 0; leg < count; leg++) {
      if (from[leg] === end[leg]) continue;
      const rest = onwards[end[leg] === this.ends.back ? from[leg] : end[leg]];
      if (movesIn(rest) < NEVER && legs.affords(leg, costs.from(from[leg])[place] + rest)) return true;
    }
    return false;
  }

  /** If the side's spare moves do not suffice, adds the obstacles that have delayed it to `suspects`. */
  private getsPast(side: SideCode, suspects: Bitboard): boolean {
    const { from, end, cost, count, spareMoves, castling, openCaptures } = this.legs[side];
    const { met } = this.paths;
    if (castling.meets(this.obstacles)) return suspects.both(castling, this.obstacles).isEmpty();
    let spare = spareMoves;
    for (let leg = 0; leg < count && spare >= 0; leg++) {
      const moves = movesIn(cost[leg]);
      if (moves === 0) continue;
      met.clear();
      const delay = this.fewestMoves(side, from[leg], end[leg], moves + spare, openCaptures > 0) - moves;
      if (delay > 0) suspects.or(met);
      spare -= delay;
      this.lengths[side][leg] = moves + delay;
    }
    this.spare[side] = spare;
    return spare >= 0;
  }

  /** NEVER if it takes more than `most`. */
  private fewestMoves(side: SideCode, from: number, end: number, most: number, mayCapture: boolean): number {
    const { ends, paths } = this;
    const takes = end >= ends.byCapture && end < ends.onSquare;
    const onSquare = end >= ends.onSquare && end < ends.anywhere;
    const place = end === ends.back ? from : end % ends.byCapture;
    const kinds = mayCapture ? QUIET | CAPTURING : QUIET;
    const seen = this.places[2].only(from);
    let last = this.places[0].only(from);
    for (let moves = 1; moves <= most; moves++) {
      const next = this.places[moves & 1];
      next.pieces = 0;
      paths.step(side, last, takes ? CAPTURING : kinds, next);
      const square = place & 63;
      if (onSquare ? next.hasSquare(square) || paths.passed.has(square) : next.of(place >> 6).has(square)) return moves;
      if (takes && !mayCapture) next.pieces = 0;
      if (takes) paths.step(side, last, QUIET, next);
      if (!next.keepNew(seen)) break;
      last = next;
    }
    return NEVER;
  }
}
