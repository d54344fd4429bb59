// What a man may do depends on who sees or touches him.

import type { Condition } from '../../kit/index.js';
import { partialParalysis, transmissionMenace } from './attackers-walks.js';
import { central } from './central.js';
import { disparate } from './disparate.js';
import { eiffel } from './eiffel.js';
import { functionary, functionaryChess, provocation } from './functionary.js';
import { antiGuards, superGuards, uncapturable } from './guards.js';
import { immobilio } from './immobilio.js';
import { isardam, leffie } from './isardam.js';
import { antiKoeko, jigger, koeko, newKoeko } from './koeko.js';
import { madrasi } from './madrasi.js';
import { pad } from './pad.js';
import { paralysing } from './paralysing.js';
import { lortap, patrol, patrolMan, ultraPatrol } from './patrol.js';
import { amu, cast, multiCaptures } from './threats.js';
import { biHeffalumps, biWoozles, heffalumps, woozles } from './woozles.js';

export const conditions: readonly Condition[] = [
  madrasi,
  eiffel,
  patrol,
  lortap,
  koeko,
  isardam,
  leffie,
  antiKoeko,
  newKoeko,
  ultraPatrol,
  functionaryChess,
  provocation,
  central,
  superGuards,
  antiGuards,
  woozles,
  biWoozles,
  heffalumps,
  biHeffalumps,
  multiCaptures,
  cast,
  disparate,
  partialParalysis,
  transmissionMenace,
  immobilio,
  pad,
  amu,
];

export const attributes: readonly Condition[] = [paralysing, jigger, functionary, uncapturable, patrolMan];
