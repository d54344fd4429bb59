import { BLACK, opponentOf, type SideCode, WHITE } from '../../board/man.js';
import type { Game } from '../../rules/game.js';
import type { Context, Counter } from '../context.js';
import { Payoff } from '../payoff.js';
import type { Targets } from '../targets/targets.js';
import type { TargetTracker } from '../targets/tracker.js';
import type { Budget } from './budget.js';
import { type Course, FINISH, movesLeft, type Stage } from './course.js';
import type { Plan } from './plan.js';
import type { Bound, MoveFilter, Work } from './pruning.js';
import { TargetSupply } from './target-supply.js';

/** Near the end, a long list of targets may cost more to follow than the other bounds take to do without it. */
const NEAR_THE_END = 2;
const TARGETS_PER_MOVE = 40;
const NOT_DROPPED = Number.MAX_SAFE_INTEGER;
const NO_LINE = new Int32Array();

const caseOf = (tracker: TargetTracker, stage: Stage): number => 64 * movesLeft(stage) + Math.clz32(tracker.count);

/** Guides the prover towards the targets, from the moment that they have been enumerated. */
export class TargetGuide implements Bound, MoveFilter {
  private readonly game: Game;
  private readonly course: Course;
  private readonly supply: TargetSupply;
  private readonly counter: Counter;
  private readonly payoff = new Payoff();
  private start: Stage = -1;
  private startPly = 0;
  /** The tracker that has been started from there. */
  private tracker: TargetTracker | undefined;
  /**
   * The line with which the last search began. What the tracker noted on it stands, as a search stays below its line.
   */
  private followed: Int32Array = NO_LINE;
  /** The ply below which the targets are not followed. */
  private droppedAt = NOT_DROPPED;

  constructor(
    context: Context,
    plan: Plan,
    private readonly budget: Budget,
    private readonly source: Targets,
    work: Work,
  ) {
    const movesFrom = (start: Stage) => [WHITE, BLACK].map((side) => this.movesOf(side, start));
    this.game = context.game;
    this.course = plan.course;
    this.supply = new TargetSupply(context, source, plan.starts, movesFrom, work);
    this.counter = context.counter('targets');
  }

  /** Whether the move last played is being followed. */
  get isOn(): boolean {
    return this.tracker !== undefined && this.game.ply <= this.droppedAt;
  }

  /** The game's line belongs to the play that began at a ply and stage. */
  begin(start: Stage, ply: number): void {
    const { supply, game } = this;
    if (start !== this.start) supply.beginLength(start);
    if (start !== this.start || ply !== this.startPly) this.tracker = undefined;
    this.start = start;
    this.startPly = ply;
    if (supply.owesWork || supply.tracker) this.replay(() => supply.enumerate(), this.followed);
    this.followed = game.line.slice(0, game.ply);
  }

  /** Called before the moves of a position are searched. */
  enter(stage: Stage): void {
    if (this.supply.isDue()) this.replay((line) => this.supply.enumerateFor(line), NO_LINE);
    if (!this.isOn || this.tracker === undefined) return;
    const pays = movesLeft(stage) > NEAR_THE_END || this.payoff.isWorthTrying(caseOf(this.tracker, stage));
    this.droppedAt = pays ? NOT_DROPPED : this.game.ply;
  }

  /** Called when they have been. */
  leave(): void {
    if (this.droppedAt === this.game.ply) this.droppedAt = NOT_DROPPED;
  }

  /** Drops the moves from `start` on that, played at a stage, surely lead to no target. */
  dropMoves(start: number, stage: Stage): void {
    const { tracker, game } = this;
    if (tracker === undefined || game.ply >= this.droppedAt) return;
    const side = this.course.sideAt(stage);
    const end = game.moves.length;
    tracker.dropStrays(start, this.movesOf(WHITE, stage) - opponentOf(side), this.movesOf(BLACK, stage) - side);
    if (movesLeft(stage) <= NEAR_THE_END)
      this.payoff.note(caseOf(tracker, stage), end - game.moves.length, tracker.count / TARGETS_PER_MOVE);
  }

  excludes(stage: Stage): boolean {
    return stage !== FINISH && !this.advances(stage);
  }

  /** After a move that has led to a stage: whether a target is still in reach. */
  private advances(stage: Stage): boolean {
    if (!this.isOn || this.tracker?.advance(this.movesOf(WHITE, stage), this.movesOf(BLACK, stage))) return true;
    this.counter.fired++;
    return false;
  }

  /** After `excludes`: whether a target is near enough for the finish to begin here. */
  mayFinish(): boolean {
    return !this.isOn || this.tracker?.isWithin(this.movesOf(WHITE, FINISH), this.movesOf(BLACK, FINISH)) === true;
  }

  private movesOf(side: SideCode, stage: Stage): number {
    return this.source.movesOf(side, this.budget.beforeLast(side, stage));
  }

  /**
   * Goes back to the start of the play, enumerates there, and follows the line again from where it leaves a `known`
   * one.
   */
  private replay(enumerate: (line: Int32Array) => void, known: Int32Array): void {
    const { game, startPly } = this;
    const line = game.line.slice(startPly, game.ply);
    while (game.ply > startPly) game.undo();
    enumerate(line);
    let stage = this.start;
    let isNew = this.tracker !== this.supply.tracker;
    this.tracker = this.supply.tracker;
    this.droppedAt = NOT_DROPPED;
    if (isNew) this.tracker?.restart(this.movesOf(WHITE, stage), this.movesOf(BLACK, stage));
    for (const move of line) {
      isNew ||= known[game.ply] !== move;
      game.make(move);
      stage = this.course.after(stage, false);
      if (isNew) this.advances(stage);
    }
  }
}
