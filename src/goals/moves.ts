import { opponentOf, WHITE } from '../board/man.js';
import { isCastling } from '../board/move.js';
import { NO_SQUARE, rankOf } from '../board/square.js';
import type { GoalRule } from '../rules/goal.js';
import { rebornOn } from './rebirth.js';

/** The goals that ask for a kind of move. */
export const kindsOfMove: readonly GoalRule[] = [
  { name: 'any', definition: 'Any legal move.', reached: () => true },
  { name: 'check', definition: 'A check.', checks: true, reached: (game, side) => game.inCheck(opponentOf(side)) },
  { name: 'capture', definition: 'A capture.', reached: (game) => game.victim !== 0 },
  {
    name: 'winPiece',
    definition: 'A capture with which no victim is reborn.',
    reached: (game) => game.victim !== 0 && rebornOn(game) === NO_SQUARE,
  },
  { name: 'castling', definition: 'A castling.', reached: (game) => isCastling(game.lastMove) },
  { name: 'enPassant', definition: 'A capture en passant.', reached: (game) => game.isEnPassant() },
  {
    name: 'target',
    definition: 'The man that moves ends on the square named, after any rebirth of its own.',
    reached: (game, _side, { square }) => game.arrival === square,
  },
  {
    name: 'chess81',
    definition: "The man that moves ends on the other side's first rank, after any rebirth of its own.",
    reached: (game, side) => rankOf(game.arrival) === (side === WHITE ? 7 : 0),
  },
];
