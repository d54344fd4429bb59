import { type Bitboard, NOWHERE, type Squares } from '../../board/bitboard.js';
import { FIRST_ATTRIBUTE, type ManCode, opponentOf, type SideCode } from '../../board/man.js';
import { fromOf, isCastling, type MoveCode, sideOf, toOf, victimOf } from '../../board/move.js';
import { CASTLING_CELL } from '../../board/position.js';
import { NO_SQUARE, rankOf, type Square } from '../../board/square.js';
import { UNMOVED } from '../../rules/castling.js';
import type { Game } from '../../rules/game.js';
import type { Assumptions } from './assumptions.js';

/** Keeps every square in the table, and NO_SQUARE too, apart from the 0 that stands for unknown. */
const OFFSET = 2;

/** Where captured men return, as far as the rules promise it, from a table that fills as it is asked. */
export class Rebirths {
  private readonly happen: boolean;
  private readonly kingsReturn: boolean;
  private readonly homes: Uint8Array;

  constructor(
    private readonly game: Game,
    { victimsReturn, kingsReturn }: Assumptions,
  ) {
    this.happen = victimsReturn;
    this.kingsReturn = kingsReturn;
    this.homes = new Uint8Array(victimsReturn ? (128 * FIRST_ATTRIBUTE) << game.army.attributes.length : 0);
  }

  /** A victim's home is the square on which he returns if it is empty. NO_SQUARE if he has none. */
  homeOf(victim: ManCode, square: Square, capturer: SideCode): Square {
    if (!this.happen) return NO_SQUARE;
    const at = (victim << 7) | (capturer << 6) | square;
    if (this.homes[at] === 0) {
      this.homes[at] = (this.game.rules.rebirthSquare?.(victim, square, capturer) ?? NO_SQUARE) + OFFSET;
    }
    return this.homes[at] - OFFSET;
  }

  /** The same for whoever stands on a square, if anyone does. */
  homeFrom(square: Square, capturer: SideCode): Square {
    const victim = this.game.position.cells[square];
    return victim === 0 ? NO_SQUARE : this.homeOf(victim, square, capturer);
  }

  /** Adds to a set the men that would return on one of some squares, if a side captured them. */
  addReturningTo(squares: Squares, capturer: SideCode, into: Bitboard): void {
    const victims = this.happen ? this.game.position.men[opponentOf(capturer)] : NOWHERE;
    for (let square = victims.first(); square !== NO_SQUARE; square = victims.after(square)) {
      const home = this.homeFrom(square, capturer);
      if (home !== NO_SQUARE && squares.has(home)) into.add(square);
    }
  }

  /** The square that must be occupied for a king to be in check, or NO_SQUARE if there is no such need. */
  kingsHome(king: Square, attacker: SideCode): Square {
    return this.kingsReturn ? this.homeFrom(king, attacker) : NO_SQUARE;
  }

  /** That square while it is empty, and so keeps him out of check. Otherwise NO_SQUARE. */
  emptyHome(king: Square, attacker: SideCode): Square {
    const home = this.kingsHome(king, attacker);
    return home !== NO_SQUARE && this.game.position.cells[home] === 0 ? home : NO_SQUARE;
  }
}

/** Whether a move goes to the square of its victim, if it has one, and takes no other man along. */
export const isSingleMove = (move: MoveCode): boolean => victimOf(move) === toOf(move) && !isCastling(move);

/** Whether a move, yet to be played, promotes. */
export const isPromotion = (game: Game, move: MoveCode): boolean =>
  game.promotes(game.position.cells[fromOf(move)], sideOf(move), toOf(move));

/** Whether a move, yet to be played, is a pawn's step that might be taken en passant. */
export const isLongStep = ({ army, position }: Game, move: MoveCode): boolean =>
  army.isPawn(position.cells[fromOf(move)]) && Math.abs(rankOf(toOf(move)) - rankOf(fromOf(move))) > 1;

/**
 * Under `plainQuietMoves`: whether a move changes nothing but two squares. It captures nobody, and no right comes or
 * goes.
 */
export function isPlainStep(game: Game, move: MoveCode): boolean {
  const { cells } = game.position;
  const from = fromOf(move);
  if (cells[victimOf(move)] !== 0 || isCastling(move) || (cells[CASTLING_CELL] & UNMOVED[from]) !== 0) return false;
  return !game.army.isPawn(cells[from]) || !(isLongStep(game, move) || isPromotion(game, move));
}
