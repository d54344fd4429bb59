import { Bitboard, type Squares } from '../board/bitboard.js';
import { belongsTo, isRoyal, type ManCode, opponentOf, type SideCode } from '../board/man.js';
import { CASTLING, EN_PASSANT, type MoveCode, moveCode, toOf, withChoice } from '../board/move.js';
import { CASTLING_CELL, EN_PASSANT_CELL, type Position } from '../board/position.js';
import type { Reach } from '../board/reach.js';
import { NO_SQUARE, type Square } from '../board/square.js';
import type { Army } from './army.js';
import { kingHome, UNMOVED } from './castling.js';
import { capturerOf, passedSquare, passerSquare, stepOf } from './en-passant.js';
import type { MoveList } from './move-list.js';
import type { Rulebook } from './rulebook.js';

/** The men other than the one that moves, its victims, and where it arrives. */
const others = new Bitboard();
const victims = new Bitboard();
const arrivals = new Bitboard();
const landings = new Bitboard();

/** Lists the moves that the walks allow, before any condition has its say and whether or not they expose the king. */
export class Generator {
  /** Lists captures of kings too. */
  capturesKings: boolean;
  /** A promoting pawn has one move, and its choice is left to the effects. */
  private readonly defersPromotion: boolean;

  constructor(
    private readonly position: Position,
    private readonly army: Army,
    private readonly moves: MoveList,
    rules: Rulebook,
  ) {
    this.capturesKings = rules.capturesKings;
    this.defersPromotion = rules.defersPromotion;
  }

  /**
   * The moves of the man on `from` that arrive or capture on one of `targets`, en passant always included.
   * A condition may have it walk as another man, set out from another square, or pass other men than all.
   */
  addWalk(
    side: SideCode,
    from: Square,
    targets: Squares,
    as = this.position.cells[from],
    origin = from,
    occupied = this.position.occupied,
  ): void {
    const { men, kings, cells } = this.position;
    const { moves, captures } = this.army.walkOf(as, side);
    others.copy(occupied).remove(from);
    let reached = moves.scan(origin, others);
    arrivals.except(reached, others);
    if (captures !== moves) reached = captures.scan(origin, others);
    victims.both(reached, men[opponentOf(side)]).and(others);
    const king = kings[opponentOf(side)];
    if (king !== NO_SQUARE && !this.capturesKings) victims.remove(king);
    if (captures.overleaps) this.addOverleaps(side, from, captures, origin);
    else arrivals.or(victims);
    arrivals.and(targets);
    if (arrivals.meets(this.army.walkOf(cells[from], side).promotionSquares)) this.addPromoting(side, from);
    else this.moves.pushAll(side, from, arrivals);
    if (cells[EN_PASSANT_CELL] !== 0) this.addEnPassant(side, from, as, origin);
  }

  /** At least the captures of one victim, whom `targets` holds. Most walks need look along one route only. */
  addCapture(side: SideCode, from: Square, targets: Squares, victim: Square): void {
    const { cells, occupied } = this.position;
    const { captures } = this.army.walkOf(cells[from], side);
    if (captures.overleaps || cells[EN_PASSANT_CELL] !== 0 || !this.capturesKings) this.addWalk(side, from, targets);
    else if (
      victim !== from &&
      belongsTo(cells[victim], opponentOf(side)) &&
      captures.openRoute(from, victim, occupied)
    )
      this.add(moveCode(side, from, victim, victim), cells[from], side);
  }

  /** Adds a move of a man, once for each promotion if it promotes. */
  add(move: MoveCode, man: ManCode, side: SideCode): void {
    const { army, moves } = this;
    if (!army.walkOf(man, side).promotionSquares.has(toOf(move)) || this.defersPromotion) moves.push(move);
    else for (let choice = 0; choice < army.promotionsOf(man).length; choice++) moves.push(withChoice(move, choice));
  }

  /** The castlings whose men have not moved and whose way is empty. */
  addCastlings(side: SideCode, king: Square): void {
    if (king === kingHome(side) && this.position.cells[CASTLING_CELL] & UNMOVED[king])
      this.addCastlingsFrom(side, king);
  }

  /** The same for a king that may set out from his home square, wherever he stands. */
  addCastlingsFrom(side: SideCode, from: Square): void {
    const { cells } = this.position;
    const rights = cells[CASTLING_CELL];
    const home = kingHome(side);
    if (rights & UNMOVED[home + 3] && this.isClear(home + 1, home + 2, from)) {
      this.moves.push(moveCode(side, from, home + 2, home + 2) | CASTLING);
    }
    if (rights & UNMOVED[home - 4] && this.isClear(home - 3, home - 1, from)) {
      this.moves.push(moveCode(side, from, home - 2, home - 2) | CASTLING);
    }
  }

  private addPromoting(side: SideCode, from: Square): void {
    for (let to = arrivals.first(); to !== NO_SQUARE; to = arrivals.after(to))
      this.add(moveCode(side, from, to, to), this.position.cells[from], side);
  }

  private isClear(first: Square, last: Square, king: Square): boolean {
    for (let square = first; square <= last; square++)
      if (this.position.cells[square] !== 0 && square !== king) return false;
    return true;
  }

  private addOverleaps(side: SideCode, from: Square, reach: Reach, origin: Square): void {
    for (let victim = victims.first(); victim !== NO_SQUARE; victim = victims.after(victim)) {
      // Two routes, such as the two halves of a rose's circle, may make the same move.
      landings.clear();
      for (let route = reach.firstRoute(origin, victim); route !== undefined; route = route.next) {
        if (landings.has(route.arrival) || !route.isOpen(others)) continue;
        landings.add(route.arrival);
        this.add(moveCode(side, from, route.arrival, victim), this.position.cells[from], side);
      }
    }
  }

  private addEnPassant(side: SideCode, from: Square, as: ManCode, origin: Square): void {
    const { cells } = this.position;
    const cell = cells[EN_PASSANT_CELL];
    const victim = passerSquare(cell);
    const taker = this.army.enPassantTaker(as);
    if (capturerOf(cell) !== side || taker === 0) return;
    const { captures } = this.army.walkOf(taker, side);
    if (victim === from || !belongsTo(cells[victim], opponentOf(side))) return;
    if (isRoyal(cells[victim]) && !this.capturesKings) return;
    for (let passed = passedSquare(cell); passed !== victim; passed += stepOf(cell)) {
      // A marine pawn goes on beyond the square passed.
      const route = captures.openRoute(origin, passed, others);
      if (route === undefined || cells[passed] !== 0) continue;
      this.add(moveCode(side, from, route.arrival, victim) | EN_PASSANT, cells[from], side);
    }
  }
}
