import { Bitboard, NOWHERE } from '../../board/bitboard.js';
import type { CompiledRoute } from '../../board/compiled-route.js';
import { opponentOf, type SideCode } from '../../board/man.js';
import { NO_SQUARE } from '../../board/square.js';
import type { Game } from '../../rules/game.js';
import type { Counter } from '../context.js';
import type { Model } from '../model/model.js';

/** Two moves of one man share little but his square, and a few men's nothing. */
const REPLIES_PER_MAN = 2;
const MOST_REPLIES = 6;

/**
 * The moves that could stalemate a side that has no king. Nothing pins its men, so each of its quiet moves stays legal
 * unless the last move is by that man or his hurdle, captures one of them, or arrives in his way.
 *
 * Exceptions, all generated: a capture with side effects; castling and en passant.
 */
export class BlockingMoves {
  private readonly game: Game;
  private readonly replies: CompiledRoute[] = [];
  private readonly targets = new Bitboard();
  private readonly squares = new Bitboard();

  constructor(
    private readonly model: Model,
    private readonly side: SideCode,
    private readonly counter: Counter,
  ) {
    this.game = model.game;
  }

  /** Pushes the moves and returns where they start. */
  generate(): number {
    const { game, side, replies, targets, squares } = this;
    const { men, kings } = game.position;
    if (kings[opponentOf(side)] !== NO_SQUARE) return game.generate(side);
    const count = this.findReplies();
    const victims = this.model.assumes.victimsStayOff ? NOWHERE : men[opponentOf(side)];
    const start = game.moves.length;
    for (let from = men[side].first(); from !== NO_SQUARE; from = men[side].after(from)) {
      targets.fill();
      for (let index = 0; index < count; index++) {
        const reply = replies[index];
        if (reply.from !== from && !reply.hurdles.has(from))
          targets.and(squares.copy(reply.passed).add(reply.from).add(reply.target));
      }
      if (!targets.isFull()) this.counter.fired++;
      game.generateFrom(side, from, targets.or(victims));
    }
    return start;
  }

  private findReplies(): number {
    const { position, army } = this.game;
    const defender = opponentOf(this.side);
    const men = position.men[defender];
    let count = 0;
    for (let from = men.first(); from !== NO_SQUARE && count < MOST_REPLIES; from = men.after(from)) {
      const { moves } = army.walkOf(position.cells[from], defender);
      const arrivals = moves.scan(from, position.occupied).andNot(position.occupied);
      const most = count + REPLIES_PER_MAN;
      for (let to = arrivals.first(); to !== NO_SQUARE && count < most; to = arrivals.after(to))
        this.replies[count++] = moves.openRoute(from, to, position.occupied) as CompiledRoute;
    }
    return count;
  }
}
