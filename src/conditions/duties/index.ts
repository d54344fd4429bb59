// Moves that a side must prefer, or must not play.

import type { Condition } from '../../kit/index.js';
import { alphabetic } from './alphabetic.js';
import { checkless } from './checkless.js';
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
];

export const attributes: readonly Condition[] = [];
