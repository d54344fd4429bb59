// Other armies than the orthodox one, and hoppers that act on their hurdles.

import type { Condition } from '../../kit/index.js';
import { bul, dob, hurdleColourChanging } from './hurdles.js';
import { armies } from './standard-pieces.js';

export const conditions: readonly Condition[] = armies;

export const attributes: readonly Condition[] = [hurdleColourChanging, bul, dob];
