import { Bitboard, NOWHERE, type Squares } from '../../board/bitboard.js';
import type { CompiledRoute } from '../../board/compiled-route.js';
import { KING_SQUARE } from '../../board/field.js';
import { type ManCode, opponentOf, pieceOf, type SideCode } from '../../board/man.js';
import { NO_SQUARE, type Square } from '../../board/square.js';
import type { Game } from '../../rules/game.js';
import type { FieldGuards } from '../model/king-field.js';
import { Obstacles } from '../model/king-routes.js';
import type { Model } from '../model/model.js';

/**
 * How a side could give check by a plain move, after a plain move of the other side that leaves the king where he
 * is and his home unfilled. Each of the two empties one square, so a route with more men in it stays shut.
 */
export class CheckChances {
  /** The men whose departure may give check. */
  readonly openers = new Bitboard();
  /** The squares on which any arrival may give check: a hopper's hurdles, and the king's home. */
  readonly hurdles = new Bitboard();
  /** The squares on which some man may arrive and give check himself. */
  readonly arrivals = new Bitboard();
  /** The square that must be filled before the king can be in check at all, or NO_SQUARE. */
  emptyHome: Square = NO_SQUARE;
  private guards!: FieldGuards;
  private readonly game: Game;
  private readonly obstacles = new Obstacles();
  private readonly squares = new Bitboard();

  constructor(
    private readonly model: Model,
    private readonly side: SideCode,
  ) {
    this.game = model.game;
  }

  survey(): void {
    const { side, model } = this;
    const { position, army } = this.game;
    const men = position.men[side];
    const king = position.kings[opponentOf(side)];
    const home = model.rebirths.kingsHome(king, side);
    this.guards = model.guards[side].around(king);
    this.emptyHome = model.rebirths.emptyHome(king, side);
    this.openers.clear();
    this.hurdles.clear();
    this.arrivals.clear();
    if (home !== NO_SQUARE) this.hurdles.add(home);
    if (this.emptyHome !== NO_SQUARE) return;
    for (let from = men.first(); from !== NO_SQUARE; from = men.after(from)) {
      const man = position.cells[from];
      const { ranges, captures } = army.walkOf(man, side);
      this.arrivals.orBoth(ranges[from], this.checkingSquares(man));
      if (this.guards.from(pieceOf(man), from) & KING_SQUARE) this.addChecks(captures.firstRoute(from, king));
    }
  }

  /** Where a man's arrival may be a check by himself, or by what he promotes to. The next call may overwrite it. */
  checkingSquares(man: ManCode): Squares {
    if (this.emptyHome !== NO_SQUARE) return NOWHERE;
    const { army } = this.game;
    const checks = this.guards.checkingSquares(pieceOf(man));
    return army.isPawn(man) ? this.squares.copy(checks).or(army.walkOf(man, this.side).promotionSquares) : checks;
  }

  /** Whether a man put on a square could bear on the king. */
  bearsOnKing(man: ManCode, square: Square): boolean {
    return this.checkingSquares(man).has(square) || this.hurdles.has(square);
  }

  private addChecks(first: CompiledRoute | undefined): void {
    const { men, occupied } = this.game.position;
    for (let route = first; route !== undefined; route = route.next) {
      const { blockers } = this.obstacles.of(route, occupied);
      if (blockers.count() > 2) continue;
      this.openers.orBoth(blockers, men[this.side]);
      this.hurdles.or(route.hurdles);
    }
  }
}
