import { opponentOf, type SideCode } from '../../board/man.js';
import { NO_SQUARE } from '../../board/square.js';
import type { GoalRule } from '../../rules/goal.js';
import type { Context } from '../context.js';
import { BlockingMoves } from './blocking-moves.js';
import { CheckingMoves } from './checking-moves.js';
import { ForcingMoves } from './forcing-moves.js';
import type { LastMoves } from './last-moves.js';
import { StalematingMoves } from './stalemating-moves.js';
import { TameChecks } from './tame-checks.js';

/** Pushes moves among which are all that matter, and returns where they start. */
export type Candidates = Pick<LastMoves, 'generate'>;

/** The filter for the moves by which a side could reach a goal. Undefined where the goal or the rules allow none. */
export function reachingMoves(context: Context, goal: GoalRule, side: SideCode): Candidates | undefined {
  const hasNoKing = context.game.position.kings[opponentOf(side)] === NO_SQUARE;
  const blocks = hasNoKing && goal.immobilises && !goal.checks && context.pruning('blockingMoves');
  if (blocks) return new BlockingMoves(context.model, side, blocks);
  if (goal.checks) return checkingMoves(context, goal, side);
  const counter = goal.immobilises && context.pruning('stalematingMoves');
  return counter ? new StalematingMoves(context, side, goal.checks === undefined, counter) : undefined;
}

function checkingMoves(context: Context, goal: GoalRule, side: SideCode): Candidates | undefined {
  const plain = context.pruning('checkingMoves');
  if (plain) return new CheckingMoves(context, side, goal.immobilises === true, plain);
  const tame = context.pruning('tameChecks');
  return tame && new TameChecks(context.model, side, tame);
}

/** The same for the moves by which it could force the other side to reach the goal. */
export function forcingMoves(context: Context, goal: GoalRule, side: SideCode): LastMoves | undefined {
  const counter = goal.checks && !context.model.isRanked(opponentOf(side)) && context.pruning('forcingMoves');
  return counter ? new ForcingMoves(context, side, counter) : undefined;
}
