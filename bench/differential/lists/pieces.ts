import { pieces } from '../../../src/pieces/index.js';
import { type How, rules, type Trial, variants } from '../trial.js';

/** Popeye has no opting pawn, and every position has the orthodox pieces. */
const LEFT_OUT = 'OP K Q R B S P'.split(' ');
/** These bring a rule, or promote and take en passant in a way of their own. */
const PAIRED = 'O F UU RK MP'.split(' ');
/** Popeye lets a neutral one capture itself, and refuses neutrals beside an orphan or friend. */
const NO_NEUTRALS = 'GE NO TH RK RB BK BN O F'.split(' ');

function howOf(symbol: string): How {
  // Two of these are kings themselves, and an ubiubi would check nearly any king.
  if (['PO', 'ST', 'UU'].includes(symbol)) return { kings: 'none' };
  return NO_NEUTRALS.includes(symbol) ? { neutrals: false } : {};
}

export const trials: Trial[] = [
  ...pieces
    .filter(({ symbol }) => !LEFT_OUT.includes(symbol))
    .flatMap(({ symbol }) => (PAIRED.includes(symbol) ? rules : variants)(`piece ${symbol}`, howOf(symbol))),
  ...variants('piece R/B, piece G/L, piece P/B, piece BP/P, piece MP/S'),
];
