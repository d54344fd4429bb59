import {
  type Condition,
  FORBIDS_MOVES_AND_CHECKS,
  fileOf,
  fromOf,
  rankOf,
  type Square,
  toOf,
} from '../../kit/index.js';

const cellOf = (square: Square): number => 4 * (rankOf(square) >> 1) + (fileOf(square) >> 1);

export const grid: Condition = {
  name: 'GridChess',
  definition: 'Lines part the board into sixteen cells of four squares. A move or a check must cross a line.',
  create: () => ({
    promises: FORBIDS_MOVES_AND_CHECKS,
    allowsPath: (_game, path) => cellOf(fromOf(path)) !== cellOf(toOf(path)),
  }),
};
