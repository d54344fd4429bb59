// Squares and boards with rules of their own.

import type { Condition } from '../../kit/index.js';
import { alice, aliceBoards } from './alice.js';
import { darkSide, magicSquares } from './colour-squares.js';
import { edgeMovers } from './edge-mover.js';
import { contactGrid, grid } from './grid.js';
import { hole } from './hole.js';
import { imitator, noImitatorPromotion } from './imitator.js';
import { bichrome, monochrome } from './monochrome.js';
import { glasgow, noPromotions, promSquares } from './promotion-squares.js';
import { revolvingBoard, revolvingCentre } from './revolving.js';
import { royalSquares } from './royal-square.js';
import { singleBox } from './single-box.js';
import { wormholes } from './wormholes.js';

export const conditions: readonly Condition[] = [
  grid,
  monochrome,
  bichrome,
  ...edgeMovers,
  hole,
  contactGrid,
  glasgow,
  ...promSquares,
  ...noPromotions,
  imitator,
  noImitatorPromotion,
  wormholes,
  alice,
  magicSquares,
  darkSide,
  singleBox,
  revolvingCentre,
  revolvingBoard,
  ...royalSquares,
];

export const attributes: readonly Condition[] = aliceBoards;
