// Who is a king, and what is check and mate.

import type { Condition } from '../../kit/index.js';
import { bicolores } from './bicolores.js';
import { brunner } from './brunner.js';
import { colourMate } from './colour-mate.js';
import { extinction } from './extinction.js';
import { maff, owu } from './king-field.js';
import { leseMajeste } from './lese-majeste.js';
import { losing } from './losing.js';
import { oscillatingKings, swappingKings } from './oscillating-kings.js';
import { pepo } from './pepo.js';
import { republican } from './republican.js';
import { antiKings, vogtlaender } from './reversed-checks.js';
import { royal } from './royal.js';
import { royalDynasty } from './royal-dynasty.js';
import { sat, strictSat } from './sat.js';
import { shieldedKings } from './shielded-kings.js';

export const conditions: readonly Condition[] = [
  royalDynasty,
  losing,
  extinction,
  leseMajeste,
  shieldedKings,
  brunner,
  pepo,
  bicolores,
  antiKings,
  sat,
  strictSat,
  vogtlaender,
  maff,
  owu,
  ...oscillatingKings,
  swappingKings,
  republican,
  colourMate,
];

export const attributes: readonly Condition[] = [royal];
