import { opponentOf, type SideCode } from '../board/man.js';
import { victimOf } from '../board/move.js';
import type { Game } from '../rules/game.js';
import type { GoalRule } from '../rules/goal.js';

/** When both kings are in check, a side may escape by capturing the other king, as when the two stand side by side. */
function escapesByTakingKing(game: Game, side: SideCode): boolean {
  const { generator, moves, position } = game;
  const king = position.kings[opponentOf(side)];
  if (king === position.kings[side] || !game.inCheck(opponentOf(side))) return false;
  const { capturesKings } = generator;
  generator.capturesKings = true;
  const start = game.generateUnranked(side);
  generator.capturesKings = capturesKings;
  return moves.take(start).some((move) => victimOf(move) === king && game.isLegal(move));
}

function bothMated(game: Game, side: SideCode): boolean {
  if (!game.inCheck(side) || !game.endings.isMated(opponentOf(side)) || !game.endings.isImmobile(side)) return false;
  return !escapesByTakingKing(game, side) && !escapesByTakingKing(game, opponentOf(side));
}

/** The goals that leave a side without a move. */
export const endings: readonly GoalRule[] = [
  {
    name: 'mate',
    definition: 'The other side is in check, and has no way out.',
    immobilises: true,
    checks: true,
    reached: (game, side) => game.endings.isMated(opponentOf(side)),
  },
  {
    name: 'stalemate',
    definition: 'The other side has no move, and is not in check.',
    immobilises: true,
    checks: false,
    reached: (game, side) => game.endings.isStalemated(opponentOf(side)),
  },
  {
    name: 'mateOrStalemate',
    definition: 'The other side has no move.',
    immobilises: true,
    reached: (game, side) => game.endings.isImmobile(opponentOf(side)),
  },
  {
    name: 'doubleStalemate',

    definition: 'Both sides are stalemated.',
    stalematesMover: true,
    immobilises: true,
    checks: false,
    reached: (game, side) => game.endings.isStalemated(opponentOf(side)) && game.endings.isImmobile(side),
  },
  {
    name: 'autoStalemate',

    definition: 'The side that has moved is stalemated.',
    stalematesMover: true,
    reached: (game, side) => game.endings.isStalemated(side),
  },
  {
    name: 'autoMate',
    definition: 'The side that has moved is mated, and cannot escape by taking the other king.',
    exposesKing: true,
    reached: (game, side) => game.endings.isMated(side) && !escapesByTakingKing(game, side),
  },
  {
    name: 'doubleMate',
    definition: 'Both sides are mated, by a side that had a legal move.',
    exposesKing: true,
    requires: (game, side) => !game.endings.isImmobile(side),
    reached: bothMated,
  },
  {
    name: 'countermate',
    definition: 'Both sides are mated, by a side that was mated before its move.',
    exposesKing: true,
    requires: (game, side) => game.endings.isMated(side),
    reached: bothMated,
  },
];
