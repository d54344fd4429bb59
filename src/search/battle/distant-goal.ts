import type { Context } from '../context.js';
import { NetBound } from '../net-bound/net-bound.js';
import type { Terms } from './terms.js';

/** In direct play the men that mate move at every node, so the bound is dear, and pays only far from the end. */
const FEWEST_DIRECT_MOVES = 4;

/**
 * Ends a line whose goal is too far away. Every forced line is also a cooperative one, so where the `NetBound`
 * rules out cooperation the attacker has failed. In self play this mostly finds the defender's force too small.
 *
 * Exceptions: a series, and play in which either side may reach the goal.
 */
export class DistantGoal {
  static of(context: Context, terms: Terms): DistantGoal | undefined {
    const { attackerGoal, defenderGoal, series, moves } = terms;
    const finisher = attackerGoal ?? defenderGoal;
    const isTooShort = moves < (attackerGoal ? FEWEST_DIRECT_MOVES + 1 : 3);
    if (finisher === undefined || series || (attackerGoal && defenderGoal) || isTooShort) return undefined;
    const counter = context.pruning('netBoundInBattle');
    const bound = NetBound.of(context.model, counter, finisher.rule, finisher.side, [moves, moves]);
    return bound && new DistantGoal(bound, finisher === attackerGoal);
  }

  private constructor(
    private readonly bound: NetBound,
    private readonly isDirect: boolean,
  ) {}

  /** With the attacker to move. */
  isOutOfReach(moves: number): boolean {
    if (!this.isDirect) return this.bound.excludes(moves, moves);
    return moves >= FEWEST_DIRECT_MOVES && this.bound.excludes(moves, moves - 1);
  }
}
