import type { SideCode } from '../../board/man.js';
import type { Army } from '../../rules/army.js';
import { NEVER } from '../model/distances.js';
import { CostList, movesIn } from './cost-list.js';
import { CAPTURING, type Paths, QUIET } from './paths.js';
import { Places } from './places.js';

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
  /** By place, and then by end. */
  private readonly detourLists: ((CostList | undefined)[] | undefined)[];
  private readonly meetingLists: (CostList | undefined)[];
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
    this.detourLists = new Array(ends.byCapture).fill(undefined);
    this.meetingLists = new Array(ends.byCapture).fill(undefined);
    this.places = [0, 1, 2, 3].map(() => new Places(army));
  }

  /** By end: the cost from a place. */
  from(place: number): Int32Array {
    this.rows[place] ??= this.explore(place);
    return this.rows[place];
  }

  /** The places on which a leg could capture on its way, with what the leg then costs. */
  detours(from: number, end: number): CostList {
    this.detourLists[from] ??= new Array(this.ends.back + 1).fill(undefined);
    const lists = this.detourLists[from];
    lists[end] ??= this.listDetours(from, end);
    return lists[end];
  }

  /** The squares on which a man could be captured, with what it costs him to get there. */
  meetings(from: number): CostList {
    const { onSquare } = this.ends;
    this.meetingLists[from] ??= new CostList([...this.from(from).subarray(onSquare, onSquare + 64)]);
    return this.meetingLists[from];
  }

  private listDetours(from: number, end: number): CostList {
    const { byCapture } = this.ends;
    const captures = [...this.from(from).subarray(byCapture, 2 * byCapture)];
    return new CostList(captures.map((cost, place) => (movesIn(cost) < NEVER ? cost + this.from(place)[end] : NEVER)));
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
