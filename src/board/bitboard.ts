import { NO_SQUARE, type Square } from './square.js';

/** The number of the lowest bit that is set. */
export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** The squares of each half that come after one. They have no branch, which the processor would guess wrong. */
const lowAfter = (square: Square): number => (-2 << square) & ((square >> 5) - 1);
const highAfter = (square: Square): number => (-2 << square) | ((square >> 5) - 1);

export function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/**
 * A set of squares. It changes in place, so that the hot path allocates nothing. To go through it, from a1 to h8:
 *
 *     for (let square = set.first(); square !== NO_SQUARE; square = set.after(square))
 */
export class Bitboard {
  constructor(
    /** Ranks 1 to 4, and 5 to 8. Only `board/` knows of them. JavaScript shifts by the low five bits of a square. */
    public low = 0,
    public high = 0,
  ) {}

  static of(squares: Iterable<Square>): Bitboard {
    const set = new Bitboard();
    for (const square of squares) set.add(square);
    return set;
  }

  has(square: Square): boolean {
    return (((this.low ^ ((this.low ^ this.high) & -(square >> 5))) >> square) & 1) !== 0;
  }

  isEmpty(): boolean {
    return (this.low | this.high) === 0;
  }

  isFull(): boolean {
    return (this.low & this.high) === -1;
  }

  /** Whether the two have a square in common. */
  meets(other: Squares): boolean {
    return ((this.low & other.low) | (this.high & other.high)) !== 0;
  }

  isWithin(other: Squares): boolean {
    return ((this.low & ~other.low) | (this.high & ~other.high)) === 0;
  }

  count(): number {
    return countBits(this.low) + countBits(this.high);
  }

  /** Quicker than `count() > 1`. */
  hasSeveral(): boolean {
    const { low, high } = this;
    return ((low & (low - 1)) | (high & (high - 1))) !== 0 || (low !== 0 && high !== 0);
  }

  first(): Square {
    if (this.low !== 0) return lowestBit(this.low);
    return this.high !== 0 ? 32 + lowestBit(this.high) : NO_SQUARE;
  }

  after(square: Square): Square {
    const low = this.low & lowAfter(square);
    if (low !== 0) return lowestBit(low);
    const high = this.high & highAfter(square);
    return high !== 0 ? 32 + lowestBit(high) : NO_SQUARE;
  }

  /** The same two, for the squares that another set has as well. */
  firstAmong(other: Squares): Square {
    const low = this.low & other.low;
    if (low !== 0) return lowestBit(low);
    const high = this.high & other.high;
    return high !== 0 ? 32 + lowestBit(high) : NO_SQUARE;
  }

  afterAmong(square: Square, other: Squares): Square {
    const low = this.low & other.low & lowAfter(square);
    if (low !== 0) return lowestBit(low);
    const high = this.high & other.high & highAfter(square);
    return high !== 0 ? 32 + lowestBit(high) : NO_SQUARE;
  }

  /** The square that has so many before it. */
  at(index: number): Square {
    const inLow = countBits(this.low);
    let bits = index < inLow ? this.low : this.high;
    for (let before = index < inLow ? index : index - inLow; before > 0; before--) bits &= bits - 1;
    return (index < inLow ? 0 : 32) + lowestBit(bits);
  }

  /** Writes `base + step * square` for each square into a list, and returns where they end. */
  writeTo(list: Int32Array, start: number, base: number, step: number): number {
    let end = start;
    for (let bits = this.low; bits !== 0; bits &= bits - 1) list[end++] = base + step * lowestBit(bits);
    for (let bits = this.high; bits !== 0; bits &= bits - 1) list[end++] = base + step * (32 + lowestBit(bits));
    return end;
  }

  /** For code off the hot path. */
  squares(): Square[] {
    const squares: Square[] = [];
    for (let square = this.first(); square !== NO_SQUARE; square = this.after(square)) squares.push(square);
    return squares;
  }

  clear(): this {
    this.low = this.high = 0;
    return this;
  }

  fill(): this {
    this.low = this.high = -1;
    return this;
  }

  /** Leaves just this square. */
  only(square: Square): this {
    this.low = ((square >> 5) ^ 1) << square;
    this.high = (square >> 5) << square;
    return this;
  }

  add(square: Square): this {
    this.low |= ((square >> 5) ^ 1) << square;
    this.high |= (square >> 5) << square;
    return this;
  }

  remove(square: Square): this {
    this.low &= ~(((square >> 5) ^ 1) << square);
    this.high &= ~((square >> 5) << square);
    return this;
  }

  toggle(square: Square): this {
    this.low ^= ((square >> 5) ^ 1) << square;
    this.high ^= (square >> 5) << square;
    return this;
  }

  /** The same if a bit is 1, with no branch. */
  toggleIf(bit: number, square: Square): void {
    this.low ^= (bit & ~(square >> 5)) << square;
    this.high ^= (bit & (square >> 5)) << square;
  }

  /** Removes all squares but this one. */
  keep(square: Square): this {
    this.low &= ((square >> 5) ^ 1) << square;
    this.high &= (square >> 5) << square;
    return this;
  }

  copy(other: Squares): this {
    this.low = other.low;
    this.high = other.high;
    return this;
  }

  or(other: Squares): this {
    this.low |= other.low;
    this.high |= other.high;
    return this;
  }

  and(other: Squares): this {
    this.low &= other.low;
    this.high &= other.high;
    return this;
  }

  andNot(other: Squares): this {
    this.low &= ~other.low;
    this.high &= ~other.high;
    return this;
  }

  /** Becomes the squares that are in both. */
  both(one: Squares, other: Squares): this {
    this.low = one.low & other.low;
    this.high = one.high & other.high;
    return this;
  }

  /** Becomes the squares of the one that are not in the other. */
  except(one: Squares, other: Squares): this {
    this.low = one.low & ~other.low;
    this.high = one.high & ~other.high;
    return this;
  }

  /** Keeps the squares that are in either. */
  andEither(one: Squares, other: Squares): this {
    this.low &= one.low | other.low;
    this.high &= one.high | other.high;
    return this;
  }

  /** Adds the squares that are in both. */
  orBoth(one: Squares, other: Squares): this {
    this.low |= one.low & other.low;
    this.high |= one.high & other.high;
    return this;
  }
}

type Mutator =
  | 'clear'
  | 'fill'
  | 'only'
  | 'add'
  | 'remove'
  | 'toggle'
  | 'toggleIf'
  | 'keep'
  | 'copy'
  | 'or'
  | 'and'
  | 'andNot'
  | 'both'
  | 'except'
  | 'andEither'
  | 'orBoth';

/** A bitboard that may only be read. */
export interface Squares extends Readonly<Omit<Bitboard, Mutator>> {}

export const NOWHERE: Squares = new Bitboard();
export const EVERYWHERE: Squares = new Bitboard(-1, -1);

export function bitboards(count: number): Bitboard[] {
  const boards: Bitboard[] = [];
  while (boards.length < count) boards.push(new Bitboard());
  return boards;
}
