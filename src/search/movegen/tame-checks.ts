import { Bitboard } from '../../board/bitboard.js';
import { belongsTo, isNeutral, opponentOf, type SideCode } from '../../board/man.js';
import { fromOf, isCastling, type MoveCode, toOf, victimOf } from '../../board/move.js';
import { NO_SQUARE } from '../../board/square.js';
import type { Game } from '../../rules/game.js';
import type { Counter } from '../context.js';
import type { Model } from '../model/model.js';
import { KingAttacks } from './king-attacks.js';

/**
 * The moves that could check, where quiet moves are tame but not plain. All are generated, and one is kept if its man
 * leaves a route to the king, arrives as a missing hurdle, or then attacks him.
 *
 * Exceptions, all kept: a capture that is not tame, or whose victim stands apart or in such a route; castling; a
 * promotion; a move of a rule's own kind unless it `isTame`; a move of that king himself; any move against a neutral or
 * absent king, or while an attack stands that is no check.
 */
export class TameChecks {
  private readonly game: Game;
  private readonly attacks: KingAttacks;
  private readonly capturesAreTame: boolean;
  private readonly others = new Bitboard();

  constructor(
    model: Model,
    private readonly side: SideCode,
    private readonly counter: Counter,
  ) {
    this.game = model.game;
    this.capturesAreTame = model.assumes.onlyCapturerChecks;
    this.attacks = new KingAttacks(model, side, 1, false);
  }

  /** Pushes the moves and returns where they start. */
  generate(): number {
    const { game, side, attacks } = this;
    const { moves, position } = game;
    const start = game.generate(side);
    const king = position.kings[opponentOf(side)];
    if (king === NO_SQUARE || isNeutral(position.cells[king])) return start;
    attacks.survey();
    if (attacks.openers.isFull()) return start;
    const { codes, length } = moves;
    let kept = start;
    for (let index = start; index < length; index++) if (this.mayCheck(codes[index])) codes[kept++] = codes[index];
    moves.length = kept;
    this.counter.fired += length - kept;
    return start;
  }

  private mayCheck(move: MoveCode): boolean {
    const { army, position, special } = this.game;
    const { cells } = position;
    const { king, screens, hurdles } = this.attacks;
    const from = fromOf(move);
    const to = toOf(move);
    const kind = special.kindOf(move);
    if (kind === undefined ? isCastling(move) : kind.isTame !== true) return true;
    if (cells[victimOf(move)] !== 0 && (!this.capturesAreTame || victimOf(move) !== to || screens.has(to))) return true;
    if (from === king || screens.has(from) || hurdles.has(to)) return true;
    if (!belongsTo(cells[from], this.side)) return false;
    const { captures, promotionSquares } = army.walkOf(cells[from], this.side);
    if (promotionSquares.has(to)) return true;
    if (!captures.origins[king].has(to)) return false;
    return captures.openRoute(to, king, this.others.copy(position.occupied).remove(from)) !== undefined;
  }
}
