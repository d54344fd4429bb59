import { isCastling } from '../board/move.js';
import { CASTLING_CELL } from '../board/position.js';
import type { Square } from '../board/square.js';
import { rookFrom, UNMOVED } from './castling.js';
import type { Rule } from './rule.js';

/** Retro-strategy: castling with one rook of a pair takes the right from the other. It promises nothing. */
export const exclusiveCastlings = (pairs: readonly (readonly [Square, Square])[]): Rule => ({
  effects: {
    aftermath({ position }, move) {
      const lost = isCastling(move) ? pairs.filter((pair) => pair.includes(rookFrom(move))).flat() : [];
      for (const rook of lost) position.remember(CASTLING_CELL, position.cells[CASTLING_CELL] & ~UNMOVED[rook]);
      return true;
    },
  },
});
