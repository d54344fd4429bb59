import { fromOf, isCastling, type MoveCode, sideOf, toOf, victimOf } from '../../board/move.js';
import { CASTLING_CELL, EN_PASSANT_CELL } from '../../board/position.js';
import { rankOf } from '../../board/square.js';
import { UNMOVED } from '../../rules/castling.js';
import type { Game } from '../../rules/game.js';
import type { Context, Counter } from '../context.js';
import { failsBelow, firstWord, type PositionTable } from '../table.js';

/** Longer lists are looked up only as far as this. */
const MOST_MOVES = 256;

/**
 * Drops, unplayed, the plain steps that lead to a position which the table knows to fail. In cooperative play most
 * moves do, as they can be played in any order. If such a step is illegal, it is rightly dropped too.
 *
 * Needs: plainQuietMoves.
 */
export class KnownSteps {
  private readonly game: Game;
  private readonly table: PositionTable;
  private readonly counter: Counter;
  /** For each plain step: its place in the list, and the first word of its key. */
  private readonly places = new Int32Array(MOST_MOVES);
  private readonly firstWords = new Int32Array(MOST_MOVES);

  static of(context: Context): KnownSteps | undefined {
    return context.game.rules.promises.plainQuietMoves && !context.plain ? new KnownSteps(context) : undefined;
  }

  private constructor(context: Context) {
    this.game = context.game;
    this.table = context.table;
    this.counter = context.counter('known step');
  }

  /** Drops those from `start` on after which a question fails at a depth, and returns their number. */
  drop(start: number, question: number, depth: number): number {
    const { table, places, firstWords } = this;
    const { moves, position } = this.game;
    const { codes } = moves;
    if (position.cells[EN_PASSANT_CELL] !== 0) return 0;
    const at = position.key();
    let steps = 0;
    for (let index = start; index < moves.length && steps < MOST_MOVES; index++) {
      const move = codes[index];
      if (!this.isPlain(move)) continue;
      places[steps] = index;
      firstWords[steps++] = firstWord(position.keyWordAfter(at, 0, fromOf(move), toOf(move)), question);
    }
    table.prefetch(firstWords, steps);
    let kept = start;
    for (let index = start, step = 0; index < moves.length; index++) {
      const move = codes[index];
      if (step < steps && places[step] === index) {
        const second = position.keyWordAfter(at, 1, fromOf(move), toOf(move));
        const third = position.keyWordAfter(at, 2, fromOf(move), toOf(move));
        if (depth < failsBelow(table.lookUp(firstWords[step++], second, third))) continue;
      }
      codes[kept++] = move;
    }
    const dropped = moves.length - kept;
    moves.length = kept;
    this.counter.fired += dropped;
    return dropped;
  }

  /** Whether a move changes nothing but two squares: it captures nobody, loses no right, and gives none. */
  private isPlain(move: MoveCode): boolean {
    const { game } = this;
    const { cells } = game.position;
    const from = fromOf(move);
    const to = toOf(move);
    if (cells[victimOf(move)] !== 0 || isCastling(move) || (cells[CASTLING_CELL] & UNMOVED[from]) !== 0) return false;
    if (!game.army.isPawn(cells[from])) return true;
    return Math.abs(rankOf(to) - rankOf(from)) < 2 && !game.promotes(cells[from], sideOf(move), to);
  }
}
