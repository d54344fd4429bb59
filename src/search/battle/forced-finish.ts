import { lowest } from '../../board/bitboard.js';
import type { SideCode } from '../../board/man.js';
import type { MoveCode } from '../../board/move.js';
import { NO_SQUARE, type Square } from '../../board/square.js';
import type { Branch } from '../../problem/play.js';
import type { Goal } from '../../problem/stipulation.js';
import { EVERYWHERE } from '../../rules/generator.js';
import type { Context } from '../context.js';
import { FinishByMove } from '../finish.js';
import { Finisher } from '../finisher.js';
import { type GoalRule, goalRule } from '../goals.js';
import { forcingMoves } from '../last-move/filter.js';
import type { LastMoves } from '../last-move/last-moves.js';
import { Shelters } from '../last-move/shelters.js';
import { Parries } from '../parries.js';

/** Finds the moves by which one side forces the other to reach a goal at once. */
export class ForcedFinish extends FinishByMove {
  private readonly side: SideCode;
  private readonly reply: Finisher;
  private readonly rule: GoalRule;
  private readonly forcingMoves: LastMoves | undefined;
  /** Of the king who is to be mated. */
  private readonly shelters: Shelters | undefined;
  private readonly attacks: Parries;
  private readonly replies: Parries;
  /** Some reply seen so far reaches the goal. */
  private finishable = false;

  constructor(context: Context, goal: Goal, side: SideCode) {
    super(context.game);
    this.side = side;
    this.reply = new Finisher(context, goal, side ^ 1);
    this.rule = goalRule(goal);
    this.forcingMoves = forcingMoves(context, goal.name, side);
    this.shelters = goal.name === 'mate' ? Shelters.of(context, side ^ 1) : undefined;
    this.attacks = new Parries(context);
    this.replies = new Parries(context, !this.rule.exposesKing);
  }

  /** With the other side to move: whether it can reach the goal, and can do nothing else. */
  isForced(): boolean {
    const { sets, kings } = this.game.position;
    const { side } = this.reply;
    const king = kings[side];
    if (this.shelters?.outlast(1)) return false;
    this.finishable = false;
    this.replies.prepare(side);
    for (let half = 0; half < 2; half++) {
      for (let men = sets[2 * side + half]; men; men &= men - 1) {
        const from = lowest(men, half);
        if (from !== king && this.evades(from)) return false;
      }
    }
    // The king comes last, as a move that passed the filter guards his flights.
    return !(king !== NO_SQUARE && this.evades(king)) && this.finishable;
  }

  /** Whether a man has a legal move that misses the goal. */
  private evades(from: Square): boolean {
    const { game, reply, rule } = this;
    const { moves } = game;
    const start = moves.length;
    let evades = false;
    this.replies.generateFrom(reply.side, from);
    for (let index = start; index < moves.length && !evades; index++) {
      const move = moves.codes[index];
      if (game.play(move)) {
        evades = !rule.reached(game, reply.side, this.attacks);
        this.finishable ||= !evades;
        game.undo();
      } else if (rule.exposesKing) this.finishable ||= reply.finishes(move);
    }
    moves.length = start;
    return evades;
  }

  protected sequel(): Omit<Branch, 'move'> {
    return { next: this.reply.branches() };
  }

  protected candidates(): number {
    const { game, side, forcingMoves } = this;
    const start = game.moves.length;
    if (this.shelters?.outlast(2)) game.generateFrom(side, game.position.kings[side], EVERYWHERE);
    else if (forcingMoves !== undefined && !game.inCheck(side)) forcingMoves.generate();
    else this.attacks.generate(side);
    return start;
  }

  finishes(move: MoveCode): boolean {
    if (!this.game.play(move)) return false;
    const forced = this.isForced();
    this.game.undo();
    return forced;
  }
}
