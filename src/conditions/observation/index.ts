// What a man may do depends on who sees or touches him.

import type { Condition } from '../../kit/index.js';
import { eiffel } from './eiffel.js';
import { isardam } from './isardam.js';
import { koeko } from './koeko.js';
import { madrasi } from './madrasi.js';
import { lortap, patrol } from './patrol.js';

export const conditions: readonly Condition[] = [madrasi, eiffel, patrol, lortap, koeko, isardam];

export const attributes: readonly Condition[] = [];
