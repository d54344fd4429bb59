// Squares and boards with rules of their own.

import type { Condition } from '../../kit/index.js';
import { edgeMovers } from './edge-mover.js';
import { contactGrid, grid } from './grid.js';
import { hole } from './hole.js';
import { bichrome, monochrome } from './monochrome.js';

export const conditions: readonly Condition[] = [grid, monochrome, bichrome, ...edgeMovers, hole, contactGrid];

export const attributes: readonly Condition[] = [];
