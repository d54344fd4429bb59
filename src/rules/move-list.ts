import type { Squares } from '../board/bitboard.js';
import type { SideCode } from '../board/man.js';
import { type MoveCode, moveCode } from '../board/move.js';
import type { Square } from '../board/square.js';
import { InputError } from '../problem/error.js';

/** What one square more adds to the code of a move. */
const NEXT_ARRIVAL = moveCode(0, 0, 1, 1);

const tooManyMoves = () => new InputError('these rules give too many moves in one line of play');

/** The moves of every position on the current line, as one stack: a search notes `length`, and restores it. */
export class MoveList {
  readonly codes: Int32Array;
  length = 0;

  constructor(capacity: number) {
    this.codes = new Int32Array(capacity);
  }

  push(move: MoveCode): void {
    if (this.length === this.codes.length) throw tooManyMoves();
    this.codes[this.length++] = move;
  }

  /** Pushes a man's move to each of some squares, on which he captures too. */
  pushAll(side: SideCode, from: Square, arrivals: Squares): void {
    this.length = arrivals.writeTo(this.codes, this.length, moveCode(side, from, 0, 0), NEXT_ARRIVAL);
    if (this.length > this.codes.length) throw tooManyMoves();
  }

  /** Keeps the moves from `start` on that pass a test, which may itself use the stack above them. */
  keep<Subject>(start: number, test: (subject: Subject, move: MoveCode) => boolean, subject: Subject): void {
    let kept = start;
    for (let index = start, end = this.length; index < end; index++) {
      if (test(subject, this.codes[index])) this.codes[kept++] = this.codes[index];
    }
    this.length = kept;
  }

  /** Drops each move from `start` on that repeats an earlier one there. */
  dropRepeats(start: number): void {
    const { codes } = this;
    let kept = start;
    for (let index = start; index < this.length; index++) {
      let earlier = start;
      while (earlier < kept && codes[earlier] !== codes[index]) earlier++;
      if (earlier === kept) codes[kept++] = codes[index];
    }
    this.length = kept;
  }

  /** Removes the moves from `start` to `end`, and closes the gap. */
  cut(start: number, end: number): void {
    let kept = start;
    for (let index = end; index < this.length; index++) this.codes[kept++] = this.codes[index];
    this.length = kept;
  }

  /** Removes the moves from `start` on and returns them. For code off the hot path. */
  take(start: number): MoveCode[] {
    const moves = Array.from(this.codes.subarray(start, this.length));
    this.length = start;
    return moves;
  }
}
