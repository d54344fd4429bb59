import { opponentOf } from '../board/man.js';
import { isCastling } from '../board/move.js';
import { afterOf, cellOf } from '../board/position.js';
import { PHASES } from '../problem/move.js';
import type { Game } from '../rules/game.js';
import type { GoalRule } from '../rules/goal.js';

const REBIRTH = PHASES.indexOf('rebirth');

function winsPiece({ victim, rules, position, phases, effectStarts, ply }: Game): boolean {
  if (victim === 0 || rules.effects.length === 0) return victim !== 0;
  for (let index = effectStarts[ply - 1]; index < position.journalLength; index++) {
    const entry = position.journal[index];
    if (phases[index] === REBIRTH && cellOf(entry) < 64 && afterOf(entry) !== 0) return false;
  }
  return true;
}

/** The goals that ask for a kind of move. */
export const kindsOfMove: readonly GoalRule[] = [
  { name: 'any', definition: 'Any legal move.', reached: () => true },
  { name: 'check', definition: 'A check.', checks: true, reached: (game, side) => game.inCheck(opponentOf(side)) },
  { name: 'capture', definition: 'A capture.', reached: (game) => game.victim !== 0 },
  { name: 'winPiece', definition: 'A capture with which no victim is reborn.', reached: winsPiece },
  { name: 'castling', definition: 'A castling.', reached: (game) => isCastling(game.lastMove) },
  { name: 'enPassant', definition: 'A capture en passant.', reached: (game) => game.isEnPassant() },
  {
    name: 'target',
    definition: 'The man that moves ends on the square named, after any rebirth of its own.',
    reached: (game, _side, { square }) => game.arrival === square,
  },
];
