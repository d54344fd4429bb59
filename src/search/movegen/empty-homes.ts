import { Bitboard } from '../../board/bitboard.js';
import { firstIn, ON_BOARD, withoutFirst } from '../../board/field.js';
import { type ManCode, opponentOf, type SideCode } from '../../board/man.js';
import { EN_PASSANT_CELL } from '../../board/position.js';
import { distance, NO_SQUARE, SQUARES, type Square } from '../../board/square.js';
import type { Game } from '../../rules/game.js';
import type { Context, Counter } from '../context.js';
import type { Rebirths } from '../model/effects.js';
import { hasPlainKing, plainKing } from '../model/king-field.js';
import type { Model } from '../model/model.js';

/** d1, f1, d8 and f8. */
const ROOKS_AFTER_CASTLING = Bitboard.of([3, 5, 59, 61]);

/**
 * Proves that a king who is reborn cannot be mated within a few moves. He is safe on every square whose home is
 * empty, so for each square of his field that home must be filled, or the flight itself. Where the home differs from
 * square to square, that takes many moves: a move fills one square, by its arrival or, if that was full, by a rebirth.
 *
 * Exceptions: castling fills two, so what its rook could fill is not counted. A capture en passant fills two, but
 * empties what the move before has filled. A capture may send the king to a new field.
 */
export class EmptyHomes {
  private readonly game: Game;
  private readonly rebirths: Rebirths;
  private readonly counted = new Bitboard();

  static of(context: Context, attacker: SideCode): EmptyHomes | undefined {
    const { model } = context;
    const counter = hasPlainKing(context.game.position, opponentOf(attacker)) && context.pruning('emptyHomes');
    const homeFrom = (square: Square) => model.rebirths.homeOf(plainKing(opponentOf(attacker)), square, attacker);
    const hasManyHomes = counter && SQUARES.some((square) => homeFrom(square) !== homeFrom(0));
    return hasManyHomes ? new EmptyHomes(model, attacker, counter) : undefined;
  }

  private constructor(
    model: Model,
    private readonly attacker: SideCode,
    private readonly counter: Counter,
  ) {
    this.game = model.game;
    this.rebirths = model.rebirths;
  }

  /** Whether he is safe from so many moves of either side, if none is his own. */
  outlast(moves: number): boolean {
    const { cells, kings } = this.game.position;
    let square = kings[opponentOf(this.attacker)];
    const king = cells[square];
    const fills = moves + (cells[EN_PASSANT_CELL] === 0 ? 0 : 1);
    for (let captures = 0; captures <= moves; captures++) {
      if (square === NO_SQUARE || !this.needsMore(fills, king, square)) return false;
      square = this.rebirths.homeOf(king, square, this.attacker);
    }
    this.counter.fired++;
    return true;
  }

  /** Whether a mate on one square needs more than so many squares filled. */
  private needsMore(fills: number, king: ManCode, square: Square): boolean {
    const { cells } = this.game.position;
    const counted = this.counted.copy(ROOKS_AFTER_CASTLING);
    let count = 0;
    for (let rest = ON_BOARD[square]; rest !== 0; rest = withoutFirst(rest)) {
      const part = firstIn(rest, square);
      if ((cells[part] !== 0 && part !== square) || ROOKS_AFTER_CASTLING.has(part)) continue;
      const home = this.rebirths.homeOf(king, part, this.attacker);
      if (home === NO_SQUARE || cells[home] !== 0 || distance(home, square) <= 1 || counted.has(home)) continue;
      counted.add(home);
      if (++count > fills) return true;
    }
    return false;
  }
}
