import { type Bitboards, contains, lowest } from '../board/bitboard.js';
import { FIRST_ATTRIBUTE, type ManCode, type SideCode } from '../board/man.js';
import { NO_SQUARE, type Square } from '../board/square.js';
import type { Game } from '../rules/game.js';

/** Keeps every square in the table, and NO_SQUARE too, apart from the 0 that stands for unknown. */
const OFFSET = 2;

/** Where captured men return, as far as the rules promise it, from a table that fills as it is asked. */
export class Rebirths {
  /** Some victims return. */
  readonly happen: boolean;
  /** A check is exactly an attack by which the king would be lost, as his rebirth square is held by a third man. */
  readonly saveKings: boolean;
  private readonly game: Game;
  private readonly homes: Uint8Array;

  private static readonly known = new WeakMap<Game, Rebirths>();

  static of(game: Game): Rebirths {
    const rebirths = Rebirths.known.get(game) ?? new Rebirths(game);
    Rebirths.known.set(game, rebirths);
    return rebirths;
  }

  private constructor(game: Game) {
    const { rules, army } = game;
    this.game = game;
    this.happen = rules.rebirthSquare !== undefined;
    this.saveKings = rules.kingsReturn && !army.overleaps;
    this.homes = new Uint8Array(this.happen ? (128 * FIRST_ATTRIBUTE) << army.attributes.length : 0);
  }

  homeOf(victim: ManCode, square: Square, capturer: SideCode): Square {
    if (!this.happen) return NO_SQUARE;
    const at = (victim << 7) | (capturer << 6) | square;
    if (this.homes[at] === 0) {
      this.homes[at] = (this.game.rules.rebirthSquare?.(victim, square, capturer) ?? NO_SQUARE) + OFFSET;
    }
    return this.homes[at] - OFFSET;
  }

  /** One half of the men that would return on one of some squares, if a side captured them. */
  returningTo(squares: Bitboards, capturer: SideCode, half: number): number {
    if (!this.happen) return 0;
    const { sets, cells } = this.game.position;
    let victims = 0;
    for (let men = sets[2 * (capturer ^ 1) + half]; men; men &= men - 1) {
      const square = lowest(men, half);
      const home = this.homeOf(cells[square], square, capturer);
      if (home !== NO_SQUARE && contains(squares, 0, home)) victims |= men & -men;
    }
    return victims;
  }

  /** The square that must be occupied for a king to be in check, or NO_SQUARE if there is no such need. */
  shelterOf(king: Square, attacker: SideCode): Square {
    return this.saveKings ? this.homeOf(this.game.position.cells[king], king, attacker) : NO_SQUARE;
  }
}
