// Men that move in another way than their own.

import type { Condition } from '../../kit/index.js';
import { annan } from './annan.js';
import { normalPawn } from './normal-pawn.js';
import { promOnly } from './prom-only.js';
import { reflectiveKings, transmutedKings } from './transmuted-kings.js';

export const conditions: readonly Condition[] = [normalPawn, promOnly, ...transmutedKings, ...reflectiveKings, annan];

export const attributes: readonly Condition[] = [];
