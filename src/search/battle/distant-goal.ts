import type { Context } from '../context.js';
import { NetBound } from '../net-bound/net-bound.js';
import { Payoff } from '../payoff.js';
import type { Terms } from './terms.js';

/** About how many times longer a search is with each move. */
const GROWTH = 8;

/**
 * Ends a line whose goal is too far away. Every forced line is also a cooperative one, so where the `NetBound`
 * rules out cooperation the attacker has failed. In self play this mostly finds the defender's force too small.
 *
 * Exceptions: a series, and play in which either side may reach the goal.
 */
export class DistantGoal {
  private readonly payoff = new Payoff();

  static of(context: Context, terms: Terms): DistantGoal | undefined {
    const { attackerGoal, defenderGoal, series, moves } = terms;
    const finisher = attackerGoal ?? defenderGoal;
    if (finisher === undefined || series || (attackerGoal && defenderGoal) || moves < 3) return undefined;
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
    const { bound, payoff } = this;
    if (!payoff.isWorthTrying(moves)) return false;
    const excludes = bound.excludes(moves, this.isDirect ? moves - 1 : moves);
    payoff.note(moves, excludes ? GROWTH ** Math.min(moves, 6) : 0, bound.cost);
    return excludes;
  }
}
