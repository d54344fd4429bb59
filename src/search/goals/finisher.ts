import { opponentOf, type SideCode } from '../../board/man.js';
import { isCastling, type MoveCode } from '../../board/move.js';
import type { Branch } from '../../problem/play.js';
import type { Goal } from '../../problem/stipulation.js';
import { mayPassThrough } from '../../rules/castling.js';
import { type GoalRule, goalRule } from '../../rules/goal.js';
import type { Context, Counter } from '../context.js';
import { Evasions } from '../movegen/evasions.js';
import { type Candidates, reachingMoves } from '../movegen/filters.js';
import { FinishByMove } from './finish.js';
import { LastRefutation } from './last-refutation.js';

/** Finds the moves by which one side reaches a goal at once. */
export class Finisher extends FinishByMove {
  readonly rule: GoalRule;
  private readonly lastRefutation: LastRefutation | undefined;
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
    const rule = goalRule(context.game, goal);
    this.rule = rule;
    this.lastMoves = reachingMoves(context, this.rule, side);
    this.evasions = goal.name === 'mate' ? new Evasions(context) : undefined;
    const { plainCaptures, kingEscapesFreely } = context.model.assumes;
    const triesFew = this.lastMoves !== undefined && plainCaptures;
    this.checkFirst = rule.checks && !triesFew ? context.pruning('checkFirst') : undefined;
    const leavesFlights = rule.immobilises && !(triesFew && kingEscapesFreely);
    this.lastRefutation = leavesFlights ? LastRefutation.of(context, opponentOf(side)) : undefined;
  }

  /** Whether the side's move, just played, has reached the goal. */
  isReached(): boolean {
    const { evasions, side } = this;
    return evasions === undefined ? this.rule.reached(this.game, side, this.goal) : evasions.isMated(opponentOf(side));
  }

  finishes(move: MoveCode): boolean {
    const { game, rule } = this;
    if (rule.requires !== undefined && !rule.requires(game, this.side)) return false;
    if (isCastling(move) && !mayPassThrough(game, move)) return false;
    const isTried = game.make(move) && !this.failsAtOnce() && game.wasLegal(move, rule.exposesKing === true);
    const reached = isTried && this.isReached();
    if (isTried) this.lastRefutation?.learn();
    game.undo();
    return reached;
  }

  /** Asked of the move just made before whether it is legal, as it is quicker to answer. */
  private failsAtOnce(): boolean {
    const { checkFirst } = this;
    if (checkFirst === undefined || this.game.inCheck(opponentOf(this.side)))
      return this.lastRefutation?.holds() === true;
    checkFirst.fired++;
    return true;
  }

  protected sequel(): Omit<Branch, 'move'> {
    return { goal: this.goal.name, next: [] };
  }

  protected candidates(): number {
    return this.lastMoves === undefined ? this.game.generate(this.side) : this.lastMoves.generate();
  }
}
