import { Bitboard, countBits, EVERYWHERE, NOWHERE, type Squares } from '../../board/bitboard.js';
import type { Field } from '../../board/field.js';
import { firstIn, firstOf, inField, KING_SQUARE, ON_BOARD, squareInField, withoutFirst } from '../../board/field.js';
import { isNeutral, type ManCode, opponentOf, pieceOf, type SideCode } from '../../board/man.js';
import { type MoveCode, toOf, victimOf } from '../../board/move.js';
import type { Reach } from '../../board/reach.js';
import { NO_SQUARE, type Square } from '../../board/square.js';
import type { Game } from '../../rules/game.js';
import { type FieldGuards, hasPlainKing } from '../model/king-field.js';
import { Obstacles } from '../model/king-routes.js';
import type { Model } from '../model/model.js';
import { Leavers } from './leavers.js';

/**
 * What one side's men do to the other king, or could do after a move or two of their own while the other side
 * stands still. A plain move empties one square and fills one, and a plain capture leaves its square filled. So a
 * defender in a route is a wall that stays, while an attacker in it may leave and a missing hurdle may arrive.
 */
export class KingAttacks {
  king: Square = NO_SQUARE;
  guards!: FieldGuards;
  /** The king's neighbours that his own men do not block. */
  flights: Field = 0;
  /** The attackers' squares, and the flights that each may guard. */
  count = 0;
  readonly men = new Int32Array(64);
  readonly fields = new Int32Array(64);
  /** The flights that at least one, two and three men may guard. */
  once: Field = 0;
  twice: Field = 0;
  thrice: Field = 0;
  /** The men whose departure may give check, and the squares on which an arrival may give a hopper its check. */
  readonly openers = new Bitboard();
  readonly hurdles = new Bitboard();
  /** The men that stand in some attacker's route to the king. */
  readonly screens = new Bitboard();
  /** The defenders that were found to bar a route to a flight. */
  readonly walls = new Bitboard();
  /** The defenders whose capture may do more to the king than replace them. */
  readonly victimsWithEffects = new Bitboard();
  /** The square that must be filled before the king can be in check at all, or NO_SQUARE. */
  emptyHome: Square = NO_SQUARE;
  /** The men of either side who may leave behind a man that matters. */
  leavers: Squares = NOWHERE;
  private readonly game: Game;
  private readonly leaving: Leavers | undefined;
  /** The most flights that the side effects of one capture can close. */
  private readonly blocksByCapture: number;
  /** All that is in the way and cannot be moved by the attacker, but for the king. */
  private readonly defenders = new Bitboard();
  private readonly obstacles = new Obstacles();

  /** Unless it `countsFlights`, it asks nothing of them. */
  constructor(
    private readonly model: Model,
    private readonly side: SideCode,
    /** How many attackers may leave a route. */
    private readonly moves: number,
    private readonly countsFlights: boolean,
  ) {
    this.game = model.game;
    const { noEffects, victimsWait, capturesAddDefenders } = model.assumes;
    this.leaving = model.exceptions.ofLeavers ? new Leavers(model) : undefined;
    this.blocksByCapture = noEffects || victimsWait ? 0 : capturesAddDefenders ? (model.changes.others ?? 0) : 8;
  }

  survey(): void {
    const { side, men, fields, defenders } = this;
    const { position, army } = this.game;
    const attackers = position.men[side];
    const king = position.kings[opponentOf(side)];
    const guards = this.model.guards[side].around(king);
    defenders.except(position.occupied, attackers).remove(king);
    const hasFlights = this.countsFlights && hasPlainKing(position, opponentOf(side)) && !this.stepMayBeExcepted();
    let flights = hasFlights ? ON_BOARD[king] & ~(inField(defenders, king) | KING_SQUARE) : 0;
    if (this.leaving !== undefined) {
      flights &= ~this.leaving.spoiltFlights(opponentOf(side), king);
      this.leavers = this.leaving.find();
    }
    this.king = king;
    this.guards = guards;
    this.flights = flights;
    this.openers.clear();
    this.hurdles.clear();
    this.screens.clear();
    this.walls.clear();
    let count = 0;
    let once = 0;
    let twice = 0;
    let thrice = 0;
    for (let from = attackers.first(); from !== NO_SQUARE; from = attackers.after(from)) {
      const man = position.cells[from];
      let field = guards.from(pieceOf(man), from) & (flights | KING_SQUARE);
      if (field !== 0) {
        const { captures } = army.walkOf(man, side);
        if (field & KING_SQUARE) this.addChecks(captures, from);
        field = this.unwalled(captures, from, field & flights);
        thrice |= twice & field;
        twice |= once & field;
        once |= field;
      }
      men[count] = from;
      fields[count++] = field;
    }
    this.count = count;
    this.once = once;
    this.twice = twice;
    this.thrice = thrice;
    if (!this.model.assumes.victimsStayOff) this.findVictimsWithEffects();
  }

