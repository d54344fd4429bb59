// Men that change, come or go as the result of a move.

import type { Condition } from '../../kit/index.js';
import { andernach, antiAndernach, doubleTibet, tibet } from './andernach.js';
import { breton } from './breton.js';
import { football, lineChameleon, relegation } from './by-square.js';
import { chameleon, chameleonChess, chameleonSequence } from './chameleon.js';
import { chameleonPursuit, traitor } from './deserters.js';
import { antiEinstein, einstein, reversalEinstein } from './einstein.js';
import { haan } from './haan.js';
import { influencer } from './influencer.js';
import { kobulKings } from './kobul-kings.js';
import { magic } from './magic.js';
import { masand, masandGeneralised } from './masand.js';
import { anda, andaChess, andaInverse, andaInverseChess, halfNeutral } from './neutrality.js';
import { norsk } from './norsk.js';
import { frankfurt, protean, proteanChess } from './protean.js';
import { sentinelles } from './sentinelles.js';
import { snek, snekCircle } from './snek.js';
import { hypervolage, volage, volageChess } from './volage.js';

export const conditions: readonly Condition[] = [
  breton,
  einstein,
  reversalEinstein,
  antiEinstein,
  chameleonChess,
  chameleonSequence,
  proteanChess,
  frankfurt,
  norsk,
  football,
  lineChameleon,
  relegation,
  kobulKings,
  snek,
  snekCircle,
  traitor,
  andernach,
  antiAndernach,
  tibet,
  doubleTibet,
  volageChess,
  hypervolage,
  chameleonPursuit,
  sentinelles,
  masand,
  masandGeneralised,
  influencer,
  haan,
  andaChess,
  andaInverseChess,
];

export const attributes: readonly Condition[] = [chameleon, volage, halfNeutral, protean, magic, anda, andaInverse];
