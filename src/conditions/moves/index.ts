// Moves of a new kind, or in several parts.

import type { Condition } from '../../kit/index.js';
import { takeAndMake } from './take-and-make.js';

export const conditions: readonly Condition[] = [takeAndMake];

export const attributes: readonly Condition[] = [];
