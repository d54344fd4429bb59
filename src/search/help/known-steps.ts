import { fromOf, toOf } from '../../board/move.js';
import { EN_PASSANT_CELL } from '../../board/position.js';
import type { Game } from '../../rules/game.js';
import type { Context, Counter } from '../context.js';
import { isPlainStep } from '../model/effects.js';
import type { Exceptions } from '../model/exceptions.js';
import { failsBelow, firstWord, type PositionTable } from '../table.js';
import { type Course, FINISH, movesLeft, type Stage } from './course.js';
import type { MoveFilter, Work } from './pruning.js';

/** Longer lists are looked up only as far as this. */
const MOST_MOVES = 256;

/**
 * Drops, unplayed, the plain steps that lead to a position which the table knows to fail. In cooperative play most
 * moves do, as they can be played in any order. If such a step is illegal, it is rightly dropped too.
 *
 * Exceptions: a step that loses a right to castle, promotes, or might be taken en passant; any while en passant is
 * possible; whatever the rules except from their promises.
 */
export class KnownSteps implements MoveFilter {
  private readonly game: Game;
  private readonly table: PositionTable;
  private readonly exceptions: Exceptions;
  /** For each plain step: its place in the list, and the first word of its key. */
  private readonly places = new Int32Array(MOST_MOVES);
  private readonly firstWords = new Int32Array(MOST_MOVES);

  constructor(
    context: Context,
    private readonly counter: Counter,
    private readonly search: { course: Course; questionAt(stage: Stage): number; forgetsFinish(): boolean; work: Work },
  ) {
    this.game = context.game;
    this.table = context.table;
    this.exceptions = context.model.exceptions;
  }

  dropMoves(start: number, stage: Stage): void {
    const { table, places, firstWords, search } = this;
    const { moves, position } = this.game;
    const { codes } = moves;
    const next = search.course.usuallyAfter(stage);
    if (position.cells[EN_PASSANT_CELL] !== 0 || (next === FINISH && search.forgetsFinish())) return;
    if (!this.exceptions.isCalm()) return;
    const question = search.questionAt(next);
    const depth = movesLeft(next) + 1;
    const at = position.key();
    let steps = 0;
    for (let index = start; index < moves.length && steps < MOST_MOVES; index++) {
      const move = codes[index];
      if (!isPlainStep(this.game, move) || this.exceptions.covers(move)) continue;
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
    search.work.moves += dropped >> 1;
  }
}
