import { EVERYWHERE } from '../../board/bitboard.js';
import { KING_SQUARE, squareInField } from '../../board/field.js';
import { belongsTo, pieceOf, type SideCode } from '../../board/man.js';
import { fromOf, type MoveCode, toOf } from '../../board/move.js';
import { NO_SQUARE } from '../../board/square.js';
import type { Game } from '../../rules/game.js';
import type { Upheaval } from '../../rules/promises.js';
import { isPromotion, isSingleMove } from '../model/effects.js';
import type { Model } from '../model/model.js';
import type { KingAttacks } from './king-attacks.js';

/**
 * The moves that could check, or mate, while a victim waits to return. Such a move changes two men, the mover and the
 * victim, so one of them must bring the check about, and together they must close every flight that is left.
 *
 * Exceptions, all generated: castling; a capture beyond its victim; a promotion of either man.
 */
export class PendingChecks {
  private readonly game: Game;
  /** The mover, as `attacks` counts him. */
  private index = 0;

  static of(model: Model, side: SideCode, attacks: KingAttacks): PendingChecks | undefined {
    const { waiting } = model.upheaval;
    return waiting && model.assumes.victimsWait ? new PendingChecks(model, side, attacks, waiting) : undefined;
  }

  private constructor(
    model: Model,
    private readonly side: SideCode,
    private readonly attacks: KingAttacks,
    private readonly waiting: NonNullable<Upheaval['waiting']>,
  ) {
    this.game = model.game;
  }

  /** Pushes the moves and returns where they start. */
  generate(): number {
    const { game, side, attacks } = this;
    const start = game.moves.length;
    attacks.survey();
    for (this.index = 0; this.index < attacks.count; this.index++) {
      const first = game.moves.length;
      game.addFirstOutcomes(side, attacks.men[this.index], EVERYWHERE);
      game.moves.keep(first, PendingChecks.keeps, this);
    }
    game.complete(side, start);
    return start;
  }

  private static keeps(filter: PendingChecks, move: MoveCode): boolean {
    return filter.mayCheck(move);
  }

  private mayCheck(move: MoveCode): boolean {
    const { game, side, attacks, waiting, index } = this;
    if (!isSingleMove(move) || isPromotion(game, move)) return true;
    const { guards, king } = attacks;
    const victim = waiting.man(game);
    const home = waiting.square(game, move);
    let field = guards.from(pieceOf(game.position.cells[fromOf(move)]), toOf(move));
    if (!attacks.checksAlone(fromOf(move), toOf(move))) field |= KING_SQUARE;
    if (home !== NO_SQUARE) {
      if (belongsTo(victim, side) && game.promotes(victim, side, home)) return true;
      if (belongsTo(victim, side)) field |= guards.from(pieceOf(victim), home);
      field |= attacks.hurdles.has(home) ? KING_SQUARE : 0;
      field |= squareInField(home, king) & ~KING_SQUARE;
    }
    return ((attacks.leftTo(index) | KING_SQUARE) & ~field) === 0;
  }
}
