import type { Squares } from '../board/bitboard.js';
import type { SideCode } from '../board/man.js';
import { InputError } from '../problem/error.js';
import type { Diagram } from '../problem/problem.js';
import { type Goal, type GoalName, makeGoal } from '../problem/stipulation.js';
import type { Game } from './game.js';

/** What a goal asks of the move by which a side reaches it. */
export interface GoalRule {
  readonly name: GoalName;
  readonly definition: string;
  /** Asked after the move. */
  reached(game: Game, side: SideCode, goal: Goal): boolean;
  /** Asked before the move. */
  requires?(game: Game, side: SideCode): boolean;
  /** The squares of the men whose `origins` it asks for. Throws an InputError if the goal has no meaning here. */
  follows?(goal: Goal, diagram: Diagram): Squares;
  /** The move may leave its own king in check. */
  readonly exposesKing?: boolean;
  /** A promise: it leaves the other side without a move. */
  readonly immobilises?: boolean;
  /** A promise: it leaves the side that has moved without a move, and not in check. */
  readonly stalematesMover?: boolean;
  /** A promise: it always gives check, or never does. */
  readonly checks?: boolean;
}

export function goalRule({ goals, rules }: Game, goal: Goal): GoalRule {
  const rule = goals.find(({ name }) => name === goal.name);
  if (!rule) throw new InputError(`the goal ${makeGoal(goal)} is not supported`);
  return rules.widensEndings && rule.checks && rule.immobilises ? { ...rule, immobilises: false } : rule;
}
