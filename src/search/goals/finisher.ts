import { opponentOf, type SideCode } from '../../board/man.js';
import { isCastling, type MoveCode } from '../../board/move.js';
import type { Branch } from '../../problem/play.js';
import type { Goal } from '../../problem/stipulation.js';
import { type GoalRule, goalRule } from '../../rules/goal.js';
import type { Context, Counter } from '../context.js';
import { Evasions } from '../movegen/evasions.js';
import { type Candidates, reachingMoves } from '../movegen/filters.js';
import { FinishByMove } from './finish.js';

/** Finds the moves by which one side reaches a goal at once. */
export class Finisher extends FinishByMove {
  readonly rule: GoalRule;
  private readonly lastMoves: Candidates | undefined;
  /** Where the goal is mate: a quicker test for it. */
  private readonly evasions: Evasions | undefined;
  /** Where many moves that are tried give no check: that is quicker to see than whether they are legal. */
  private readonly checkFirst: Counter | undefined;

  constructor(
    context: Context,
    readonly goal: Goal,
    readonly side: SideCode,
  ) {
    super(context.game);
    this.rule = goalRule(context.game, goal);
    this.lastMoves = reachingMoves(context, this.rule, side);
    this.evasions = goal.name === 'mate' ? new Evasions(context) : undefined;
    const triesFew = this.lastMoves !== undefined && context.model.assumes.plainCaptures;
    this.checkFirst = this.rule.checks && !triesFew ? context.pruning('checkFirst') : undefined;
  }

  /** Whether the side's move, just played, has reached the goal. */
  isReached(): boolean {
    const { evasions, side } = this;
    return evasions === undefined ? this.rule.reached(this.game, side, this.goal) : evasions.isMated(opponentOf(side));
  }

  finishes(move: MoveCode): boolean {
    const { game, rule } = this;
    if (rule.requires !== undefined && !rule.requires(game, this.side)) return false;
    if (!this.play(move)) return false;
    const reached = this.isReached();
    game.undo();
    return reached;
  }

  /** Plays a move unless it is illegal, or seen not to give the check that the goal needs. */
  private play(move: MoveCode): boolean {
    const { game, checkFirst } = this;
    const mayExposeKing = this.rule.exposesKing === true;
    if (checkFirst === undefined || isCastling(move)) return game.play(move, mayExposeKing);
    if (game.make(move) && game.inCheck(opponentOf(this.side)) && game.wasLegal(move, mayExposeKing)) return true;
    checkFirst.fired++;
    game.undo();
    return false;
  }

  protected sequel(): Omit<Branch, 'move'> {
    return { goal: this.goal.name, next: [] };
  }

  protected candidates(): number {
    return this.lastMoves === undefined ? this.game.generate(this.side) : this.lastMoves.generate();
  }
}
