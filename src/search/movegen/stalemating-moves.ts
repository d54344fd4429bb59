import { Bitboard } from '../../board/bitboard.js';
import type { SideCode } from '../../board/man.js';
import { fromOf, type MoveCode, toOf } from '../../board/move.js';
import type { Square } from '../../board/square.js';
import type { Context, Counter } from '../context.js';
import type { Rebirths } from '../model/effects.js';
import { LastMoves } from './last-moves.js';
import { QuietReplies } from './quiet-replies.js';

/**
 * The moves that could leave the other side without a move. The man must guard the flights and, for a stalemate,
 * stop all the `QuietReplies`.
 *
 * Exception: his victim may return into the way of a reply.
 */
export class StalematingMoves extends LastMoves {
  protected override readonly asksFlightsFirst = true;
  private readonly replies: QuietReplies | undefined;
  private readonly rebirths: Rebirths;
  /** The victims that would return into the way of a reply. */
  private readonly returners = new Bitboard();
  private hasReplies = false;

  /** With `mayCheck`, a mate will do as well. */
  constructor(context: Context, side: SideCode, mayCheck: boolean, counter: Counter) {
    super(context.model, side, true, counter);
    this.rebirths = context.model.rebirths;
    const usesReplies = !mayCheck && context.pruning('quietReplies');
    this.replies = usesReplies ? new QuietReplies(context.model, side, this.attacks) : undefined;
  }

  protected prepare(): void {
    this.hasReplies = false;
  }

  protected keepWanted(squares: Bitboard, from: Square): void {
    const { replies, returners } = this;
    if (replies === undefined) return;
    if (!this.hasReplies) {
      replies.survey();
      this.rebirths.addReturningTo(replies.ways, this.side, returners.clear());
      this.hasReplies = true;
    }
    squares.andEither(replies.stoppersFor(this.game.position.cells[from]), returners);
  }

  protected override keepsCapture(move: MoveCode, index: number): boolean {
    return this.attacks.mayCloseFlights(index, move);
  }

  protected keeps(move: MoveCode, index: number): boolean {
    const flights = this.attacks.leftTo(index);
    return this.attacks.guardedFrom(this.game.position.cells[fromOf(move)], toOf(move), flights) === flights;
  }
}
