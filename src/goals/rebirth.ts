import { afterOf, cellOf } from '../board/position.js';
import { NO_SQUARE, type Square } from '../board/square.js';
import { PHASES } from '../problem/move.js';
import type { Game } from '../rules/game.js';

const REBIRTH = PHASES.indexOf('rebirth');

/** Where the move last played has brought a victim back, if it has. */
export function rebornOn({ rules, position, phases, effectStarts, ply }: Game): Square {
  if (rules.effects.length === 0) return NO_SQUARE;
  for (let index = effectStarts[ply - 1]; index < position.journalLength; index++) {
    const entry = position.journal[index];
    if (phases[index] === REBIRTH && cellOf(entry) < 64 && afterOf(entry) !== 0) return cellOf(entry);
  }
  return NO_SQUARE;
}
