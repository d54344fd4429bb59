import type { SideCode } from '../../board/man.js';
import type { Army } from '../../rules/army.js';
import { NEVER } from '../model/distances.js';
import { CAPTURING, type Paths, QUIET } from './paths.js';
import { Places } from './places.js';

/** A cost is the fewest moves and the fewest captures in one number, so that costs add up. */
export const movesIn = (cost: number): number => cost & 0xffff;
export const capturesIn = (cost: number): number => cost >> 16;

/**
 * How a leg of a man's journey may end, as a number. A place stands for itself. The others are: on a place by a
 * capture, which its cost does not count; on a square as any piece, or past it to be taken en passant; anywhere; and back where it began.
 */
export class Ends {
  readonly byCapture: number;
  readonly onSquare: number;
  readonly anywhere: number;
  readonly back: number;

  constructor({ pieces }: Army) {
    this.byCapture = 64 * pieces.length;
    this.onSquare = 2 * this.byCapture;
    this.anywhere = this.onSquare + 64;
    this.back = this.anywhere + 1;
  }
}

/** What each leg of one side's men costs at the least, past the men that never move. It is worked out when asked for. */
export class Costs {
  private readonly rows: (Int32Array | undefined)[];
  private readonly detourLists = new Map<number, Int32Array>();
  private readonly places: readonly Places[];

  /** `paths` has those men for its obstacles, and is used for nothing else. */
  constructor(
    private readonly army: Army,
    private readonly side: SideCode,
    private readonly ends: Ends,
    private readonly paths: Paths,
    /** The other side will lose men. */
    private readonly mayCapture: boolean,
  ) {
    this.rows = new Array(ends.byCapture).fill(undefined);
    this.places = [0, 1, 2, 3].map(() => new Places(army));
  }

  /** By end: the cost from a place. */
  from(place: number): Int32Array {
    this.rows[place] ??= this.explore(place);
    return this.rows[place];
  }

  /** The captures that a leg could make on its way, the cheapest first: each is a place, and what the leg then costs. */
  detours(from: number, end: number): Int32Array {
    const key = (from << 13) | end;
    const known = this.detourLists.get(key);
    if (known) return known;
    const row = this.from(from);
    const detours: number[][] = [];
    for (let place = 0; place < this.ends.byCapture; place++) {
      const there = row[this.ends.byCapture + place];
      const cost = movesIn(there) < NEVER ? there + this.from(place)[end] : NEVER;
      if (movesIn(cost) < NEVER) detours.push([place, cost]);
    }
    const list = Int32Array.from(detours.sort((a, b) => movesIn(a[1]) - movesIn(b[1])).flat());
    this.detourLists.set(key, list);
    return list;
  }

  private explore(place: number): Int32Array {
    const { ends } = this;
    const row = new Int32Array(ends.back + 1).fill(NEVER);
    this.countMoves(place, row);
    const { moves, captures, promotionSquares } = this.army.walkAs(place >> 6, this.side);
    if (this.mayCapture && (moves !== captures || !promotionSquares.isEmpty())) this.countCaptures(place, row);
    row[ends.anywhere] = 0;
    return row;
  }

  private countMoves(place: number, row: Int32Array): void {
    const { ends, paths, side } = this;
    let [last, next, seen] = this.places;
    last.only(place);
    seen.only(place);
    row[place] = row[ends.onSquare + (place & 63)] = 0;
    for (let moves = 1; last.pieces !== 0; moves++, [last, next] = [next, last]) {
      const note = (end: number) => {
        row[end] = Math.min(row[end], moves);
      };
      next.pieces = 0;
      if (this.mayCapture) paths.step(side, last, CAPTURING, next);
      next.each((there) => note(ends.byCapture + there));
      paths.step(side, last, QUIET, next);
      for (const square of paths.passed.squares()) note(ends.onSquare + square);
      if (next.of(place >> 6).has(place & 63)) note(ends.back);
      next.keepNew(seen);
      next.each((there) => {
        note(there);
        note(ends.onSquare + (there & 63));
      });
    }
  }

  /** Goes as far as it can without a capture, then allows one, and so on. */
  private countCaptures(place: number, row: Int32Array): void {
    const { ends, paths, side } = this;
    let [last, next, seen, level] = this.places;
    const noted = new Uint8Array(row.length);
    last.only(place);
    seen.only(place);
    for (let captures = 0; last.pieces !== 0; captures++) {
      const note = (end: number) => {
        if (noted[end] === 0) row[end] |= captures << 16;
        noted[end] = 1;
      };
      for (level.pieces = 0; last.pieces !== 0; [last, next] = [next, last]) {
        for (let piece = 0; piece < last.squares.length; piece++) level.add(piece, last.of(piece));
        next.pieces = 0;
        paths.step(side, last, QUIET, next);
        for (const square of paths.passed.squares()) note(ends.onSquare + square);
        next.keepNew(seen);
      }
      level.each((there) => {
        note(there);
        note(ends.onSquare + (there & 63));
      });
      paths.step(side, level, CAPTURING, last);
      last.each((there) => note(ends.byCapture + there));
      last.keepNew(seen);
    }
  }
}
