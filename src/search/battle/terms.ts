import { opponentOf, type SideCode } from '../../board/man.js';
import type { Context } from '../context.js';
import { Finisher } from '../goals/finisher.js';

/** Play in which one side resists: who may, or must, reach the goal. */
export interface Terms {
  readonly attacker: SideCode;
  readonly defender: SideCode;
  readonly moves: number;
  /** The goal counts only on the last move. */
  readonly exact: boolean;
  /** The defender moves only to parry a check, or to end the play. */
  readonly series: boolean;
  /** In direct play, and under Quodlibet: the attacker wins by these moves. */
  readonly attackerGoal?: Finisher;
  /** In self and reflex play: the attacker wins by these moves of the defender. */
  readonly defenderGoal?: Finisher;
  /** In full reflex play: the attacker must make one of these moves if he can, and so loses. */
  readonly attackerObligation?: Finisher;
}

export function termsOf(context: Context): Terms {
  const { goal, exact } = context.setting.stipulation;
  const { leader: attacker, moves, isSeries, reacher, leaderMayReach, obliged } = context.turns;
  const defender = opponentOf(attacker);
  const finisherIf = (wanted: boolean, side: SideCode) => (wanted ? new Finisher(context, goal, side) : undefined);
  return {
    attacker,
    defender,
    moves,
    exact,
    series: isSeries,
    attackerGoal: finisherIf(leaderMayReach, attacker),
    defenderGoal: finisherIf(reacher === defender, defender),
    attackerObligation: finisherIf(obliged.includes(attacker), attacker),
  };
}
