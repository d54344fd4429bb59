// Men that return, or that set out from where they would.

import type { Condition } from '../../kit/index.js';
import { antiCirce } from './anticirce.js';
import { antiMarsCirce } from './antimars.js';
import { circe } from './circe.js';
import { dangerCirce } from './danger.js';
import { frischauf } from './frischauf.js';
import { geneva } from './geneva.js';
import { ghostChess, hauntedChess } from './ghosts.js';
import { immune } from './immune.js';
import { kamikaze } from './kamikaze.js';
import { lastCapture } from './last-capture.js';
import { lostPieces } from './lost-pieces.js';
import { marsCirce } from './mars.js';
import { traditionalNames } from './names.js';
import { phantom } from './phantom.js';
import { plusChess } from './plus.js';

export const conditions: readonly Condition[] = [
  circe,
  antiCirce,
  marsCirce,
  phantom,
  antiMarsCirce,
  immune,
  ...traditionalNames,
  geneva,
  plusChess,
  dangerCirce,
  ghostChess,
  hauntedChess,
  lostPieces,
  lastCapture,
];

export const attributes: readonly Condition[] = [kamikaze, frischauf];
