import { bitboards, contains, include, lowest } from '../../board/bitboard.js';
import type { SideCode } from '../../board/man.js';
import { EN_PASSANT_CELL } from '../../board/position.js';
import { distance, NO_SQUARE, SQUARES, type Square } from '../../board/square.js';
import type { Game } from '../../rules/game.js';
import { FIELD_STEPS, hasPlainKing, KING_SQUARE, kingStepsFreely, ON_BOARD, plainKing } from '../bounds/field.js';
import type { Context, Counter } from '../context.js';
import { Rebirths } from '../rebirths.js';

/** Where the rook of a castling arrives, as a half of a bitboard for each side. */
const ROOK_ARRIVALS = Int32Array.of(0b101000, 0b101000 << 24);

/**
 * Proves that a king who is reborn cannot be mated within a few moves. He is safe on every square whose rebirth
 * square is empty, so for each square of his field that one must be filled, or the flight itself. Where his rebirth
 * square differs from square to square, that takes many moves: a move fills one square, by its arrival or, if that
 * was full, by its victim's rebirth. Castling fills two, so what its rook could fill is not counted. A capture en
 * passant fills two as well, but empties what the move before has filled. A capture may send the king to a new field.
 *
 * Needs: checkNeedsAttack, plainQuietMoves, freeKingSteps; kings that are reborn.
 */
export class Shelters {
  private readonly game: Game;
  private readonly attacker: SideCode;
  private readonly rebirths: Rebirths;
  private readonly counter: Counter;
  private readonly counted = bitboards(1);

  /** Undefined where the bound does not hold. */
  static of(context: Context, attacker: SideCode): Shelters | undefined {
    const { game } = context;
    const holds = !context.plain && Rebirths.of(game).saveKings && kingStepsFreely(game.rules.promises);
    const homeFrom = (square: Square) => Rebirths.of(game).homeOf(plainKing(attacker ^ 1), square, attacker);
    const hasManyHomes = holds && SQUARES.some((square) => homeFrom(square) !== homeFrom(0));
    return hasManyHomes && hasPlainKing(game.position, attacker ^ 1) ? new Shelters(context, attacker) : undefined;
  }

  private constructor(context: Context, attacker: SideCode) {
    this.game = context.game;
    this.attacker = attacker;
    this.rebirths = Rebirths.of(context.game);
    this.counter = context.counter('shelters');
  }

  /** Whether he is safe from so many moves of either side, if none is his own. */
  outlast(moves: number): boolean {
    const { cells, kings } = this.game.position;
    const king = kings[this.attacker ^ 1];
    const fills = moves + (cells[EN_PASSANT_CELL] === 0 ? 0 : 1);
    let square = king;
    for (let captures = 0; captures <= moves; captures++) {
      if (square === NO_SQUARE || !this.needsMore(fills, square, king)) return false;
      square = this.rebirths.homeOf(cells[king], square, this.attacker);
    }
    this.counter.fired++;
    return true;
  }

  /** Whether a mate on one square needs more than so many squares filled. */
  private needsMore(fills: number, square: Square, king: Square): boolean {
    const { counted } = this;
    const { cells } = this.game.position;
    let count = 0;
    counted[0] = counted[1] = 0;
    for (let bits = ON_BOARD[square]; bits; bits &= bits - 1) {
      const part = square + FIELD_STEPS[lowest(bits, 0)];
      if (cells[part] !== 0 && (bits & -bits) !== KING_SQUARE) continue;
      const home = this.rebirths.homeOf(cells[king], part, this.attacker);
      if (home === NO_SQUARE || cells[home] !== 0 || distance(home, square) <= 1 || contains(counted, 0, home))
        continue;
      if (contains(ROOK_ARRIVALS, 0, home) || contains(ROOK_ARRIVALS, 0, part)) continue;
      include(counted, 0, home);
      if (++count > fills) return true;
    }
    return false;
  }
}
