import {
  type Condition,
  FORBIDS_MOVES_AND_CHECKS,
  isCastling,
  isLight,
  isShort,
  type MoveCode,
  type Stance,
  standingOf,
  toOf,
} from '../../kit/index.js';

const keepsColour = (path: MoveCode, stance: Stance): boolean => isLight(standingOf(stance)) === isLight(toOf(path));

export const monochrome: Condition = {
  name: 'MonochromChess',
  definition: 'A move or a check must stay on squares of one colour, so only short castling is possible.',
  create: () => ({
    promises: FORBIDS_MOVES_AND_CHECKS,
    changes: { allowsStep: (from, to) => isLight(from) === isLight(to) },
    allowsPath: (_game, path, stance) => keepsColour(path, stance),
    allowsMove: (_game, move) => !isCastling(move) || isShort(move),
  }),
};

export const bichrome: Condition = {
  name: 'BichromChess',
  definition: 'A move or a check must go to a square of the other colour, so there is no castling.',
  create: () => ({
    promises: FORBIDS_MOVES_AND_CHECKS,
    changes: { allowsStep: (from, to) => isLight(from) !== isLight(to) },
    allowsPath: (_game, path, stance) => !keepsColour(path, stance),
    allowsMove: (_game, move) => !isCastling(move),
  }),
};
