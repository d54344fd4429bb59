// Men that return, or that set out from where they would.

import type { Condition } from '../../kit/index.js';
import { antiCirce } from './anticirce.js';
import { circe } from './circe.js';
import { kamikaze } from './kamikaze.js';
import { marsCirce } from './mars.js';
import { traditionalNames } from './names.js';
import { phantom } from './phantom.js';

export const conditions: readonly Condition[] = [circe, antiCirce, marsCirce, phantom, ...traditionalNames];

export const attributes: readonly Condition[] = [kamikaze];
