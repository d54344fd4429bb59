import { EVERYWHERE, lowestBit, type Squares } from './bitboard.js';
import { distance, fileOf, rankOf, type Square } from './square.js';

/** Some of a king's square and its neighbours, as nine bits: the row below him, his own, the row above. */
export type Field = number;

export const KING_SQUARE: Field = 1 << 4;
export const WHOLE_FIELD: Field = 511;

/** The part of a bitboard that lies in a king's field. */
export function inField({ low, high }: Squares, king: Square): Field {
  const file = fileOf(king);
  let bits = 0;
  for (let row = 0, rank = rankOf(king) - 1; row < 9; row += 3, rank++) {
    const squares = rank & 8 ? 0 : ((rank < 4 ? low : high) >>> (8 * rank)) & 255;
    bits |= (((squares << 1) >> file) & 7) << row;
  }
  return bits;
}

export function squareInField(square: Square, king: Square): Field {
  if (distance(square, king) > 1) return 0;
  return 1 << (3 * (rankOf(square) - rankOf(king)) + fileOf(square) - fileOf(king) + 4);
}

const STEPS = Int8Array.of(-9, -8, -7, -1, 0, 1, 7, 8, 9);

/** To go through a field: `for (let rest = field; rest !== 0; rest = withoutFirst(rest))`. */
export const firstIn = (field: Field, king: Square): Square => king + STEPS[lowestBit(field)];
export const firstOf = (field: Field): Field => field & -field;
export const withoutFirst = (field: Field): Field => field & (field - 1);

/** By the king's square: the part of his field that is on the board. */
export const ON_BOARD = Uint16Array.from({ length: 64 }, (_, king) => inField(EVERYWHERE, king));
