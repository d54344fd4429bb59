import { Bitboard, EVERYWHERE, type Squares } from '../../board/bitboard.js';
import { belongsTo, isNeutral, opponentOf, type SideCode } from '../../board/man.js';
import { fromOf, isCastling, type MoveCode, toOf, victimOf } from '../../board/move.js';
import { NO_SQUARE, type Square } from '../../board/square.js';
import type { Game } from '../../rules/game.js';
import type { Counter } from '../context.js';
import type { Model } from '../model/model.js';
import { KingAttacks } from './king-attacks.js';

/**
 * The moves that could check, where quiet moves are tame but not plain. One is kept if its man
 * leaves a route to the king, arrives as a missing hurdle, or then attacks him; or if it takes the king to an attacked square.
 *
 * Exceptions, all kept: a capture that is not tame, or whose victim stands apart or in such a route; castling; a
 * promotion; a move of a rule's own kind unless it `isTame`; any move against a neutral or
 * absent king, or while an attack stands that is no check.
 */
export class TameChecks {
  private readonly game: Game;
  private readonly attacks: KingAttacks;
  private readonly capturesAreTame: boolean;
  private readonly generatesByTargets: boolean;
  private readonly others = new Bitboard();
  private readonly targets = new Bitboard();

  constructor(
    model: Model,
    private readonly side: SideCode,
    private readonly counter: Counter,
  ) {
    this.game = model.game;
    this.capturesAreTame = model.assumes.onlyCapturerChecks;
    this.generatesByTargets = model.assumes.codesTellTargets && !model.isRanked(side);
    this.attacks = new KingAttacks(model, side, 1, false);
  }

  /** Pushes the moves and returns where they start. */
  generate(): number {
    const { game, side, attacks } = this;
    const { moves, position } = game;
    const king = position.kings[opponentOf(side)];
    if (king === NO_SQUARE || isNeutral(position.cells[king])) return game.generate(side);
    attacks.survey();
    if (attacks.openers.isFull()) return game.generate(side);
    const start = this.generatesByTargets ? game.generateTowards(side, this.targetsOf) : game.generate(side);
    const { codes, length } = moves;
    let kept = start;
    for (let index = start; index < length; index++) if (this.mayCheck(codes[index])) codes[kept++] = codes[index];
    moves.length = kept;
    this.counter.fired += length - kept;
    return start;
  }

  /** Where the man on a square arrives or captures in all the moves that `mayCheck` keeps, castling apart. */
  private readonly targetsOf = (from: Square): Squares => {
    const { targets, side } = this;
    const { army, position } = this.game;
    const { king, screens, hurdles } = this.attacks;
    const man = position.cells[from];
    if (from === king || screens.has(from)) return EVERYWHERE;
    targets.copy(this.capturesAreTame ? screens : position.occupied).or(hurdles);
    if (!belongsTo(man, side)) return targets;
    const { captures, promotionSquares } = army.walkOf(man, side);
    return targets.or(captures.origins[king]).or(promotionSquares);
  };

  private mayCheck(move: MoveCode): boolean {
    const { army, position, special } = this.game;
    const { cells } = position;
    const { king, screens, hurdles } = this.attacks;
    const from = fromOf(move);
    const to = toOf(move);
    const kind = special.kindOf(move);
    if (kind === undefined ? isCastling(move) : kind.isTame !== true) return true;
    if (cells[victimOf(move)] !== 0 && (!this.capturesAreTame || victimOf(move) !== to || screens.has(to))) return true;
    if (from === king) return this.isAttacked(to);
    if (screens.has(from) || hurdles.has(to)) return true;
    if (!belongsTo(cells[from], this.side)) return false;
    const { captures, promotionSquares } = army.walkOf(cells[from], this.side);
    if (promotionSquares.has(to)) return true;
    if (!captures.origins[king].has(to)) return false;
    return captures.openRoute(to, king, this.others.copy(position.occupied).remove(from)) !== undefined;
  }

  /** Whether the king would be attacked on a square that he goes to. */
  private isAttacked(square: Square): boolean {
    const { army, position } = this.game;
    const { side, others } = this;
    const men = position.men[side];
    const near = army.origins[side][square];
    others.copy(position.occupied).remove(this.attacks.king);
    for (let from = men.firstAmong(near); from !== NO_SQUARE; from = men.afterAmong(from, near))
      if (army.walkOf(position.cells[from], side).captures.openRoute(from, square, others) !== undefined) return true;
    return false;
  }
}
