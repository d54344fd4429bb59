import { Bitboard } from '../../board/bitboard.js';
import { type Field, inField } from '../../board/field.js';
import { BLACK, pieceOf, WHITE } from '../../board/man.js';
import type { Position } from '../../board/position.js';
import { NO_SQUARE, type Square } from '../../board/square.js';
import type { KingAttacks } from './king-attacks.js';

/**
 * The flights of a king where a check may change the colour of any other man. All those men keep their squares, so
 * the checking man must guard each empty flight that none of them could guard as an attacker.
 */
export class RecolouringChecks {
  private flights: Field = 0;
  /** The flights that at least one and two men may guard. */
  private once: Field = 0;
  private twice: Field = 0;
  private readonly men = new Bitboard();

  constructor(
    private readonly position: Position,
    private readonly attacks: KingAttacks,
  ) {}

  /** After `attacks` has surveyed the position. */
  survey(): void {
    const { king, flights } = this.attacks;
    const men = this.men.copy(this.position.men[WHITE]).or(this.position.men[BLACK]).remove(king);
    this.flights = flights & ~inField(men, king);
    this.once = this.twice = 0;
    for (let square = men.first(); square !== NO_SQUARE; square = men.after(square)) {
      const field = this.guardedFrom(square);
      this.twice |= this.once & field;
      this.once |= field;
    }
  }

  /** The flights that the man on a square would have to guard himself after his check. */
  leftTo(from: Square): Field {
    return this.flights & ~(this.twice | (this.once & ~this.guardedFrom(from)));
  }

  private guardedFrom(square: Square): Field {
    return this.attacks.guards.from(pieceOf(this.position.cells[square]), square);
  }
}
