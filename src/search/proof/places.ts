import { type Bitboard, bitboards, lowestBit, NOWHERE, type Squares } from '../../board/bitboard.js';
import { NO_SQUARE, type Square } from '../../board/square.js';
import type { Army } from '../../rules/army.js';
import { placeOf } from '../model/distances.js';

/** By piece: the squares on which one man may be as that piece. */
export class Places {
  readonly squares: readonly Bitboard[];
  /** One bit for each piece that has any. */
  pieces = 0;

  constructor({ pieces }: Army) {
    this.squares = bitboards(pieces.length);
  }

  only(place: number): this {
    this.squares[place >> 6].only(place & 63);
    this.pieces = 1 << (place >> 6);
    return this;
  }

  of(piece: number): Squares {
    return (this.pieces >> piece) & 1 ? this.squares[piece] : NOWHERE;
  }

  hasSquare(square: Square): boolean {
    for (let pieces = this.pieces; pieces !== 0; pieces &= pieces - 1)
      if (this.squares[lowestBit(pieces)].has(square)) return true;
    return false;
  }

  add(piece: number, squares: Squares): void {
    if (squares.isEmpty()) return;
    if ((this.pieces >> piece) & 1) this.squares[piece].or(squares);
    else this.squares[piece].copy(squares);
    this.pieces |= 1 << piece;
  }

  /** Keeps the places that are not among those seen, and adds them there. Says whether there are any. */
  keepNew(seen: Places): boolean {
    for (let pieces = this.pieces; pieces !== 0; pieces &= pieces - 1) {
      const piece = lowestBit(pieces);
      const fresh = this.squares[piece].andNot(seen.of(piece));
      if (fresh.isEmpty()) this.pieces &= ~(1 << piece);
      else seen.add(piece, fresh);
    }
    return this.pieces !== 0;
  }

  /** For code off the hot path. */
  each(act: (place: number) => void): void {
    for (let pieces = this.pieces; pieces !== 0; pieces &= pieces - 1) {
      const piece = lowestBit(pieces);
      const squares = this.squares[piece];
      for (let square = squares.first(); square !== NO_SQUARE; square = squares.after(square))
        act(placeOf(piece, square));
    }
  }
}
