import { pieceOf, type SideCode } from '../../board/man.js';
import { fromOf, isCastling, toOf, victimOf } from '../../board/move.js';
import type { Game } from '../../rules/game.js';
import type { Counter } from '../context.js';
import { placeOf } from '../model/distances.js';
import { isPromotion } from '../model/effects.js';
import type { Assignments } from './assignments.js';
import { movesIn } from './cost-list.js';
import type { Legs } from './legs.js';

/**
 * Drops, unplayed, the moves after which a side would have no assignment. A move that leaves one lies on a leg of
 * some present assignment, with no more of a detour than the spare moves allow.
 *
 * Exceptions: captures, null moves, castling and promotions are kept.
 */
export class AimlessMoves {
  /** The moves from `start` on that are not yet known to have an aim. They end where the list does. */
  private start = 0;
  private side: SideCode = 0;
  private doubtful = new Uint8Array(256);
  private left = 0;

  constructor(
    private readonly game: Game,
    private readonly legs: readonly Legs[],
    private readonly assignments: readonly Assignments[],
    private readonly counter: Counter,
  ) {}

  /** The side has so many moves and captures left, those in the list included. */
  drop(start: number, side: SideCode, moves: number, captures: number): void {
    const { game } = this;
    const { codes, length } = game.moves;
    if (length - start > this.doubtful.length) this.doubtful = new Uint8Array(length - start);
    const { doubtful } = this;
    [this.start, this.side, this.left] = [start, side, 0];
    for (let index = start; index < length; index++) {
      const move = codes[index];
      const isCapture = game.position.cells[victimOf(move)] !== 0;
      const isKept = isCapture || fromOf(move) === toOf(move) || isCastling(move) || isPromotion(game, move);
      doubtful[index - start] = isKept ? 0 : 1;
      if (!isKept) this.left++;
    }
    if (this.assignments[side].some(moves, captures, this.clearsAll)) return;
    let kept = start;
    for (let index = start; index < length; index++) if (doubtful[index - start] === 0) codes[kept++] = codes[index];
    game.moves.length = kept;
    this.counter.fired += length - kept;
  }

  /** Clears the moves that fit the assignment at hand, and says whether none is left. */
  private readonly clearsAll = (): boolean => {
    const { codes, length } = this.game.moves;
    const { cells } = this.game.position;
    const { start, doubtful } = this;
    const { from, end, cost, count, spareMoves, costs } = this.legs[this.side];
    for (let first = start, next = start; first < length; first = next) {
      const square = fromOf(codes[first]);
      const piece = pieceOf(cells[square]);
      while (next < length && fromOf(codes[next]) === square) next++;
      for (let leg = 0; leg < count; leg++) {
        const rest = movesIn(cost[leg]) + spareMoves - 1 - movesIn(costs.from(from[leg])[placeOf(piece, square)]);
        for (let index = first; index < next && rest >= 0; index++) {
          if (doubtful[index - start] === 0 || movesIn(costs.from(placeOf(piece, toOf(codes[index])))[end[leg]]) > rest)
            continue;
          doubtful[index - start] = 0;
          this.left--;
        }
      }
    }
    return this.left === 0;
  };
}
