import { NO_MOVE } from '../../board/move.js';
import type { Branch, Play, StopReason } from '../../problem/play.js';
import { type Context, Stop, stopOf } from '../context.js';
import {
  type Answer,
  type Answers,
  type Division,
  isSplit,
  isTiny,
  type Round,
  SPLIT,
  type Unit,
} from '../division.js';
import { Room } from '../room.js';
import { AnswerGuide, isUnnamed, UNNAMED, unitId } from './answer-guide.js';
import { type Guide, nodeName } from './builder.js';
import { Collector, linesWanted } from './collector.js';
import { DEAD_END, movesLeft, type Stage } from './course.js';
import { Density } from './density.js';
import { type Plan, planOf } from './plan.js';
import { Prover } from './prover.js';
import { Surveyor } from './surveyor.js';

/** A unit with fewer moves left would cost more to hand out than to search. */
const FEWEST_MOVES_LEFT = 2;
/** The room for surveying one unit. Where solutions lie thicker, naming them takes as long as building them. */
const SURVEY_BYTES = 2 ** 21;
/** The share of the room that the names in all answers may take, at so many bytes each. */
const NAMES = { share: 1 / 4, bytes: 200 };
/** The id of the counted solutions among the answers, and the most positions whose counts are worth saving. */
const TOTALS = { id: 'totals', most: 200_000 };

const isDivisible = (stage: Stage): boolean => movesLeft(stage) > FEWEST_MOVES_LEFT;
const lengthOf = ({ id }: Unit): number => Number.parseInt(id, 10);
const nameOf = ({ id }: Unit): string => id.slice(id.indexOf(':') + 1);
const isNamed = (answer: Answer | undefined): answer is Answer => !!answer && !isSplit(answer) && !isUnnamed(answer);

/**
 * Cooperative play, whole or in units: one round for each length, which starts as one unit. An answer names the
 * positions from the unit on through which solutions pass, which is all that the collector needs.
 */
export class CooperativeDivision implements Division {
  private readonly plan: Plan;
  private readonly prover: Prover;
  private readonly collector: Collector;
  private readonly guide: AnswerGuide;
  /** By id, of the units that have been split. */
  private readonly parts = new Map<string, readonly Unit[]>();
  private survey?: { readonly length: number; readonly room: Room; readonly surveyor: Surveyor };
  /** The answers whose names have been given room. */
  private readonly housed = new WeakSet<Answer>();
  private readonly names: Room;
  private readonly density = new Density();

  constructor(private readonly context: Context) {
    this.plan = planOf(context);
    this.prover = new Prover(context, this.plan);
    this.collector = new Collector(context, this.plan);
    this.guide = new AnswerGuide(context, this.prover, () => this.collector.at);
    this.names = new Room(() => NAMES.share * context.room.bytes);
  }

  get solutions(): number {
    return this.collector.solutions;
  }

  advance(): boolean {
    this.advanceBy(this.prover);
    return this.collector.isOver;
  }

  pending(answers: Answers): Round {
    const { collector } = this;
    const isBehind = this.collect(answers);
    if (collector.isOver) return { units: [], main: true };
    const units = new Map<string, Unit>();
    const root = this.rootOf(collector.at);
    if (this.density.isHigh && !answers.has(root.id)) answers.set(root.id, UNNAMED);
    this.gather(root, answers, units);
    const open = [...units.values()].filter(({ id }) => !answers.has(id));
    const main = collector.at === collector.lengths.length - 1 && !(isBehind && open.length === 0);
    return { units: open, main, shortBy: this.shortBy, isBehind: isBehind || open.length === 0 };
  }

  private get shortBy(): Round['shortBy'] {
    const { lengths, at } = this.collector;
    if (lengths[at].isSet) return 'setPlay';
    const fewer = movesLeft(lengths[lengths.length - 1].start) - movesLeft(lengths[at].start);
    return this.context.turns.isSeries ? fewer : fewer / 2;
  }

  solve(unit: Unit): Answer {
    const { context, plan, prover } = this;
    const { path, question } = unit;
    const length = lengthOf(unit);
    const { start, isSet } = this.collector.lengths[length];
    const wanted = isSet ? Number.POSITIVE_INFINITY : linesWanted(context);
    // Units share many positions, and one that was stopped finds its work done. Each counts its lines afresh, though.
    if (this.survey?.length !== length || wanted < Number.POSITIVE_INFINITY) {
      const room = new Room(() => SURVEY_BYTES);
      this.survey = { length, room, surveyor: new Surveyor(context, plan, room, wanted) };
    }
    const { surveyor, room } = this.survey;
    const found: Branch[] = [];
    prover.begin(start, Number(isSet));
    if (path.length > Number(isSet)) {
      if (!prover.admits(question)) return [];
      prover.enter(question);
    }
    surveyor.place = [];
    const stopped = stopOf(() => surveyor.collect(prover, question, found));
    if (stopped && stopped !== 'memory') throw new Stop(stopped);
    if (room.used > SURVEY_BYTES / 2) this.survey = undefined;
    if (stopped) return UNNAMED;
    return found.length > 0 ? [nameOf(unit), ...surveyor.namesAfter(found)] : [];
  }

