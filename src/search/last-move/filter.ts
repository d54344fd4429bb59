import type { SideCode } from '../../board/man.js';
import type { GoalName } from '../../problem/stipulation.js';
import { kingStepsFreely, TRAPPING_GOALS } from '../bounds/field.js';
import type { Context } from '../context.js';
import { Rebirths } from '../rebirths.js';
import { CheckingMoves } from './checking-moves.js';
import { ForcingMoves } from './forcing-moves.js';
import type { LastMoves } from './last-moves.js';
import { TrappingMoves } from './trapping-moves.js';

/** The filter for the moves by which a side could reach a goal. Undefined where the goal or the rules allow none. */
export function reachingMoves(context: Context, goal: GoalName, side: SideCode): LastMoves | undefined {
  const { promises } = context.game.rules;
  if (context.plain || !promises.checkNeedsAttack || !promises.plainQuietMoves) return undefined;
  if (goal === 'mate' || goal === 'check') return new CheckingMoves(context, side, goal === 'mate');
  if (!TRAPPING_GOALS.includes(goal) || !kingStepsFreely(promises)) return undefined;
  return new TrappingMoves(context, side, goal !== 'mateOrStalemate');
}

/** The same for the moves by which it could force the other side to reach the goal. */
export function forcingMoves(context: Context, goal: GoalName, side: SideCode): LastMoves | undefined {
  const { game, plain } = context;
  const { promises } = game.rules;
  const repliesAreFree = promises.freeQuietMoves && !game.rules.ranks[side ^ 1];
  const holds =
    kingStepsFreely(promises) && repliesAreFree && (promises.attackGivesCheck || Rebirths.of(game).saveKings);
  return holds && !plain && (goal === 'mate' || goal === 'check') ? new ForcingMoves(context, side) : undefined;
}
