import type { Game } from '../../rules/game.js';
import type { Context, Counter } from '../context.js';
import { failsBelow, knowledge, succeedsFrom } from '../table.js';
import type { Guide } from './builder.js';
import { DEAD_END, FINISH, movesLeft, phaseOf, type Stage } from './course.js';
import { type Cuts, cutsOf } from './cuts.js';
import type { Plan } from './plan.js';
import type { Bound } from './pruning.js';

/** The questions that cooperative play puts to the position table start here. */
const FIRST_QUESTION = 100;
/** Looking for the finish takes about as long as so many moves. */
const FINISH_WORK = 2;

/** Answers one question: can the two sides, playing together, get from here to the finish? */
export class Prover implements Guide {
  private readonly game: Game;
  private readonly cuts: Cuts;
  /** Short solutions count as well, which lets one table entry answer for every shorter length. */
  private readonly shorten: boolean;
  private readonly transpositions: Counter;
  private readonly givenMoves: number;

  constructor(
    private readonly context: Context,
    private readonly plan: Plan,
  ) {
    this.game = context.game;
    this.shorten = !context.setting.stipulation.exact;
    this.cuts = cutsOf(context, plan, (stage) => this.questionAt(stage));
    this.transpositions = context.counter('transposition');
    this.givenMoves = context.setting.options.firstMoves?.length ?? 0;
  }

  begin(start: Stage, ply: number): void {
    this.cuts.guide?.begin(start, ply);
  }

  enter(stage: Stage): void {
    const { guide } = this.cuts;
    if (guide?.excludes(stage) === false && stage !== FINISH) guide.enter(stage);
  }

  leave(): void {
    this.cuts.guide?.leave();
  }

  /** After a move: false only if no solution of exactly the length left passes through here. */
  admits(stage: Stage): boolean {
    const { cuts } = this;
    cuts.work.moves++;
    if (anyExcludes(cuts.boundsBeforeTable, stage)) return false;
    // Before a given move, a search would answer for that move alone, which must not enter the table.
    if (this.game.ply < this.givenMoves) return !anyExcludes(cuts.boundsAfterTable, stage);
    if (stage === FINISH && cuts.forgetsFinish()) return this.finishes();
    const { table } = this.context;
    const { position } = this.game;
    const question = this.questionAt(stage);
    const depth = movesLeft(stage) + 1;
    const known = table.probe(position, question);
    const succeeds = succeedsFrom(known);
    if (depth < failsBelow(known) || (succeeds > 0 && depth >= succeeds)) {
      this.transpositions.fired++;
      return depth >= failsBelow(known);
    }
    const solved = !anyExcludes(cuts.boundsAfterTable, stage) && this.search(stage, failsBelow(known) === 0);
    table.store(position, question, solved ? knowledge(failsBelow(known), depth) : knowledge(depth + 1, succeeds));
    return solved;
  }

  private questionAt(stage: Stage): number {
    return FIRST_QUESTION + (this.shorten ? phaseOf(stage) : stage);
  }

  private finishes(): boolean {
    this.context.visit();
    this.cuts.work.moves += FINISH_WORK;
    return this.plan.finish.exists();
  }

  /** Unless the position `isNew` to the table, it is known that the finish does not begin here. */
  private search(stage: Stage, isNew: boolean): boolean {
    if (stage === FINISH) return this.finishes();
    const { course, finish } = this.plan;
    const mayFinish = this.shorten && isNew && course.mayFinishAt(stage) && this.cuts.mayFinish();
    return (mayFinish && finish.exists()) || this.someMoveSolves(stage);
  }

  private someMoveSolves(stage: Stage): boolean {
    const { game, cuts } = this;
    const { moves } = game;
    const { course, reflexes } = this.plan;
    this.context.visit();
    if (reflexes[course.sideAt(stage)]?.exists()) return false;
    cuts.guide?.enter(stage);
    const start = cuts.generate(stage);
    for (let index = 0; index < cuts.filters.length; index++) cuts.filters[index].dropMoves(start, stage);
    let solved = false;
    for (let index = start; index < moves.length && !solved; index++) {
      if (!game.play(moves.codes[index])) continue;
      const next = course.after(stage, this.shorten);
      solved = next !== DEAD_END && this.admits(next);
      game.undo();
    }
    moves.length = start;
    cuts.guide?.leave();
    return solved;
  }
}

function anyExcludes(bounds: readonly Bound[], stage: Stage): boolean {
  for (let index = 0; index < bounds.length; index++) if (bounds[index].excludes(stage)) return true;
  return false;
}
