import { BLACK, WHITE } from '../../board/man.js';
import type { Game } from '../../rules/game.js';
import { FieldCover } from '../bounds/field-cover.js';
import { LastDefences } from '../bounds/last-defences.js';
import type { Context, Counter } from '../context.js';
import { Gallery } from '../pictures/gallery.js';
import { failsBelow, knowledge, succeedsFrom } from '../table.js';
import { Thrift } from '../thrift.js';
import { Budget } from './budget.js';
import type { Guide } from './builder.js';
import { DEAD_END, FINISH, movesLeft, phaseOf, type Stage } from './course.js';
import { KnownSteps } from './known-steps.js';
import type { Plan } from './plan.js';
import { Steering } from './steering.js';

/** The questions that cooperative play puts to the position table start here. */
const FIRST_QUESTION = 100;
/** Looking for the finish takes about as long as so many moves. */
const FINISH_WORK = 2;

/** Answers one question: can the two sides, playing together, get from here to the finish? */
export class Prover implements Guide {
  private readonly context: Context;
  private readonly game: Game;
  private readonly plan: Plan;
  private readonly budget: Budget;
  /** Short solutions count as well, which lets one table entry answer for every shorter length. */
  private readonly shorten: boolean;
  private readonly fieldCover: FieldCover | undefined;
  private readonly thrift: Thrift;
  /** The field cover is cheap where many positions share the attacker's men: then it goes before the table and the finish. */
  private readonly boundsFirst: boolean;
  private readonly boundsFinish: boolean;
  /** Few of the positions that pass the field cover recur, and a single move is soon looked for. */
  private readonly forgetsFinish: boolean;
  private readonly lastDefences: LastDefences | undefined;
  private readonly knownSteps: KnownSteps | undefined;
  private readonly steering: Steering | undefined;
  private readonly transpositions: Counter;

  constructor(context: Context, plan: Plan) {
    const budget = new Budget(plan);
    const moves = [WHITE, BLACK].map((side) => budget.beforeLast(side, plan.starts[plan.starts.length - 1]));
    this.context = context;
    this.game = context.game;
    this.plan = plan;
    this.budget = budget;
    this.shorten = !context.setting.stipulation.exact;
    this.fieldCover = FieldCover.of(context, context.setting.stipulation.goal.name, budget.attacker, moves);
    this.thrift = new Thrift(moves[WHITE] + moves[BLACK] + 1);
    this.boundsFirst = context.setting.stipulation.series === undefined;
    this.boundsFinish = budget.finishDefences > 0 || (moves[budget.attacker ^ 1] > 0 && !context.game.hasNeutrals);
    this.forgetsFinish = this.boundsFirst && this.boundsFinish && !!this.fieldCover && budget.finishDefences === 0;
    this.lastDefences = budget.finishDefences === 0 ? LastDefences.of(context, this.fieldCover) : undefined;
    this.knownSteps = KnownSteps.of(context);
    const gallery = Gallery.of(context, this.fieldCover, moves);
    this.steering = gallery && new Steering(context, plan, budget, gallery);
    this.transpositions = context.counter('transposition');
  }

  begin(start: Stage, ply: number): void {
    this.steering?.begin(start, ply);
  }

  enter(stage: Stage): void {
    if (stage !== FINISH && this.steering?.advances(stage)) this.steering.enter(stage);
  }

  leave(): void {
    this.steering?.leave();
  }

  /** After a move: false only if no solution of exactly the length left passes through here. */
  admits(stage: Stage): boolean {
    const { steering } = this;
    if (steering) steering.patience.played++;
    const isFinish = stage === FINISH;
    if (this.boundsFirst && (isFinish ? this.boundsFinish : !steering?.isOn) && this.isHopeless(stage)) return false;
    if (isFinish && this.forgetsFinish) return this.finishes();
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
    const solved = isFinish ? this.finishes() : this.search(stage, failsBelow(known) === 0);
    table.store(position, question, solved ? knowledge(failsBelow(known), depth) : knowledge(depth + 1, succeeds));
    return solved;
  }

  private questionAt(stage: Stage): number {
    return FIRST_QUESTION + (this.shorten ? phaseOf(stage) : stage);
  }

  private finishes(): boolean {
    if (!this.boundsFirst && this.boundsFinish && this.isHopeless(FINISH)) return false;
    this.context.visit();
    if (this.steering) this.steering.patience.played += FINISH_WORK;
    return this.plan.finish.exists();
  }

  /** Unless the position `isNew` to the table, it is known that the finish does not begin here. */
  private search(stage: Stage, isNew: boolean): boolean {
    const { steering } = this;
    const { course, finish } = this.plan;
    if (steering?.isOn ? !steering.advances(stage) : !this.boundsFirst && this.isHopeless(stage)) return false;
    const mayFinish = this.shorten && isNew && course.mayFinishAt(stage) && steering?.mayFinish() !== false;
    return (mayFinish && finish.exists()) || this.someMoveSolves(stage);
  }

  private isHopeless(stage: Stage): boolean {
    const { fieldCover, thrift, budget } = this;
    if (fieldCover === undefined || !thrift.isWorthTrying(movesLeft(stage))) return false;
    const excluded = fieldCover.excludes(budget.attacks(stage), budget.defences(stage));
    thrift.note(movesLeft(stage), excluded);
    return excluded;
  }

  private someMoveSolves(stage: Stage): boolean {
    const { game, budget, steering } = this;
    const { moves } = game;
    const { course, reflexes } = this.plan;
    const side = course.sideAt(stage);
    this.context.visit();
    if (reflexes[side]?.exists()) return false;
    steering?.enter(stage);
    const isLastDefence = movesLeft(stage) === 1 && side !== budget.attacker && budget.attacks(stage) === 1;
    const start = isLastDefence && this.lastDefences ? this.lastDefences.generate() : game.generate(side);
    steering?.dropStrays(start, stage);
    const usual = course.usuallyAfter(stage);
    if (usual !== FINISH || !this.forgetsFinish) {
      const dropped = this.knownSteps?.drop(start, this.questionAt(usual), movesLeft(usual) + 1) ?? 0;
      if (steering) steering.patience.played += dropped >> 1;
    }
    let solved = false;
    for (let index = start; index < moves.length && !solved; index++) {
      const move = moves.codes[index];
      if (!game.play(move)) continue;
      const next = course.after(stage, this.shorten);
      solved = next !== DEAD_END && this.admits(next);
      game.undo();
    }
    moves.length = start;
    steering?.leave();
    return solved;
  }
}
