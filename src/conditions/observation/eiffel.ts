import {
  BISHOP,
  type Condition,
  inOrder,
  isSeen,
  KNIGHT,
  opponentOf,
  PAWN,
  pieceOf,
  QUEEN,
  ROOK,
} from '../../kit/index.js';
import { paralysing } from './madrasi.js';

const PARALYSED_BY = inOrder([PAWN, QUEEN, ROOK, BISHOP, KNIGHT, PAWN]);

export const eiffel: Condition = {
  name: 'EiffelChess',
  definition:
    'By attacking it, a pawn paralyses a knight, a knight a bishop, a bishop a rook, a rook a queen and a queen a pawn. A paralysed man neither moves nor checks, but still paralyses.',
  create: () =>
    paralysing((game, side, square) => {
      const paralyser = PARALYSED_BY[pieceOf(game.position.cells[square])];
      return paralyser !== undefined && isSeen(game, square, opponentOf(side), 1 << paralyser);
    }),
};
