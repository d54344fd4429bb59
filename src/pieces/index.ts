import type { Piece } from '../rules/piece.js';
import { bentHoppers } from './bent-hoppers.js';
import { bouncers } from './bouncers.js';
import { chinesePieces } from './chinese.js';
import { equihoppers } from './equihoppers.js';
import { hoppers } from './hoppers.js';
import { leapers } from './leapers.js';
import { marinePieces } from './marine.js';
import { orphans } from './orphans.js';
import { officers } from './orthodox.js';
import { pawns } from './pawns.js';
import { radialHoppers } from './radial.js';
import { riders } from './riders.js';

export const pieces: readonly Piece[] = [
  ...officers,
  ...pawns,
  ...leapers,
  ...riders,
  ...bouncers,
  ...hoppers,
  ...bentHoppers,
  ...equihoppers,
  ...radialHoppers,
  ...chinesePieces,
  ...marinePieces,
  ...orphans,
];
