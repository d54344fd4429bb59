import { Bitboard, type Squares } from '../../board/bitboard.js';
import type { CompiledRoute } from '../../board/compiled-route.js';
import { isNeutral, type ManCode, opponentOf, pieceOf, type SideCode } from '../../board/man.js';
import { NO_SQUARE, type Square } from '../../board/square.js';
import type { Game } from '../../rules/game.js';
import type { Model } from '../model/model.js';
import type { CheckChances } from './check-chances.js';
import type { KingAttacks } from './king-attacks.js';
import type { KingSteps } from './king-steps.js';

/** Two moves of one man seldom share more than its own square, so more would tell nothing new. */
const REPLIES_PER_MAN = 3;

/**
 * The squares on which a plain move must arrive to take away the defender's quiet moves. Such a reply stays legal
 * unless the last move checks, captures the man, stands in its way or pins it. So any other move must arrive on a
 * square that stops every reply.
 *
 * Exceptions, which are not counted as replies: a move by a man who screens his king, or over an attacker's man as
 * its hurdle; one to a square where the man may be the hurdle of a check, or to the king's home; a neutral's move
 * that may check its own side, or be made impossible by a move of that very neutral; a move of one of the `Leavers`.
 */
export class QuietReplies {
  /** The squares that some reply needs empty. */
  readonly ways = new Bitboard();
  /** Where the attacker's own men stop all replies, and where neutrals do. */
  private readonly stoppers = new Bitboard();
  private readonly neutralStoppers = new Bitboard();
  private readonly barred = new Bitboard();
  private readonly repliers = new Bitboard();
  private readonly arrivals = new Bitboard();
  private readonly stopping = new Bitboard();
  private readonly game: Game;

  /** With `chances`, only moves that cannot be checks count, and `kingSteps` is told of each. */
  constructor(
    private readonly model: Model,
    private readonly attacker: SideCode,
    private readonly attacks: KingAttacks,
    private readonly chances?: CheckChances,
    private readonly kingSteps?: KingSteps,
  ) {
    this.game = model.game;
  }

  /** The squares on which a move of this man would stop every reply. */
  stoppersFor(man: ManCode): Squares {
    return isNeutral(man) ? this.neutralStoppers : this.stoppers;
  }

  survey(): void {
    const { attacker, barred, repliers, chances, kingSteps } = this;
    const { men, occupied } = this.game.position;
    const { king, screens, leavers } = this.attacks;
    const lines = this.model.kingLines[attacker].to(king);
    const home = this.model.rebirths.kingsHome(king, attacker);
    this.stoppers.fill();
    this.neutralStoppers.fill();
    this.ways.clear();
    barred.copy(occupied).or(lines.hurdles);
    if (home !== NO_SQUARE) barred.add(home);
    repliers.except(men[opponentOf(attacker)], screens).andNot(leavers).remove(king);
    if (chances !== undefined) {
      barred.or(chances.hurdles);
      repliers.andNot(chances.openers);
    }
    for (let from = repliers.first(); from !== NO_SQUARE; from = repliers.after(from)) {
      this.addReplies(from, lines.pinners[from]);
      if (this.neutralStoppers.isEmpty() && (kingSteps === undefined || kingSteps.open.isEmpty())) return;
    }
  }

  private addReplies(from: Square, pinners: Squares): void {
    const { position, army } = this.game;
    const { arrivals, stopping, attacker } = this;
    const man = position.cells[from];
    const { moves, promotionSquares } = army.walkOf(man, opponentOf(attacker));
    let replies = REPLIES_PER_MAN;
    arrivals.except(moves.scan(from, position.occupied), this.barred);
    if (this.chances !== undefined) arrivals.andNot(this.chances.checkingSquares(man));
    if (isNeutral(man)) arrivals.andNot(this.attacks.guards.checkingSquares(pieceOf(man))).andNot(promotionSquares);
    for (let to = arrivals.first(); to !== NO_SQUARE && replies > 0; to = arrivals.after(to)) {
      const route = moves.openRoute(from, to, position.occupied) as CompiledRoute;
      if (route.hurdles.meets(position.men[attacker])) continue;
      replies--;
      this.ways.or(stopping.copy(route.empty).add(to));
      this.stoppers.and(stopping.add(from).or(pinners));
      if (!isNeutral(man)) this.neutralStoppers.and(stopping);
      this.kingSteps?.noteReply(man, from, to, stopping);
    }
  }
}
