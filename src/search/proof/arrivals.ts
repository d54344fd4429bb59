import { Bitboard, type Squares } from '../../board/bitboard.js';
import { BLACK, SIDES, type SideCode, WHITE } from '../../board/man.js';
import type { Position } from '../../board/position.js';
import { NO_SQUARE } from '../../board/square.js';
import { kingHome } from '../../rules/castling.js';
import type { FinalPosition } from '../../rules/final-position.js';
import type { Context, Counter } from '../context.js';
import type { ProofBound } from './bound.js';

/**
 * Every square that lacks its man of the final position needs an arrival. A move brings one, and as many more as the
 * rules' `changes` allow. Unless a rule brings men of the other side, a side must fill its own squares. Where a move
 * takes only its victim, each man too many needs a move of the other side.
 *
 * Exception: the squares on which a castling rook arrives are not counted.
 */
export class Arrivals implements ProofBound {
  private readonly position: Position;
  private readonly counted: readonly Squares[];
  private readonly perMove: number;
  private readonly isBySide: boolean;
  /** By side: the men that it has in the end, if it can lose them only to the other side's captures. */
  private readonly finalMen: readonly number[] | undefined;

  constructor(
    { game, model }: Context,
    private readonly final: FinalPosition,
    private readonly counter: Counter,
  ) {
    const { others = 0, moverDeserts, takesOnlyVictim } = model.changes;
    const rooks = Bitboard.of(SIDES.flatMap((side) => [kingHome(side) - 1, kingHome(side) + 1]));
    const white = new Bitboard().except(final.men[WHITE], rooks);
    this.position = game.position;
    this.counted = [white, new Bitboard().except(final.men[BLACK], rooks).andNot(white)];
    this.perMove = 1 + others;
    this.finalMen = takesOnlyVictim && model.assumes.noNeutrals ? final.men.map((men) => men.count()) : undefined;
    this.isBySide = others === 0 && !moverDeserts && model.assumes.noNeutrals;
  }

  excludes(whiteMoves: number, blackMoves: number): boolean {
    const excludes =
      this.hasTooMany(WHITE, blackMoves) ||
      this.hasTooMany(BLACK, whiteMoves) ||
      this.lacksTooMany(whiteMoves, blackMoves);
    if (excludes) this.counter.fired++;
    return excludes;
  }

  private hasTooMany(side: SideCode, captures: number): boolean {
    return this.finalMen !== undefined && this.position.men[side].count() - this.finalMen[side] > captures;
  }

  private lacksTooMany(whiteMoves: number, blackMoves: number): boolean {
    const [white, black] = [this.lacking(WHITE), this.lacking(BLACK)];
    return this.isBySide
      ? white > whiteMoves || black > blackMoves
      : white + black > this.perMove * (whiteMoves + blackMoves);
  }

  private lacking(side: SideCode): number {
    const squares = this.counted[side];
    let count = 0;
    for (let square = squares.first(); square !== NO_SQUARE; square = squares.after(square))
      if (!this.final.agreesOn(this.position, square)) count++;
    return count;
  }
}
