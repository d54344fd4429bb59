import { type Condition, isLight, isShort, type Square } from '../../kit/index.js';
import { bounded } from './bounds.js';

const keepsColour = (from: Square, to: Square): boolean => isLight(from) === isLight(to);
const changesColour = (from: Square, to: Square): boolean => !keepsColour(from, to);

export const monochrome: Condition = {
  name: 'MonochromChess',
  definition: 'A move or a check must stay on squares of one colour, so only short castling is possible.',
  create: () => ({ ...bounded(keepsColour, isShort), changes: { allowsStep: keepsColour } }),
};

export const bichrome: Condition = {
  name: 'BichromChess',
  definition: 'A move or a check must go to a square of the other colour, so there is no castling.',
  create: () => ({ ...bounded(changesColour, () => false), changes: { allowsStep: changesColour } }),
};
