import { NO_MOVE } from '../../board/move.js';
import type { Branch, Play } from '../../problem/play.js';
import { type Context, Stop } from '../context.js';
import { type Answer, type Answers, type Division, isSplit, LEAST_SPLIT, type Round, type Unit } from '../division.js';
import { nodeName } from './builder.js';
import { DEAD_END, movesLeft, type Stage } from './course.js';
import { type Plan, planOf } from './plan.js';
import { Prover } from './prover.js';
import { collectPlay, linesWanted } from './search.js';
import { Surveyor } from './surveyor.js';

/** A unit with fewer moves left would cost more to hand out than to search. */
const FEWEST_MOVES_LEFT = 2;

/** A unit's id is the number of its root, and the name of its position. */
const rootOf = ({ id }: Unit): number => Number.parseInt(id, 10);
const nameOf = ({ id }: Unit): string => id.slice(id.indexOf(':') + 1);

/**
 * Cooperative play in units: one round for each length, which starts as one unit. An answer names the positions
 * from the unit on through which solutions pass, which is all that the builder needs.
 */
export class CooperativeDivision implements Division {
  private readonly context: Context;
  private readonly plan: Plan;
  private readonly prover: Prover;
  /** Each length of the set play and of the solutions. */
  private readonly roots: readonly Unit[];
  /** By id, of the units that have been split. */
  private readonly parts = new Map<string, readonly Unit[]>();
  private survey: { readonly root: Unit; readonly surveyor: Surveyor } | undefined;

  constructor(context: Context) {
    const { game, starter, setting } = context;
    this.context = context;
    this.plan = planOf(context);
    this.prover = new Prover(context, this.plan);
    const setStarts = setting.options.setPlay && !game.inCheck(starter) ? this.plan.setStarts : [];
    this.roots = [...setStarts, ...this.plan.starts].map((start, root) => {
      context.follow(root < setStarts.length ? [NO_MOVE] : []);
      return this.unitHere(root, start, 1);
    });
    context.follow([]);
  }

  pending(answers: Answers): Round {
    for (const root of this.roots) {
      const units = this.unitsOf([root], answers).filter(({ id }) => !answers.has(id));
      if (units.length === 0) continue;
      if (this.endsEarly(answers)) break;
      return { units, main: root === this.roots[this.roots.length - 1] };
    }
    return { units: [], main: true };
  }

  solve(unit: Unit): Answer {
    const { path, question } = unit;
    const wanted = path[0] === NO_MOVE ? Number.POSITIVE_INFINITY : linesWanted(this.context);
    const root = this.roots[rootOf(unit)];
    // Units share many positions, and one that was stopped goes on where it was. Each counts its lines afresh, though.
    if (this.survey?.root !== root || wanted < Number.POSITIVE_INFINITY)
      this.survey = { root, surveyor: new Surveyor(this.context, this.plan, this.prover, wanted) };
    const { surveyor } = this.survey;
    const found: Branch[] = [];
    this.prover.begin(root.question, root.path.length);
    if (path.length > root.path.length) {
      if (!this.prover.admits(question)) return [];
      this.prover.enter(question);
    }
    surveyor.collect(question, found);
    return found.length > 0 ? [nameOf(unit), ...surveyor.namesAfter(found)] : [];
  }

  assemble(answers: Answers): Play {
    const play = this.build(answers, false);
    return this.pending(answers).units.length === 0 ? play : { ...play, stopped: 'cancelled' };
  }

  /** Whether the undivided search would stop before it came to any unit that is open. */
  private endsEarly(answers: Answers): boolean {
    const mayEnd =
      linesWanted(this.context) < Number.POSITIVE_INFINITY || this.context.setting.options.stopOnShortSolutions;
    return !!mayEnd && this.build(answers, true).stopped !== 'cancelled';
  }

  /** The play through the units that are answered. With `waits`, it is cancelled on coming to one that is not. */
  private build(answers: Answers, waits: boolean): Play {
    const { context } = this;
    const alive = new Set<Answer[number]>();
    const open = new Set<string>();
    for (const unit of this.unitsOf(this.roots, answers)) {
      const answer = answers.get(unit.id);
      if (answer === undefined && waits) open.add(nameOf(unit));
      for (const name of isSplit(answer) ? [nameOf(unit)] : (answer ?? [])) alive.add(name);
    }
    const admits = (stage: Stage) => {
      const name = nodeName(context.game, stage);
      if (open.has(name)) throw new Stop('cancelled');
      return alive.has(name);
    };
    const play = collectPlay(context, this.plan, { begin: admits, admits });
    context.follow([]);
    return play;
  }

  /** Some units, each followed by the parts that it has been split into. A position that recurs is listed once. */
  private unitsOf(tops: readonly Unit[], answers: Answers): Unit[] {
    const units = new Map<string, Unit>();
    const add = (unit: Unit) => {
      const known = units.get(unit.id);
      units.set(unit.id, known ? { ...known, weight: known.weight + unit.weight } : unit);
      if (!known && isSplit(answers.get(unit.id))) this.partsOf(unit).forEach(add);
    };
    tops.forEach(add);
    return [...units.values()];
  }

  private partsOf(unit: Unit): readonly Unit[] {
    const parts = this.parts.get(unit.id) ?? this.split(unit);
    this.parts.set(unit.id, parts);
    return parts;
  }

  private split(unit: Unit): Unit[] {
    const { context } = this;
    const { game } = context;
    const { course, reflexes } = this.plan;
    const side = course.sideAt(unit.question);
    context.follow(unit.path);
    const moves = reflexes[side]?.exists() ? [] : game.legalMoves(side);
    const parts = moves.flatMap((move) => {
      game.make(move);
      const stage = course.after(unit.question, false);
      const part = stage === DEAD_END ? [] : [this.unitHere(rootOf(unit), stage, unit.weight / moves.length)];
      game.undo();
      return part;
    });
    context.follow([]);
    return parts;
  }

  private unitHere(root: number, stage: Stage, weight: number): Unit {
    const { game } = this.context;
    const path = Array.from(game.line.subarray(0, game.ply));
    const isDivisible = weight >= LEAST_SPLIT && movesLeft(stage) > FEWEST_MOVES_LEFT;
    return { id: `${root}:${nodeName(game, stage)}`, path, question: stage, weight, isDivisible };
  }
}
