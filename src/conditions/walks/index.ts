// Men that move in another way than their own.

import type { Condition } from '../../kit/index.js';
import { annan, nanna } from './annan.js';
import { bolero, boleroInverse } from './bolero.js';
import { backToBack, cheekToCheek, faceToFace } from './face-to-face.js';
import { normalPawn } from './normal-pawn.js';
import { pointReflection } from './point-reflection.js';
import { powerTransfer } from './power-transfer.js';
import { promOnly } from './prom-only.js';
import { superTransmutingKing } from './super-transmuting-king.js';
import { reflectiveKings, transmutedKings } from './transmuted-kings.js';
import { vaultingKings } from './vaulting-kings.js';

export const conditions: readonly Condition[] = [
  normalPawn,
  promOnly,
  ...transmutedKings,
  ...reflectiveKings,
  annan,
  nanna,
  faceToFace,
  backToBack,
  cheekToCheek,
  pointReflection,
  bolero,
  boleroInverse,
  powerTransfer,
  ...vaultingKings,
  ...superTransmutingKing,
];

export const attributes: readonly Condition[] = [];
