import { pieces } from '../../../src/pieces/index.js';
import { type Trial, variants } from '../trial.js';

/** Popeye has no opting pawn, and every position has the orthodox pieces. */
const LEFT_OUT = 'OP K Q R B S P'.split(' ');

export const trials: Trial[] = pieces.flatMap(({ symbol }) =>
  LEFT_OUT.includes(symbol) ? [] : variants(`piece ${symbol}`, symbol === 'PO' ? { kings: 'none' } : {}),
);
