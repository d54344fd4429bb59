import { bitboards, contains, include, lowest } from '../../board/bitboard.js';
import {
  BLACK,
  belongsTo,
  colourOf,
  isRoyal,
  KING,
  NEUTRAL,
  pieceOf,
  ROOK,
  WHITE,
  withPiece,
} from '../../board/man.js';
import { FULL, MATTERS, type Reach, ROUTE_SIZE, scanned, TARGET } from '../../board/reach.js';
import type { Square } from '../../board/square.js';
import { walkIndex } from '../../rules/army.js';
import type { Game } from '../../rules/game.js';
import { movesTo, pieceAt, placeOf, squareOf } from '../bounds/journey.js';
import type { Easel } from './critic.js';
import type { Distances } from './distances.js';
import { FREE, GONE, isPlace, MOVED, SWITCHBACK } from './fate.js';
import { NOBODY } from './sketch.js';

/** Stands in the way for good: the man who makes the attacker's only move. */
const WALL = -2;

/**
 * Objects to a sketch whose men cannot get to their places in time past the men that stand still, nor a king past the
 * squares that those guard at close range. Any quicker way has a first step that one of them prevents, so one of
 * these culprits must leave, be captured, or make a switchback.
 *
 * Needs: no rebirth.
 */
export class Detours {
  private readonly easel: Easel;
  private readonly game: Game;
  private readonly distances: Distances;
  /** The squares that the traveller cannot pass, and by square the man who is to blame, or WALL. */
  private readonly obstacles = bitboards(1);
  private readonly blamed = new Int8Array(64);
  /** The same for the squares that a king cannot enter besides. */
  private readonly guarded = bitboards(1);
  private readonly guards = new Int8Array(64);
  /** A bit for each man who has been in the way: in this fault, and in the present try of a way. */
  private culprits = 0;
  private suspects = 0;
  /** While a way is sought: by piece the squares reached, and the stops still to leave. */
  private readonly reached: Int32Array;
  private readonly queue: number[] = [];

  constructor(easel: Easel) {
    this.easel = easel;
    this.game = easel.game;
    this.distances = easel.distances;
    this.reached = bitboards(easel.game.army.pieces.length);
  }

  objects(): boolean {
    const { sketch, remedies } = this.easel;
    for (let colour = 1; colour <= NEUTRAL; colour++) {
      if (this.areInTime(colour)) continue;
      for (let bits = this.culprits; bits; bits &= bits - 1) {
        if (sketch.fates[lowest(bits, 0)] === FREE) remedies.add(lowest(bits, 0), GONE);
        remedies.add(lowest(bits, 0), SWITCHBACK);
      }
      return true;
    }
    return false;
  }

  private areInTime(colour: number): boolean {
    const { sketch, accounts } = this.easel;
    let spare = accounts.spare(colour);
    this.culprits = 0;
    for (let man = 0; man < sketch.men.length && spare >= 0; man++) {
      const fate = sketch.fates[man];
      const travels = fate === MOVED || (isPlace(fate) && !sketch.isAtStart(man));
      if (colourOf(sketch.men[man]) !== colour || !travels || this.mayCastle(man)) continue;
      this.findObstacles(man);
      let culprits = 0;
      for (let moves = sketch.travellers[man].costs[fate]; spare >= 0 && !this.arrives(man, moves); moves++) {
        culprits = this.suspects;
        spare--;
      }
      this.culprits |= culprits;
    }
    return spare >= 0;
  }

  private mayCastle(man: number): boolean {
    const code = this.easel.sketch.men[man];
    const { mayCastle } = this.distances.journeys;
    const isFit = pieceOf(code) === KING || pieceOf(code) === ROOK;
    return isFit && ((belongsTo(code, WHITE) && mayCastle[WHITE]) || (belongsTo(code, BLACK) && mayCastle[BLACK]));
  }

