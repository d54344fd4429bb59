// Moves of a new kind, or in several parts.

import type { Condition } from '../../kit/index.js';
import { allIn, halfIn, mainlyIn } from './all-in.js';
import { bicaptures } from './bicaptures.js';
import { blackChecks } from './black-checks.js';
import { castlingChess, exchangeCastling, rokagogo } from './castlings.js';
import { makeAndTake } from './make-and-take.js';
import { messigny } from './messigny.js';
import { roleExchange } from './role-exchange.js';
import { seriesCapture } from './series-capture.js';
import { takeAndMake } from './take-and-make.js';

export const conditions: readonly Condition[] = [
  takeAndMake,
  makeAndTake,
  bicaptures,
  messigny,
  castlingChess,
  rokagogo,
  exchangeCastling,
  seriesCapture,
  roleExchange,
  allIn,
  halfIn,
  mainlyIn,
  blackChecks,
];

export const attributes: readonly Condition[] = [];
