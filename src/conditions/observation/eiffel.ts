import {
  BISHOP,
  type Condition,
  inOrder,
  isSeen,
  KNIGHT,
  type ManFilter,
  opponentOf,
  PAWN,
  pieceOf,
  QUEEN,
  ROOK,
} from '../../kit/index.js';
import { paralysedIf } from './restraints.js';

const PARALYSED_BY = inOrder([PAWN, QUEEN, ROOK, BISHOP, KNIGHT, PAWN]);

export const asInEiffel: ManFilter = (game, side, square) => {
  const paralyser = PARALYSED_BY[pieceOf(game.position.cells[square])];
  return paralyser !== undefined && isSeen(game, square, opponentOf(side), 1 << paralyser);
};

export const eiffel: Condition = {
  name: 'EiffelChess',
  definition:
    'By attacking it, a pawn paralyses a knight, a knight a bishop, a bishop a rook, a rook a queen and a queen a pawn. A paralysed man neither moves nor checks, but still paralyses.',
  create: () => paralysedIf(asInEiffel),
};
