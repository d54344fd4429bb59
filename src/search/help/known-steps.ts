import { KEY_WORDS, keyAt } from '../../board/keys.js';
import { fromOf, NO_MOVE, sideOf, toOf } from '../../board/move.js';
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
  /** For each plain step: its place in the list, and the words of its key. */
  private readonly places = new Int32Array(MOST_MOVES);
  private readonly firstWords = new Int32Array(MOST_MOVES);
  private readonly secondWords = new Int32Array(MOST_MOVES);
  private readonly thirdWords = new Int32Array(MOST_MOVES);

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
    const { table, places, firstWords, secondWords, thirdWords, search } = this;
    const { moves, position } = this.game;
    const { codes } = moves;
    const next = search.course.usuallyAfter(stage);
    if (position.cells[EN_PASSANT_CELL] !== 0 || (next === FINISH && search.forgetsFinish())) return;
    if (!this.exceptions.isCalm()) return;
    const depth = movesLeft(next) + 1;
    const steps = this.findKeys(start, search.questionAt(next));
    table.prefetch(firstWords, steps);
    for (let step = 0; step < steps; step++) {
      const known = table.lookUp(firstWords[step], secondWords[step], thirdWords[step]);
      if (depth < failsBelow(known)) codes[places[step]] = NO_MOVE;
    }
    let kept = start;
    for (let index = start; index < moves.length; index++) if (codes[index] !== NO_MOVE) codes[kept++] = codes[index];
    const dropped = moves.length - kept;
    moves.length = kept;
    this.counter.fired += dropped;
    search.work.moves += dropped >> 1;
  }

  /** Notes the plain steps from `start` on, and returns how many there are. */
  private findKeys(start: number, question: number): number {
    const { game, exceptions, places, firstWords, secondWords, thirdWords } = this;
    const { moves, position } = game;
    const at = position.key();
    const { keys, cells } = position;
    const first = firstWord(keys[at], question);
    const second = keys[at + 1];
    const third = keys[at + 2];
    let steps = 0;
    for (let index = start; index < moves.length && steps < MOST_MOVES; index++) {
      const move = moves.codes[index];
      if (!isPlainStep(game, move) || exceptions.covers(move)) continue;
      if (exceptions.ofLeavers && exceptions.leftBy(sideOf(move), fromOf(move)) !== 0) continue;
      const from = keyAt(fromOf(move), cells[fromOf(move)]);
      const to = keyAt(toOf(move), cells[fromOf(move)]);
      places[steps] = index;
      firstWords[steps] = first ^ KEY_WORDS[from] ^ KEY_WORDS[to];
      secondWords[steps] = second ^ KEY_WORDS[from + 1] ^ KEY_WORDS[to + 1];
      thirdWords[steps++] = third ^ KEY_WORDS[from + 2] ^ KEY_WORDS[to + 2];
    }
    return steps;
  }
}
