import { Bitboard, type Squares } from './bitboard.js';
import { KEY_WORDS, keyAt } from './keys.js';
import { BLACK, belongsTo, isRoyal, type ManCode, WHITE } from './man.js';
import { NO_SQUARE, type Square } from './square.js';

/** The cells after the 64 squares hold what else the play depends on, twelve bits each. */
export const CASTLING_CELL = 64;
export const EN_PASSANT_CELL = 65;
export const FIRST_FREE_CELL = 66;
export const CELLS = 256;

/** The longest line of play, in single moves, with room for the tests that look ahead of it. */
export const MAX_PLIES = 1100;
const MAX_ENTRIES = 16 * MAX_PLIES;

/** A journal entry is a cell, what it held and what it holds. */
export const cellOf = (entry: number): number => entry & 255;
export const beforeOf = (entry: number): number => (entry >> 8) & 4095;
export const afterOf = (entry: number): number => entry >>> 20;

/** The men and the state of play. Every change goes through a journal, which undo, the key and the notation read. */
export class Position {
  /** The man on each square, and then the other cells. */
  readonly cells = new Uint16Array(CELLS);
  private readonly white = new Bitboard();
  private readonly black = new Bitboard();
  /** By side: its men. A neutral is among both. */
  readonly men: readonly Squares[] = [this.white, this.black];
  private readonly filled = new Bitboard();
  /** The squares of all men, and the holes. */
  readonly occupied: Squares = this.filled;
  readonly kings = Int32Array.of(NO_SQUARE, NO_SQUARE);
  readonly journal = new Int32Array(MAX_ENTRIES);
  journalLength = 0;
  /** The 96-bit key of the position before each journal entry, as far as `keyed`. */
  keys = new Int32Array(3 * 256);
  private keyed = 0;

  /** Puts a man on a square in place of any other; 0 empties it. */
  put(square: Square, man: ManCode): void {
    const before = this.cells[square];
    this.journal[this.journalLength++] = square | (before << 8) | (man << 20);
    this.replace(square, before, man);
  }

  /** Changes a cell that is not a square. */
  remember(cell: number, content: number): void {
    const before = this.cells[cell];
    if (before === content) return;
    this.journal[this.journalLength++] = cell | (before << 8) | (content << 20);
    this.cells[cell] = content;
  }

  /** Takes back every change since the journal had this length. */
  rewind(length: number): void {
    for (let index = this.journalLength - 1; index >= length; index--) {
      const entry = this.journal[index];
      const cell = cellOf(entry);
      if (cell < 64) this.replace(cell, afterOf(entry), beforeOf(entry));
      else this.cells[cell] = beforeOf(entry);
    }
    this.journalLength = length;
    if (this.keyed > length) this.keyed = length;
  }

  /** Where the present key stands in `keys`. It is worked out only now, as most positions never need one. */
  key(): number {
    if (3 * this.journalLength >= this.keys.length) this.makeRoomForKeys();
    const { keys, journal, journalLength } = this;
    for (let index = this.keyed; index < journalLength; index++) {
      const entry = journal[index];
      const cell = cellOf(entry);
      const before = keyAt(cell, beforeOf(entry));
      const after = keyAt(cell, afterOf(entry));
      for (let word = 0; word < 3; word++)
        keys[3 * index + 3 + word] = keys[3 * index + word] ^ KEY_WORDS[before + word] ^ KEY_WORDS[after + word];
    }
    this.keyed = journalLength;
    return 3 * journalLength;
  }

  get hasNeutrals(): boolean {
    return this.white.meets(this.black);
  }

  /** Sets a bitboard to the holes: the squares that are not on the board, and so neither empty nor any side's. */
  holes(into: Bitboard): Bitboard {
    return into.except(this.filled, this.white).andNot(this.black);
  }

  /** The key as text, for maps off the hot path. */
  name(): string {
    const at = this.key();
    return `${this.keys[at]} ${this.keys[at + 1]} ${this.keys[at + 2]}`;
  }

  private makeRoomForKeys(): void {
    const keys = new Int32Array(6 * this.journalLength);
    keys.set(this.keys);
    this.keys = keys;
  }

  private replace(square: Square, before: ManCode, after: ManCode): void {
    const { white, black, filled } = this;
    const owners = before ^ after;
    this.cells[square] = after;
    white.toggleIf(owners & 1, square);
    black.toggleIf((owners >> 1) & 1, square);
    // Only an empty square goes below zero.
    filled.toggleIf(((before - 1) ^ (after - 1)) >>> 31, square);
    if (isRoyal(before | after)) this.trackKings(square, after);
  }

  private trackKings(square: Square, man: ManCode): void {
    for (let side = WHITE; side <= BLACK; side++) {
      if (isRoyal(man) && belongsTo(man, side)) this.kings[side] = square;
      else if (this.kings[side] === square) this.kings[side] = NO_SQUARE;
    }
  }
}
