import {
  type Condition,
  FORBIDS_MOVES_AND_CHECKS,
  fromOf,
  isCastling,
  isLight,
  isShort,
  type MoveCode,
  toOf,
} from '../../kit/index.js';

const keepsColour = (path: MoveCode): boolean => isLight(fromOf(path)) === isLight(toOf(path));

export const monochrome: Condition = {
  name: 'MonochromChess',
  definition: 'A move or a check must stay on squares of one colour, so only short castling is possible.',
  create: () => ({
    promises: FORBIDS_MOVES_AND_CHECKS,
    allowsPath: (_game, path) => keepsColour(path),
    allowsMove: (_game, move) => !isCastling(move) || isShort(move),
  }),
};

export const bichrome: Condition = {
  name: 'BichromChess',
  definition: 'A move or a check must go to a square of the other colour, so there is no castling.',
  create: () => ({
    promises: FORBIDS_MOVES_AND_CHECKS,
    allowsPath: (_game, path) => !keepsColour(path),
    allowsMove: (_game, move) => !isCastling(move),
  }),
};
