import { Bitboard } from '../../board/bitboard.js';
import { belongsTo, type SideCode } from '../../board/man.js';
import { fromOf, type MoveCode, NO_MOVE, sideOf, toOf } from '../../board/move.js';
import type { Game } from '../../rules/game.js';
import type { Context, Counter } from '../context.js';
import { Payoff } from '../payoff.js';

/**
 * Tries first the reply that spoiled the last try, even before it is known whether this try is legal. The reply is
 * generated and played afresh, so no promise is needed. This serves where the rules let no filter leave tries out.
 */
export class LastRefutation {
  private readonly game: Game;
  private readonly target = new Bitboard();
  private readonly payoff = new Payoff();
  private reply: MoveCode = NO_MOVE;

  /** For a goal that leaves `side` without a move. */
  static of(context: Context, side: SideCode): LastRefutation | undefined {
    const counter = context.pruning('lastRefutation');
    return counter && new LastRefutation(context, counter, side);
  }

  private constructor(
    context: Context,
    private readonly counter: Counter,
    private readonly side: SideCode,
  ) {
    this.game = context.game;
  }

  /** Whether it refutes the try just made. */
  holds(): boolean {
    if (this.reply === NO_MOVE || !this.payoff.isWorthTrying(0)) return false;
    const holds = this.isListed() && this.game.isLegal(this.reply);
    this.payoff.note(0, holds ? 2 : 0, 1);
    if (holds) this.counter.fired++;
    return holds;
  }

  /** After a try has failed: the reply that was played last is most likely the one that refuted it. */
  learn(): void {
    const reply = this.game.line[this.game.ply];
    if (sideOf(reply) === this.side) this.reply = reply;
  }

  private isListed(): boolean {
    const { game, reply, side } = this;
    const { moves } = game;
    const start = moves.length;
    if (!belongsTo(game.position.cells[fromOf(reply)], side)) return false;
    game.addFirstOutcomes(side, fromOf(reply), this.target.only(toOf(reply)));
    let index = start;
    while (index < moves.length && moves.codes[index] !== reply) index++;
    const isListed = index < moves.length;
    moves.length = start;
    return isListed;
  }
}
