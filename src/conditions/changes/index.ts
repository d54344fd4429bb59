// Men that change, come or go as the result of a move.

import type { Condition } from '../../kit/index.js';
import { andernach, antiAndernach } from './andernach.js';
import { breton } from './breton.js';
import { chameleon, chameleonChess } from './chameleon.js';
import { einstein, reversalEinstein } from './einstein.js';
import { haan } from './haan.js';
import { kobulKings } from './kobul-kings.js';
import { masand } from './masand.js';
import { sentinelles } from './sentinelles.js';

export const conditions: readonly Condition[] = [
  breton,
  einstein,
  reversalEinstein,
  chameleonChess,
  kobulKings,
  andernach,
  antiAndernach,
  sentinelles,
  masand,
  haan,
];

export const attributes: readonly Condition[] = [chameleon];
