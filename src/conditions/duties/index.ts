// Moves that a side must prefer, or must not play.

import type { Condition } from '../../kit/index.js';
import { alphabetic } from './alphabetic.js';
import { backHome } from './back-home.js';
import { bgl } from './bgl.js';
import { checkless } from './checkless.js';
import { maxDisters, minDisters } from './disters.js';
import { dummy } from './dummy.js';
import { exclusive } from './exclusive.js';
import { antiSynchronMovers, followMyLeader, synchronMovers } from './followers.js';
import { consequentForcedSquares, forcedSquares } from './forced-squares.js';
import { duellist, fuddledMen } from './last-mover.js';
import { maximummers, minimummers } from './mummers.js';
import { mustCapture } from './must-capture.js';
import { noCapture } from './no-capture.js';
import { ultraSchachZwang } from './ultraschachzwang.js';

export const conditions: readonly Condition[] = [
  ...noCapture,
  ...ultraSchachZwang,
  checkless,
  ...maximummers,
  ...minimummers,
  ...mustCapture,
  ...alphabetic,
  ...forcedSquares,
  ...consequentForcedSquares,
  ...followMyLeader,
  ...synchronMovers,
  ...antiSynchronMovers,
  ...maxDisters,
  ...minDisters,
  duellist,
  fuddledMen,
  backHome,
  bgl,
  exclusive,
  dummy,
];

export const attributes: readonly Condition[] = [];
