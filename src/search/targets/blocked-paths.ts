import { Bitboard, bitboards, EVERYWHERE, lowestBit } from '../../board/bitboard.js';
import type { CompiledRoute } from '../../board/compiled-route.js';
import type { SideCode } from '../../board/man.js';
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
import type { Reach } from '../../board/reach.js';
import { NO_SQUARE } from '../../board/square.js';
import { walkIndex } from '../../rules/army.js';
import type { Game } from '../../rules/game.js';
import { movesTo, pieceAt, squareOf, waypointOf } from '../model/distances.js';
import type { Constraint, Enumeration } from './constraint.js';
import { type CostMaps, ringAt } from './cost-maps.js';
import { FREE, GONE, isPlace, MOVED, SWITCHBACK } from './requirement.js';

/**
 * Men must get to their places in time past the men that stand still, and a king past the squares that those guard at
 * close range. Any quicker way has a first step that one of them prevents, so one of these must leave, be captured,
 * or make a switchback.
 *
 * Exceptions: a king or rook that may castle; a guard that needs a hurdle.
 */
export class BlockedPaths implements Constraint {
  private readonly game: Game;
  private readonly costTables: CostMaps;
  /** The squares that the man cannot pass, and by square the man who is to blame. */
  private readonly obstacles = new Bitboard();
  private readonly blamed = new Int8Array(64);
  /** The same for the squares that a king cannot enter besides. */
  private readonly guarded = new Bitboard();
  private readonly guards = new Int8Array(64);
  /** A bit for each man who has been in the way: in this violation, and in the present try of a way. */
  private obstructors = 0;
  private suspects = 0;
  /** While a way is sought: by piece the squares reached, and the waypoints still to leave. */
  private readonly reached: readonly Bitboard[];
  private readonly steps = new Bitboard();
  private readonly way = new Bitboard();
  private readonly queue: number[] = [];

  constructor(private readonly enumeration: Enumeration) {
    this.game = enumeration.game;
    this.costTables = enumeration.costTables;
    this.reached = bitboards(enumeration.game.army.pieces.length);
  }

  findViolation(): boolean {
    const { partial, branches } = this.enumeration;
    for (let colour = 1; colour <= NEUTRAL; colour++) {
      if (this.areInTime(colour)) continue;
      for (let bits = this.obstructors; bits; bits &= bits - 1) {
        if (partial.requirements[lowestBit(bits)] === FREE) branches.add(lowestBit(bits), GONE);
        branches.add(lowestBit(bits), SWITCHBACK);
      }
      return true;
    }
    return false;
  }

  private areInTime(colour: number): boolean {
    const { partial, moveCosts } = this.enumeration;
    let spare = moveCosts.spare(colour);
    this.obstructors = 0;
    for (let man = 0; man < partial.men.length && spare >= 0; man++) {
      const requirement = partial.requirements[man];
      const travels = requirement === MOVED || (isPlace(requirement) && !partial.isAtStart(man));
      if (colourOf(partial.men[man]) !== colour || !travels || this.mayCastle(man)) continue;
      this.findObstacles(man);
      let obstructors = 0;
      for (let moves = partial.costMaps[man].costs[requirement]; spare >= 0 && !this.arrives(man, moves); moves++) {
        obstructors = this.suspects;
        spare--;
      }
      this.obstructors |= obstructors;
    }
    return spare >= 0;
  }

  private mayCastle(man: number): boolean {
    const code = this.enumeration.partial.men[man];
    const { mayCastle } = this.costTables.distances;
    const isFit = pieceOf(code) === KING || pieceOf(code) === ROOK;
    return isFit && ((belongsTo(code, WHITE) && mayCastle[WHITE]) || (belongsTo(code, BLACK) && mayCastle[BLACK]));
  }