  assemble(answers: Answers): Play {
    const { collector, guide } = this;
    // A stream has its lines in order, so it takes none from ahead.
    if (answers.size === 0 || this.context.options.streams) return collector.play;
    this.collect(answers);
    this.saveTotals(answers);
    guide.looksAhead = true;
    const play = collector.playAhead(guide);
    guide.looksAhead = false;
    return play;
  }

  take(isLast: boolean): Play | undefined {
    return this.collector.take(isLast);
  }

  /** Collects as far as the answers allow, and says whether it was stopped sooner. */
  private collect(answers: Answers): boolean {
    const { guide, density } = this;
    if (guide.answers !== answers) this.meet(answers);
    if (this.advanceBy(guide) !== 'time') return false;
    const { unnamed } = guide;
    if (unnamed && density.isLow && isDivisible(unnamed.stage) && !this.names.isFull) answers.set(unnamed.id, SPLIT);
    return true;
  }

  private advanceBy(guide: Guide): StopReason | undefined {
    const { collector } = this;
    const { statistics } = this.context;
    const [visited, entered] = [statistics.nodes, collector.entered];
    this.guide.unnamed = undefined;
    const stopped = collector.advance(guide);
    this.density.note(statistics.nodes - visited, Math.max(0, collector.entered - entered));
    return stopped;
  }

  /** Adds what the undivided search has learnt, and takes up what an earlier run has counted. */
  private meet(answers: Answers): void {
    const { collector } = this;
    this.guide.answers = answers;
    for (let length = 0; length < collector.at; length++) {
      const { id } = this.rootOf(length);
      if (!answers.has(id)) answers.set(id, collector.hasLines(length) ? UNNAMED : []);
    }
    const totals = answers.get(TOTALS.id) ?? [];
    for (let index = 0; index < totals.length; index += 2)
      collector.totals.set(String(totals[index]), BigInt(totals[index + 1]));
  }

  private saveTotals(answers: Answers): void {
    const { totals } = this.collector;
    if (totals.size === 0 || totals.size > TOTALS.most) return;
    answers.set(TOTALS.id, [...totals].flat().map(String));
  }

  /** Lists a unit, and the parts that it has been split into. A position that recurs is listed once. */
  private gather(unit: Unit, answers: Answers, units: Map<string, Unit>): void {
    const known = units.get(unit.id);
    units.set(unit.id, known ? { ...known, weight: known.weight + unit.weight } : unit);
    if (known) return;
    if (isSplit(answers.get(unit.id))) {
      const parts = this.partsOf(unit);
      for (const part of parts) this.gather(part, answers, units);
      if (isTiny(unit.weight)) this.reunite(unit, parts, answers, units);
    }
    const answer = answers.get(unit.id);
    if (!isNamed(answer) || answer.length === 0 || this.housed.has(answer)) return;
    if (this.names.isFull) answers.set(unit.id, UNNAMED);
    else this.names.used += NAMES.bytes * answer.length;
    this.housed.add(answer);
  }

  /** A unit whose parts have no solution has none, and then they are forgotten. */
  private reunite(unit: Unit, parts: readonly Unit[], answers: Answers, units: Map<string, Unit>): void {
    if (!parts.every(({ id }) => answers.get(id)?.length === 0)) return;
    for (const { id } of parts) {
      answers.delete(id);
      units.delete(id);
    }
    answers.set(unit.id, []);
    this.parts.delete(unit.id);
  }

  private rootOf(length: number): Unit {
    const { start, isSet } = this.collector.lengths[length];
    this.context.follow(isSet ? [NO_MOVE] : []);
    return this.unitHere(length, start, 1);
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
      const part = stage === DEAD_END ? [] : [this.unitHere(lengthOf(unit), stage, unit.weight / moves.length)];
      game.undo();
      return part;
    });
    context.follow([]);
    return parts;
  }

  private unitHere(length: number, stage: Stage, weight: number): Unit {
    const { game } = this.context;
    const path = Array.from(game.line.subarray(0, game.ply));
    return {
      id: unitId(length, nodeName(game, stage)),
      path,
      question: stage,
      weight,
      isDivisible: isDivisible(stage),
    };
  }
}
