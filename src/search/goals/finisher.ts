import { opponentOf, type SideCode } from '../../board/man.js';
import type { MoveCode } from '../../board/move.js';
import type { Branch } from '../../problem/play.js';
import type { Goal } from '../../problem/stipulation.js';
import { type GoalRule, goalRule } from '../../rules/goal.js';
import type { Context } from '../context.js';
import { Evasions } from '../movegen/evasions.js';
import { type Candidates, reachingMoves } from '../movegen/filters.js';
import { FinishByMove } from './finish.js';

/** Finds the moves by which one side reaches a goal at once. */
export class Finisher extends FinishByMove {
  readonly rule: GoalRule;
  private readonly lastMoves: Candidates | undefined;
  /** Where the goal is mate: a quicker test for it. */
  private readonly evasions: Evasions | undefined;

  constructor(
    context: Context,
    readonly goal: Goal,
    readonly side: SideCode,
  ) {
    super(context.game);
    this.rule = goalRule(context.game, goal);
    this.lastMoves = reachingMoves(context, this.rule, side);
    this.evasions = goal.name === 'mate' ? new Evasions(context) : undefined;
  }

  /** Whether the side's move, just played, has reached the goal. */
  isReached(): boolean {
    const { evasions, side } = this;
    return evasions === undefined ? this.rule.reached(this.game, side, this.goal) : evasions.isMated(opponentOf(side));
  }

  finishes(move: MoveCode): boolean {
    const { game, rule } = this;
    if (rule.requires !== undefined && !rule.requires(game, this.side)) return false;
    if (!game.play(move, rule.exposesKing === true)) return false;
    const reached = this.isReached();
    game.undo();
    return reached;
  }

  protected sequel(): Omit<Branch, 'move'> {
    return { goal: this.goal.name, next: [] };
  }

  protected candidates(): number {
    return this.lastMoves === undefined ? this.game.generate(this.side) : this.lastMoves.generate();
  }
}