  /**
   * For goals that need a check: while the king's home is empty, no victim matters who does not fill it, save the king.
   */
  dropVictimsWhoLeaveHomeEmpty(): void {
    const { victimsWithEffects: victims, emptyHome } = this;
    if (emptyHome === NO_SQUARE) return;
    for (let square = victims.first(); square !== NO_SQUARE; square = victims.after(square)) {
      if (square !== this.king && this.model.rebirths.homeFrom(square, this.side) !== emptyHome) victims.remove(square);
    }
  }

  /** The flights that a man would have to guard himself after his move. */
  leftTo(index: number): Field {
    return this.flights & ~(this.twice | (this.once & ~this.fields[index]));
  }

  /** Whether a man's capture that is not plain could close all the flights that are left to him. */
  mayCloseFlights(index: number, capture: MoveCode): boolean {
    const piece = pieceOf(this.game.position.cells[this.men[index]]);
    const open = this.leftTo(index) & ~this.guards.from(piece, toOf(capture));
    return countBits(open) <= this.blocksByCapture || this.walls.has(victimOf(capture));
  }

  /** Those of some flights that a man on a square may guard. */
  guardedFrom(man: ManCode, square: Square, flights: Field): Field {
    const best = this.guards.from(pieceOf(man), square) & flights;
    return best === 0 ? 0 : this.unwalled(this.game.army.walkOf(man, this.side).captures, square, best);
  }

  /** Keeps those of some squares on which the arrival of a piece from `from` could give check. */
  keepChecking(squares: Bitboard, from: Square, piece: number): Bitboard {
    if (!this.openers.has(from)) squares.andEither(this.guards.checkingSquares(piece), this.hurdles);
    return this.emptyHome === NO_SQUARE ? squares : squares.keep(this.emptyHome);
  }

  /** Whether a move could check only by the attack of the man that makes it. */
  checksAlone(from: Square, to: Square): boolean {
    return !this.openers.has(from) && !this.hurdles.has(to);
  }

  /** Where checks are excepted, so is the king's step if it may check the other royal man. */
  private stepMayBeExcepted(): boolean {
    const { exceptions, assumes } = this.model;
    const { position } = this.game;
    if (!exceptions.ofChecks || position.kings[this.side] === NO_SQUARE) return false;
    return !assumes.attackIsCheck || !hasPlainKing(position, this.side);
  }

  private unwalled(captures: Reach, from: Square, flights: Field): Field {
    let field = flights;
    for (let rest = flights; rest !== 0; rest = withoutFirst(rest)) {
      const route = captures.soleRoute(from, firstIn(rest, this.king));
      if (route === undefined || !route.empty.meets(this.defenders)) continue;
      field ^= firstOf(rest);
      this.walls.orBoth(route.empty, this.defenders);
    }
    return field;
  }

  private addChecks(captures: Reach, from: Square): void {
    for (let route = captures.firstRoute(from, this.king); route !== undefined; route = route.next) {
      const { blockers, missingHurdles } = this.obstacles.of(route, this.game.position.occupied);
      this.screens.or(blockers);
      if (blockers.meets(this.defenders) || blockers.count() > this.moves) continue;
      // An attack may stand without being a check, as when the man is paralysed. Then any move might make it one.
      this.openers.or(blockers.isEmpty() && missingHurdles.isEmpty() ? EVERYWHERE : blockers);
      this.hurdles.or(missingHurdles);
    }
  }

  /**
   * A reborn man matters only if he is neutral or a king, or returns to a flight, a missing hurdle or the king's home.
   */
  private findVictimsWithEffects(): void {
    const { side, king, victimsWithEffects } = this;
    const { rebirths, assumes } = this.model;
    const { men, cells } = this.game.position;
    const victims = men[opponentOf(side)];
    const kingsHome = rebirths.kingsHome(king, side);
    this.emptyHome = rebirths.emptyHome(king, side);
    victimsWithEffects.copy(assumes.plainCaptures ? NOWHERE : victims);
    if (!assumes.kingsStay) victimsWithEffects.add(king);
    if (!assumes.plainCaptures) return;
    for (let square = victims.first(); square !== NO_SQUARE; square = victims.after(square)) {
      const home = rebirths.homeOf(cells[square], square, side);
      if (home === NO_SQUARE || square === king) continue;
      const blocks = (squareInField(home, king) & this.flights) !== 0;
      if (blocks || isNeutral(cells[square]) || this.hurdles.has(home) || home === kingsHome)
        victimsWithEffects.add(square);
    }
  }
}
