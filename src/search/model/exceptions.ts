import { Bitboard, NOWHERE, type Squares } from '../../board/bitboard.js';
import { type ManCode, opponentOf, type SideCode } from '../../board/man.js';
import { fromOf, type MoveCode, sideOf, toOf } from '../../board/move.js';
import { NO_SQUARE, type Square } from '../../board/square.js';
import type { Game } from '../../rules/game.js';

/** The positions and moves that the rules except from their promises of plain moves. */
export class Exceptions {
  /** A move may do anything if its man then attacks the king. */
  readonly ofChecks: boolean;
  /** A king may leave his walk. */
  readonly ofKings: boolean;
  /** A move may leave a man behind. */
  readonly ofLeavers: boolean;
  private readonly arePending: readonly ((game: Game) => boolean)[];
  private readonly squares = new Bitboard();

  constructor(private readonly game: Game) {
    this.ofChecks = game.rules.exceptsChecks;
    this.ofKings = game.rules.exceptsKings;
    this.ofLeavers = game.rules.leaves !== undefined;
    this.arePending = game.rules.pendingTests;
  }

  /** The man, or 0, that a side may leave behind when it moves the one on a square. */
  leftBy(side: SideCode, from: Square): ManCode {
    return this.game.rules.leaves?.(this.game, side, from) ?? 0;
  }

  /** Whether no effect is pending. It stays so until somebody captures. */
  isCalm(): boolean {
    const { arePending } = this;
    for (let index = 0; index < arePending.length; index++) if (arePending[index](this.game)) return false;
    return true;
  }

  /** In a calm position: the squares on which a man's arrival may be excepted. The next call overwrites them. */
  arrivalsOf(man: ManCode, side: SideCode): Squares {
    const king = this.game.position.kings[opponentOf(side)];
    if (!this.ofChecks || king === NO_SQUARE) return NOWHERE;
    const { captures, promotionSquares } = this.game.army.walkOf(man, side);
    return this.squares.copy(captures.origins[king]).or(promotionSquares);
  }

  /** In a calm position: whether a move that ends on the square of its victim, if it has one, may be excepted. */
  covers(move: MoveCode): boolean {
    if (!this.ofChecks) return false;
    const { cells, kings, occupied } = this.game.position;
    const king = kings[opponentOf(sideOf(move))];
    const { captures, promotionSquares } = this.game.army.walkOf(cells[fromOf(move)], sideOf(move));
    if (king === NO_SQUARE || promotionSquares.has(toOf(move))) return king !== NO_SQUARE;
    // A victim may return as the hurdle, or a man be left as one.
    if (cells[toOf(move)] !== 0 || this.ofLeavers) return captures.origins[king].has(toOf(move));
    return captures.openRoute(toOf(move), king, this.squares.copy(occupied).remove(fromOf(move))) !== undefined;
  }
}
