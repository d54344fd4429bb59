import { EVERYWHERE } from '../board/bitboard.js';
import { isCastling, type MoveCode, moveCode } from '../board/move.js';
import { MAX_PLIES } from '../board/position.js';
import { NO_SQUARE } from '../board/square.js';
import { mayPassThrough } from './castling.js';
import type { Game } from './game.js';
import type { Rank } from './rule.js';

const NO_RANK = -1;
const KEY_WORDS = 3;
const ENTRY = KEY_WORDS + 1;

/** The duty of one side to play a legal move of the highest rank, such as the longest. */
export class Ranking {
  /** By ply: a position's key and its highest rank, so that asking man by man does not rank all moves each time. */
  private readonly known = new Int32Array(ENTRY * MAX_PLIES);

  constructor(
    private readonly game: Game,
    private readonly side: number,
    private readonly rank: Rank,
  ) {}

  /** Pushes the moves of the highest legal rank, with illegal ones above it, and returns where they start. */
  generate(): number {
    const start = this.game.moves.length;
    const highest = this.addAll();
    if (!this.game.rules.ranksByMan[this.side]) this.keep(start, highest);
    return start;
  }

  /** Keeps those of the moves from `start` on that `generate` would list. */
  restrict(start: number): void {
    const { game, known } = this;
    const { moves, position } = game;
    if (moves.length === start) return;
    const key = position.key();
    const entry = ENTRY * game.ply;
    const { keys } = position;
    if (known[entry] !== keys[key] || known[entry + 1] !== keys[key + 1] || known[entry + 2] !== keys[key + 2]) {
      for (let word = 0; word < KEY_WORDS; word++) known[entry + word] = keys[key + word];
      const end = moves.length;
      known[entry + KEY_WORDS] = this.addAll();
      moves.length = end;
    }
    this.keep(start, known[entry + KEY_WORDS]);
  }

  /** Pushes moves among which are all of the highest legal rank, and returns that rank. */
  private addAll(): number {
    const { game, side } = this;
    if (!this.game.rules.ranksByMan[this.side]) return this.highestAmong(game.generateUnranked(side));
    const { moves, position } = game;
    for (let ceiling = 2 ** 30; ; ) {
      let highest = NO_RANK;
      let first = 0;
      const men = position.men[side];
      for (let from = men.first(); from !== NO_SQUARE; from = men.after(from)) {
        const rank = this.rank(game, moveCode(side, from, from, from));
        if (rank <= highest || rank >= ceiling) continue;
        highest = rank;
        first = from;
      }
      if (highest === NO_RANK) return NO_RANK;
      const start = moves.length;
      game.addMoves(side, first, EVERYWHERE);
      for (let index = start; index < moves.length; index++) if (game.isLegal(moves.codes[index])) return highest;
      ceiling = highest;
    }
  }

  private highestAmong(start: number): number {
    const { game } = this;
    const { moves } = game;
    const count = moves.length - start;
    // The ranks lie on the stack above their moves.
    for (let index = start; index < start + count; index++) moves.push(this.rank(game, moves.codes[index]));
    let highest: number;
    for (;;) {
      let best = start + count;
      for (let index = best + 1; index < moves.length; index++)
        if (moves.codes[index] > moves.codes[best]) best = index;
      highest = count === 0 ? NO_RANK : moves.codes[best];
      if (highest === NO_RANK || this.counts(moves.codes[best - count])) break;
      moves.codes[best] = NO_RANK;
    }
    moves.length = start + count;
    return highest;
  }

  private counts(move: MoveCode): boolean {
    return this.rank.countsIllegal ? !isCastling(move) || mayPassThrough(this.game, move) : this.game.isLegal(move);
  }

  private keep(start: number, rank: number): void {
    const { moves } = this.game;
    let kept = start;
    for (let index = start; index < moves.length; index++) {
      const move: MoveCode = moves.codes[index];
      if (this.rank(this.game, move) >= rank) moves.codes[kept++] = move;
    }
    moves.length = kept;
  }
}
