import { Bitboard, type Squares } from './bitboard.js';
import type { CompiledRoute } from './compiled-route.js';
import type { Gait } from './route.js';
import { fileOf, rankOf, SQUARES, type Square } from './square.js';

/** `[place on the line][men on the line]` gives the places reached, a bit each. One line serves for all. */
export type LineTable = Uint8Array;

const EVERY_RANK = 0x01010101;
const LONG_RISING = new Bitboard(0x08040201, 0x80402010 | 0);
const LONG_FALLING = new Bitboard(0x10204080, 0x01020408);

const filesOf = ({ low, high }: Squares): number => Math.imul(low | high, EVERY_RANK) >>> 24;

export function lineTable(routes: readonly CompiledRoute[], lines: NonNullable<Gait['lines']>): LineTable {
  // The first rank or the long diagonal, on which a square's file is its place.
  const stride = lines === 'straight' ? 1 : 9;
  const table = new Uint8Array(8 * 256);
  for (let index = 0; index < routes.length; index++) {
    const { from, target, arrival, hurdles, passed } = routes[index];
    if (from !== stride * fileOf(from) || target !== stride * fileOf(target) || target !== arrival) continue;
    const place = fileOf(from);
    const entry = (place << 8) | filesOf(hurdles) | (1 << place);
    const free = 255 & ~(filesOf(passed) | (1 << place));
    for (let others = free; ; others = (others - 1) & free) {
      table[entry | others] |= 1 << fileOf(target);
      if (others === 0) break;
    }
  }
  return table;
}

/** A shift either way that, unlike JavaScript's, empties the word when it goes too far. */
const moved = (bits: number, by: number): number => (Math.abs(by) > 31 ? 0 : by < 0 ? bits >>> -by : bits << by);

function movedUp({ low, high }: Squares, ranks: number): Squares {
  const by = 8 * ranks;
  return new Bitboard(moved(low, by) | moved(high, by + 32), moved(low, by - 32) | moved(high, by));
}

/** By square: the diagonals through it. */
const RISING = SQUARES.map((square) => movedUp(LONG_RISING, rankOf(square) - fileOf(square)));
const FALLING = SQUARES.map((square) => movedUp(LONG_FALLING, rankOf(square) + fileOf(square) - 7));

function scanDiagonal(table: LineTable, line: Squares, file: number, occupied: Squares, into: Bitboard): void {
  const men = Math.imul((occupied.low & line.low) | (occupied.high & line.high), EVERY_RANK) >>> 24;
  const files = Math.imul(table[(file << 8) | men | (1 << file)], EVERY_RANK);
  into.low |= files & line.low;
  into.high |= files & line.high;
}

/** Adds the squares that a table reaches on both diagonals. */
export function scanDiagonals(table: LineTable, from: Square, occupied: Squares, into: Bitboard): void {
  scanDiagonal(table, RISING[from], fileOf(from), occupied, into);
  scanDiagonal(table, FALLING[from], fileOf(from), occupied, into);
}

/** The same on the rank and the file. */
export function scanStraight(table: LineTable, from: Square, { low, high }: Squares, into: Bitboard): void {
  const file = fileOf(from);
  const rank = rankOf(from);
  const isHigh = -(from >> 5);
  const onRank = ((low ^ ((low ^ high) & isHigh)) >>> (from & 24)) & 255;
  const files = table[(file << 8) | onRank | (1 << file)] << (from & 24);
  // The multiplications gather a file into a byte, and spread half a byte up a file.
  const column = ((low >>> file) & EVERY_RANK) | (((high >>> file) & EVERY_RANK) << 4);
  const ranks = table[(rank << 8) | (Math.imul(column, 0x01020408) >>> 24) | (1 << rank)];
  into.low |= (files & ~isHigh) | ((Math.imul(ranks & 15, 0x00204081) & EVERY_RANK) << file);
  into.high |= (files & isHigh) | ((Math.imul(ranks >> 4, 0x00204081) & EVERY_RANK) << file);
}
