import { type Bitboards, bitboards, include } from './bitboard.js';
import { ARRIVAL, compiled, DEPARTURE, EVERY_RANK, FULL, MATTERS, ROUTE_SIZE, TARGET } from './compiled-gait.js';
import type { Gait } from './route.js';
import { fileOf, rankOf, type Square } from './square.js';

/** Where `Reach.scan` leaves its answer. */
export const scanned = bitboards(1);

export { ARRIVAL, FULL, MATTERS, ROUTE_SIZE, TARGET };

/** By square: the diagonal through it. The long one, moved up or down by whole ranks. */
function diagonalsOf(low: number, high: number, offsetOf: (square: Square) => number): Bitboards {
  const lines = bitboards(64);
  for (let square = 0; square < 64; square++) {
    const shift = 8 * offsetOf(square);
    lines[2 * square] = moved(low, shift) | moved(high, shift + 32);
    lines[2 * square + 1] = moved(low, shift - 32) | moved(high, shift);
  }
  return lines;
}

/** A shift either way that, unlike JavaScript's, empties the word when it goes too far. */
const moved = (bits: number, by: number): number => (Math.abs(by) > 31 ? 0 : by < 0 ? bits >>> -by : bits << by);
const RISING = diagonalsOf(0x08040201, 0x80402010, (square) => rankOf(square) - fileOf(square));
const FALLING = diagonalsOf(0x10204080, 0x01020408, (square) => rankOf(square) + fileOf(square) - 7);

function lineTableOf(gaits: readonly Gait[], lines: Gait['lines']): Uint8Array | undefined {
  const tables = gaits.flatMap((gait) => (gait.lines === lines && compiled(gait).lineTable) || []);
  return tables.length > 0 ? tables.reduce((all, table) => all.map((places, at) => places | table[at])) : undefined;
}

function arrivalsOf(routes: readonly number[]): Bitboards {
  const arrivals = bitboards(64);
  for (let at = 0; at < routes.length; at += ROUTE_SIZE)
    include(arrivals, 2 * routes[at + DEPARTURE], routes[at + ARRIVAL]);
  return arrivals;
}

function scanDiagonal(table: Uint8Array, lines: Bitboards, from: Square, low: number, high: number): void {
  const lineLow = lines[2 * from];
  const lineHigh = lines[2 * from + 1];
  const men = Math.imul((low & lineLow) | (high & lineHigh), EVERY_RANK) >>> 24;
  const files = Math.imul(table[(fileOf(from) << 8) | men | (1 << fileOf(from))], EVERY_RANK);
  scanned[0] |= files & lineLow;
  scanned[1] |= files & lineHigh;
}

function scanStraight(table: Uint8Array, from: Square, low: number, high: number): void {
  const file = fileOf(from);
  const rank = rankOf(from);
  const onRank = ((from < 32 ? low : high) >>> (from & 24)) & 255;
  scanned[from >> 5] |= table[(file << 8) | onRank | (1 << file)] << (from & 24);
  // The multiplications gather a file into a byte, and spread half a byte up a file.
  const column = ((low >>> file) & EVERY_RANK) | (((high >>> file) & EVERY_RANK) << 4);
  const ranks = table[(rank << 8) | (Math.imul(column, 0x01020408) >>> 24) | (1 << rank)];
  scanned[0] |= (Math.imul(ranks & 15, 0x00204081) & EVERY_RANK) << file;
  scanned[1] |= (Math.imul(ranks >> 4, 0x00204081) & EVERY_RANK) << file;
}

/** The squares that some gaits reach, compiled into tables. A target is where the man arrives or captures. */
export class Reach {
  /** By departure square: the targets that some position lets it reach. */
  readonly aims = bitboards(64);
  /** By departure square: where the man then stands, which for a locust is beyond its target. */
  readonly arrivals: Bitboards;
  /** By target: the squares from which some position lets it be reached. */
  readonly posts = bitboards(64);
  /** Every route, ordered by departure and then by target. */
  readonly routes: Int32Array;
  /** By `64 * from + target`: where its routes start. The next entry is where they end. */
  readonly firstRoute = new Int32Array(64 * 64 + 1);
  /** Some route captures elsewhere than where it arrives. */
  readonly overleaps: boolean;
  /** Some route needs a hurdle. */
  readonly hops: boolean;
  private readonly leaps = bitboards(64);
  private readonly straight: Uint8Array | undefined;
  private readonly diagonal: Uint8Array | undefined;
  /** The routes that no table covers, ordered by departure. */
  private readonly strays: Int32Array;
  private readonly firstStray = new Int32Array(65);

