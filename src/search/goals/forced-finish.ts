import { EVERYWHERE } from '../../board/bitboard.js';
import { opponentOf, type SideCode } from '../../board/man.js';
import type { MoveCode } from '../../board/move.js';
import { MAX_PLIES } from '../../board/position.js';
import { NO_SQUARE, type Square } from '../../board/square.js';
import type { Branch } from '../../problem/play.js';
import type { Goal } from '../../problem/stipulation.js';
import type { Context } from '../context.js';
import { deadEndTest } from '../dead-ends.js';
import { EmptyHomes } from '../movegen/empty-homes.js';
import { Evasions } from '../movegen/evasions.js';
import { forcingMoves } from '../movegen/filters.js';
import type { LastMoves } from '../movegen/last-moves.js';
import { LastDefences } from '../net-bound/last-defences.js';
import { NetBound } from '../net-bound/net-bound.js';
import { FinishByMove } from './finish.js';
import { Finisher } from './finisher.js';

/** For a bound that serves wherever the men have got to. */
const SOME_MOVES = [MAX_PLIES, MAX_PLIES];

/** Finds the moves by which one side forces the other to reach a goal at once. */
export class ForcedFinish extends FinishByMove {
  readonly reply: Finisher;
  private readonly forcingMoves: LastMoves | undefined;
  private readonly lastDefences: LastDefences | undefined;
  /** Of the king who is to be mated. */
  private readonly emptyHomes: EmptyHomes | undefined;
  private readonly attacks: Evasions;
  private readonly replies: Evasions;
  /** The replies cannot be asked for man by man. */
  private readonly repliesAreWhole: boolean;
  private readonly isDeadEnd: (() => boolean) | undefined;
  /** Some reply seen so far reaches the goal. */
  private finishable = false;

  constructor(
    context: Context,
    goal: Goal,
    private readonly side: SideCode,
  ) {
    super(context.game);
    this.reply = new Finisher(context, goal, opponentOf(side));
    this.forcingMoves = forcingMoves(context, this.reply.rule, side);
    this.emptyHomes = goal.name === 'mate' ? EmptyHomes.of(context, opponentOf(side)) : undefined;
    const net = NetBound.of(context.model, context.pruning('netBound'), this.reply.rule, this.reply.side, SOME_MOVES);
    this.lastDefences = LastDefences.of(context, net);
    this.repliesAreWhole = context.model.isRanked(this.reply.side) || !context.model.assumes.movesAreByMan;
    this.isDeadEnd = deadEndTest(context);
    this.attacks = new Evasions(context);
    this.replies = new Evasions(context, !this.reply.rule.exposesKing);
  }

  /** With the other side to move: whether it can reach the goal, and can do nothing else. */
  isForced(): boolean {
    const { side } = this.reply;
    const men = this.game.position.men[side];
    const king = this.game.position.kings[side];
    if (this.emptyHomes?.outlast(1)) return false;
    this.finishable = false;
    if (this.repliesAreWhole) return !this.someMisses(this.game.generate(side)) && this.finishable;
    this.replies.prepare(side);
    for (let from = men.first(); from !== NO_SQUARE; from = men.after(from)) {
      if (from !== king && this.missesGoal(from)) return false;
    }
    // The king comes last, as a move that passed the filter guards his flights.
    return !(king !== NO_SQUARE && this.missesGoal(king)) && this.finishable;
  }

  finishes(move: MoveCode): boolean {
    if (!this.game.play(move)) return false;
    const forced = this.isForced() && !this.isDeadEnd?.();
    this.game.undo();
    return forced;
  }

  protected sequel(): Omit<Branch, 'move'> {
    return { next: this.reply.branches() };
  }

  protected candidates(): number {
    const { game, side, forcingMoves, lastDefences } = this;
    const start = game.moves.length;
    if (this.emptyHomes?.outlast(2)) game.generateFrom(side, game.position.kings[side], EVERYWHERE);
    else if (lastDefences?.survey() && (lastDefences.leavesFew || forcingMoves === undefined)) lastDefences.generate();
    else if (forcingMoves !== undefined && !game.inCheck(side)) forcingMoves.generate();
    else this.attacks.generate(side);
    return start;
  }

  /** Whether a man has a legal move that does not reach the goal. */
  private missesGoal(from: Square): boolean {
    const start = this.game.moves.length;
    this.replies.generateFrom(this.reply.side, from);
    return this.someMisses(start);
  }

  /** The same for the moves from `start` on, which it removes. */
  private someMisses(start: number): boolean {
    const { game, reply } = this;
    const { moves } = game;
    let misses = false;
    for (let index = start; index < moves.length && !misses; index++) {
      const move = moves.codes[index];
      if (game.play(move)) {
        misses = !reply.isReached();
        this.finishable ||= !misses;
        game.undo();
      } else if (reply.rule.exposesKing) this.finishable ||= reply.finishes(move);
    }
    moves.length = start;
    return misses;
  }
}
