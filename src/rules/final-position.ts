import { Bitboard, type Squares } from '../board/bitboard.js';
import { isHole, MAN_CODES, type ManCode, NEUTRAL } from '../board/man.js';
import type { Position } from '../board/position.js';
import { SQUARES, type Square } from '../board/square.js';
import type { Game } from './game.js';

/** The position in which a proof game ends. Rights to castle or to capture en passant are no part of it, nor are holes that the play leaves. */
export class FinalPosition {
  /** By side: the squares of its men. */
  readonly men: readonly Squares[];
  private readonly cells: Uint16Array;
  /** The bits of a man that a diagram shows. */
  private readonly shown: number;

  /** Takes it from a game that stands there. `shownCells` are those that a diagram shows besides its squares. */
  constructor(
    { position, army }: Game,
    private readonly shownCells: readonly number[],
  ) {
    this.shown = army.unmarked(MAN_CODES - 1);
    this.men = position.men.map((men) => new Bitboard().copy(men));
    this.cells = position.cells.slice();
    for (const square of SQUARES) this.cells[square] &= this.shown;
  }

  manOn(square: Square): ManCode {
    return this.cells[square];
  }

  agreesOn({ cells }: Position, square: Square): boolean {
    return (cells[square] & this.shown) === this.cells[square];
  }

  /** Whether it has such a man on a square, but for the `ignored` bits of his colour. */
  has(man: ManCode, square: Square, ignored: number): boolean {
    return (man & NEUTRAL) !== 0 && ((man ^ this.cells[square]) & this.shown & ~ignored) === 0;
  }

  isReached(position: Position): boolean {
    for (let square = 0; square < 64; square++) {
      const isNewHole = this.cells[square] === 0 && isHole(position.cells[square]);
      if (!isNewHole && !this.agreesOn(position, square)) return false;
    }
    return this.shownCells.every((cell) => position.cells[cell] === this.cells[cell]);
  }
}
