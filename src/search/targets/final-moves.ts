import { Bitboard, bitboards, EVERYWHERE, type Squares } from '../../board/bitboard.js';
import type { CompiledRoute } from '../../board/compiled-route.js';
import { belongsTo, opponentOf, type SideCode } from '../../board/man.js';
import { type MoveCode, moveCode, withChoice } from '../../board/move.js';
import { NO_SQUARE, type Square } from '../../board/square.js';
import { movesTo, squareOf } from '../model/distances.js';
import type { Choice } from './branches.js';
import type { Enumeration } from './constraint.js';
import { Pins } from './pins.js';
import { FREE, isPlace, pieceIn, type Requirement, requiredAt, SWITCHBACK } from './requirement.js';

/** A man in a place, and a move by one of his routes, which may or may not be open yet. */
export interface FinalMove extends Choice {
  readonly move: MoveCode;
  readonly route: CompiledRoute;
  /** Whether the route needs a victim, or an empty square. Absent if it serves for both. */
  readonly captures?: boolean;
}

/**
 * Lists the moves that could reach the goal in a final position that agrees with the partial target. The man must arrive where he
 * completes a net. For a mate he must there check or be the hurdle of a check, unless he has left the way of one.
 */
export class FinalMoves {
  private readonly attacker: SideCode;
  private readonly pins: Pins;
  /** By piece: where the man in hand would complete a net. A bit for each piece for which that is known. */
  private readonly completing: readonly Bitboard[];
  private known = 0;
  private readonly arrivals = new Bitboard();
  private readonly promotions = new Bitboard();
  private readonly parries = new Bitboard();

  constructor(private readonly enumeration: Enumeration) {
    this.attacker = opponentOf(enumeration.defender);
    this.pins = new Pins(enumeration.model, enumeration.partial, this.attacker);
    this.completing = bitboards(enumeration.game.army.pieces.length);
  }

  /**
   * Adds a choice for each move of some men, given as a bit each, or only for those that parry a check. False if it
   * has stopped at more than `most`.
   */
  list(men: number, check: CompiledRoute | undefined, most = Number.POSITIVE_INFINITY): boolean {
    const { partial, moveCosts, netBound, branches } = this.enumeration;
    const end = branches.list.length + most;
    this.pins.survey();
    for (let man = 0; man < partial.men.length && branches.list.length <= end; man++) {
      if (!((men >> man) & 1) || !belongsTo(partial.men[man], this.attacker)) continue;
      const requirement = partial.requirements[man];
      netBound.surveyWithout(man);
      this.known = 0;
      if (isPlace(requirement)) this.listFrom(man, requirement, check);
      else if (requirement === FREE || requirement === SWITCHBACK) this.listFrom(man, partial.startPlace(man), check);
      const waypoints = partial.isPlaceable(man) ? partial.costMaps[man].distanceMap.waypoints : [];
      for (let index = 1; index < waypoints.length && branches.list.length <= end; index++) {
        if (movesTo(waypoints[index]) > moveCosts.ranges[man]) break;
        if (partial.allows(man, requiredAt(waypoints[index]))) this.listFrom(man, requiredAt(waypoints[index]), check);
      }
    }
    return branches.list.length <= end;
  }

  private listFrom(man: number, place: Requirement, check: CompiledRoute | undefined): void {
    const { army } = this.enumeration.game;
    const { arrivals, promotions } = this;
    const from = squareOf(place);
    const { ranges, promotionSquares } = army.walkAs(pieceIn(place), this.attacker);
    const isFree = check === undefined || check.hurdles.has(from) || check.from === from;
    arrivals.both(ranges[from], isFree ? EVERYWHERE : this.parries.copy(check.passed).add(check.from));
    for (let choice = 0; choice < army.promotions.length && arrivals.meets(promotionSquares); choice++)
      this.listTo(promotions.both(arrivals, promotionSquares), man, place, army.promotions[choice], choice);
    this.listTo(arrivals.andNot(promotionSquares), man, place, pieceIn(place), 0);
  }

  /** The moves to some squares, on which the man becomes a piece. */
  private listTo(squares: Bitboard, man: number, requirement: Requirement, piece: number, choice: number): void {
    const { game, model, partial, branches, defender, isMate } = this.enumeration;
    const { attacker } = this;
    const king = game.position.kings[defender];
    const from = squareOf(requirement);
    if (squares.isEmpty() || squares.and(this.completingSquares(piece, king)).isEmpty()) return;
    const checks = model.guards[attacker].around(king).checkingSquares(piece);
    if (isMate && !this.pins.mayScreen(from, man))
      squares.andEither(checks, model.kingLines[attacker].to(king).hurdles);
    const walk = game.army.walkAs(pieceIn(requirement), attacker);
    for (let to = squares.first(); to !== NO_SQUARE; to = squares.after(to)) {
      const move = withChoice(moveCode(attacker, from, to, to), choice);
      for (const captures of walk.moves === walk.captures ? [undefined] : [false, true]) {
        for (let route = (captures ? walk.captures : walk.moves).firstRoute(from, to); route; route = route.next) {
          const last: FinalMove = { man, requirement, move, route, captures };
          if (!route.empty.meets(partial.settled)) branches.choose(last);
        }
      }
    }
  }

  private completingSquares(piece: number, king: Square): Squares {
    const { model, netBound } = this.enumeration;
    const squares = this.completing[piece];
    if ((this.known >> piece) & 1) return squares;
    const guards = model.guards[this.attacker].around(king);
    this.known |= 1 << piece;
    squares.clear();
    for (let square = 0; square < 64; square++)
      if (square !== king && netBound.isCompletedBy(guards.from(piece, square))) squares.add(square);
    return squares;
  }
}