  private findObstacles(costMap: number): void {
    const { partial } = this.enumeration;
    const { obstacles, guarded } = this;
    const code = partial.men[costMap];
    obstacles.clear();
    guarded.clear();
    for (let man = 0; man < partial.men.length; man++) {
      if (man === costMap || !partial.isAtStart(man)) continue;
      const square = partial.starts[man];
      obstacles.add(square);
      this.blamed[square] = man;
      if (isRoyal(code) && colourOf(code) !== NEUTRAL && colourOf(partial.men[man]) !== colourOf(code))
        this.addGuard(man, colourOf(code) & 1);
    }
  }

  /** What a man attacks on a full board he attacks on any, unless he needs a hurdle. */
  private addGuard(man: number, side: number): void {
    const { men, starts } = this.enumeration.partial;
    const { captures } = this.game.army.walkOf(men[man], side);
    if (captures.hops) return;
    const attacked = captures.scan(starts[man], EVERYWHERE);
    for (let square = attacked.first(); square !== NO_SQUARE; square = attacked.after(square))
      if (!this.guarded.has(square)) this.guards[square] = man;
    this.guarded.or(attacked);
  }

  /**
   * Whether a man meets his requirement within so many moves. Breadth first, and only by steps that leave him enough.
   */
  private arrives(man: number, moves: number): boolean {
    const { queue, reached, game } = this;
    const { men, requirements, costMaps } = this.enumeration.partial;
    const start = costMaps[man].distanceMap.waypoints[0];
    for (let at = 0; at < reached.length; at++) reached[at].clear();
    reached[pieceAt(start)].add(squareOf(start));
    queue.length = 0;
    queue.push(start);
    this.suspects = 0;
    for (let index = 0; index < queue.length; index++) {
      const waypoint = queue[index];
      const code = withPiece(men[man], pieceAt(waypoint));
      if (index > 0 && this.costTables.of(code, squareOf(waypoint)).costs[requirements[man]] === 0) return true;
      for (let side = WHITE; side <= BLACK && movesTo(waypoint) < moves; side++) {
        if (!belongsTo(code, side)) continue;
        const walk = game.army.walkOf(code, side);
        this.leave(man, waypoint, side, walk.moves, moves);
        if (walk.captures !== walk.moves) this.leave(man, waypoint, side, walk.captures, moves);
      }
    }
    return false;
  }

  private leave(man: number, waypoint: number, side: SideCode, reach: Reach, moves: number): void {
    const { game, reached, costTables } = this;
    const { men, requirements } = this.enumeration.partial;
    const from = squareOf(waypoint);
    const code = withPiece(men[man], pieceAt(waypoint));
    const inTime = costTables.approaches(code, requirements[man])[ringAt(moves - movesTo(waypoint) - 1)];
    const steps = this.steps.copy(costTables.distances.steps[walkIndex(code, side)][from]);
    steps.andEither(inTime, game.army.walkOf(code, side).promotionSquares).andNot(reached[pieceAt(waypoint)]);
    for (let to = steps.first(); to !== NO_SQUARE; to = steps.after(to)) {
      const promotes = game.promotes(code, side, to);
      for (let route = reach.firstRoute(from, to); route !== undefined; route = route.next) {
        for (let choice = 0; choice < (promotes ? game.army.promotions.length : 1); choice++) {
          const piece = promotes ? game.army.promotions[choice] : pieceAt(waypoint);
          if (reached[piece].has(to)) continue;
          if (movesTo(waypoint) + 1 + costTables.of(withPiece(code, piece), to).costs[requirements[man]] > moves)
            continue;
          if (this.isPrevented(route)) break;
          reached[piece].add(to);
          this.queue.push(waypointOf(piece, to, movesTo(waypoint) + 1));
        }
      }
    }
  }

  /** If it is, one man who prevents it becomes a suspect. */
  private isPrevented({ empty, target }: CompiledRoute): boolean {
    const inWay = this.way.copy(empty).add(target).and(this.obstacles);
    if (inWay.isEmpty() && !this.guarded.has(target)) return false;
    this.suspects |= 1 << (inWay.isEmpty() ? this.guards[target] : this.blamed[inWay.first()]);
    return true;
  }
}