  private findObstacles(traveller: number): void {
    const { sketch, onlyMove } = this.easel;
    const { obstacles, guarded } = this;
    const code = sketch.men[traveller];
    const mover = onlyMove?.mover ?? NOBODY;
    obstacles[0] = obstacles[1] = guarded[0] = guarded[1] = 0;
    for (let man = 0; man < sketch.men.length; man++) {
      if (man === traveller || !(man === mover || sketch.isAtStart(man))) continue;
      const square = sketch.starts[man];
      include(obstacles, 0, square);
      this.blamed[square] = man === mover ? WALL : man;
      if (isRoyal(code) && colourOf(code) !== NEUTRAL && colourOf(sketch.men[man]) !== colourOf(code))
        this.addGuard(man, colourOf(code) & 1, this.blamed[square]);
    }
  }

  /** What a man attacks on a full board he attacks on any, unless he needs a hurdle. */
  private addGuard(man: number, side: number, blamed: number): void {
    const { men, starts } = this.easel.sketch;
    const { captures } = this.game.army.walks[walkIndex(men[man], side)];
    if (captures.hops) return;
    captures.scan(starts[man], -1, -1);
    for (let half = 0; half < 2; half++) {
      for (let bits = scanned[half] & (blamed === WALL ? -1 : ~this.guarded[half]); bits; bits &= bits - 1)
        this.guards[lowest(bits, half)] = blamed;
      this.guarded[half] |= scanned[half];
    }
  }

  /** Whether a man meets his fate within so many moves. Breadth first, and only by steps that leave him enough. */
  private arrives(man: number, moves: number): boolean {
    const { queue, reached, game } = this;
    const { men, fates, travellers } = this.easel.sketch;
    const start = travellers[man].journey.stops[0];
    for (let at = 0; at < reached.length; at++) reached[at] = 0;
    include(reached, 2 * pieceAt(start), squareOf(start));
    queue.length = 0;
    queue.push(start);
    this.suspects = 0;
    for (let index = 0; index < queue.length; index++) {
      const stop = queue[index];
      const code = withPiece(men[man], pieceAt(stop));
      if (index > 0 && this.distances.of(code, squareOf(stop)).costs[fates[man]] === 0) return true;
      for (let side = WHITE; side <= BLACK && movesTo(stop) < moves; side++) {
        if (!belongsTo(code, side)) continue;
        const walk = game.army.walks[walkIndex(code, side)];
        this.leave(man, stop, side, walk.moves, moves);
        if (walk.captures !== walk.moves) this.leave(man, stop, side, walk.captures, moves);
      }
    }
    return false;
  }

  private leave(man: number, stop: number, side: number, { routes, firstRoute }: Reach, moves: number): void {
    const { game, reached, distances } = this;
    const { men, fates } = this.easel.sketch;
    const from = squareOf(stop);
    const code = withPiece(men[man], pieceAt(stop));
    const steps = distances.journeys.steps[walkIndex(code, side)];
    for (let route = firstRoute[from << 6]; route < firstRoute[(from + 1) << 6]; route += ROUTE_SIZE) {
      const to = routes[route + TARGET];
      if (!contains(steps, 2 * from, to)) continue;
      const promotes = game.promotes(code, side, to);
      for (let choice = 0; choice < (promotes ? game.army.promotions.length : 1); choice++) {
        const piece = promotes ? game.army.promotions[choice] : pieceAt(stop);
        if (contains(reached, 2 * piece, to)) continue;
        if (movesTo(stop) + 1 + distances.of(withPiece(code, piece), to).costs[fates[man]] > moves) continue;
        if (this.isPrevented(routes, route, to)) break;
        include(reached, 2 * piece, to);
        this.queue.push(((movesTo(stop) + 1) << 11) | placeOf(piece, to));
      }
    }
  }

  /** If it is, one man who prevents it becomes a suspect, unless a wall does. */
  private isPrevented(routes: Int32Array, route: number, to: Square): boolean {
    const { obstacles } = this;
    let suspect = contains(this.guarded, 0, to) ? this.guards[to] : NOBODY;
    for (let half = 0; half < 2 && suspect !== WALL; half++) {
      const way = (routes[route + MATTERS + half] & ~routes[route + FULL + half]) | (to >> 5 === half ? 1 << to : 0);
      for (let bits = way & obstacles[half]; bits && suspect !== WALL; bits &= bits - 1)
        suspect = this.blamed[lowest(bits, half)];
    }
    if (suspect >= 0) this.suspects |= 1 << suspect;
    return suspect !== NOBODY;
  }
}