  constructor(gaits: readonly Gait[]) {
    const parts = gaits.map(compiled);
    const all = ([] as number[]).concat(...parts.map((part) => part.routes));
    const strays = ([] as number[]).concat(...parts.map((part) => part.strays));
    for (const part of parts) {
      for (let at = 0; at < 128; at++) {
        this.aims[at] |= part.aims[at];
        this.posts[at] |= part.posts[at];
        this.leaps[at] |= part.leaps[at];
      }
    }
    this.routes = sorted(all, this.firstRoute, 0);
    this.strays = sorted(strays, this.firstStray, 6);
    this.overleaps = parts.some((part) => part.overleaps);
    this.arrivals = this.overleaps ? arrivalsOf(all) : this.aims;
    this.hops = parts.some((part) => part.hops);
    this.straight = lineTableOf(gaits, 'straight');
    this.diagonal = lineTableOf(gaits, 'diagonal');
  }

  /** Leaves in `scanned` the targets reached when the men stand on the two halves given. */
  scan(from: Square, low: number, high: number): void {
    scanned[0] = this.leaps[2 * from];
    scanned[1] = this.leaps[2 * from + 1];
    const { straight, diagonal, strays } = this;
    if (straight !== undefined) scanStraight(straight, from, low, high);
    if (diagonal !== undefined) {
      scanDiagonal(diagonal, RISING, from, low, high);
      scanDiagonal(diagonal, FALLING, from, low, high);
    }
    for (let route = this.firstStray[from], end = this.firstStray[from + 1]; route < end; route += ROUTE_SIZE) {
      if (isOpen(strays, route, low, high)) include(scanned, 0, strays[route + TARGET]);
    }
  }

  /** The first open route to the target, as an index into `routes`, or -1. */
  routeTo(from: Square, target: Square, low: number, high: number): number {
    const pair = (from << 6) | target;
    for (let route = this.firstRoute[pair], end = this.firstRoute[pair + 1]; route < end; route += ROUTE_SIZE) {
      if (isOpen(this.routes, route, low, high)) return route;
    }
    return -1;
  }
}

export function isOpen(routes: Int32Array, route: number, low: number, high: number): boolean {
  const wrongLow = (low & routes[route + MATTERS]) ^ routes[route + FULL];
  const wrongHigh = (high & routes[route + MATTERS + 1]) ^ routes[route + FULL + 1];
  return (wrongLow | wrongHigh) === 0;
}

const INDEX_BITS = 19;

/** Orders routes by departure and target, and notes in `first` where each value of `pair >> shift` starts. */
function sorted(routes: readonly number[], first: Int32Array, shift: number): Int32Array {
  const order = new Int32Array(routes.length / ROUTE_SIZE);
  if (order.length >> INDEX_BITS) throw new RangeError(`the limit is ${1 << INDEX_BITS} routes for one piece`);
  for (let index = 0, at = 0; index < order.length; index++, at += ROUTE_SIZE) {
    order[index] = (((routes[at + DEPARTURE] << 6) | routes[at + TARGET]) << INDEX_BITS) | index;
  }
  order.sort();
  const result = new Int32Array(routes.length);
  let next = 0;
  for (let index = 0, to = 0; index < order.length; index++) {
    const group = order[index] >> (INDEX_BITS + shift);
    if (next <= group) first.fill(to, next, group + 1);
    next = group + 1;
    const at = (order[index] & ((1 << INDEX_BITS) - 1)) * ROUTE_SIZE;
    for (let field = 0; field < ROUTE_SIZE; field++) result[to++] = routes[at + field];
  }
  first.fill(routes.length, next);
  return result;
}
