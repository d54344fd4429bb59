import { BLACK, type SideCode, WHITE } from '../../board/man.js';
import type { Game } from '../../rules/game.js';
import type { Context, Counter } from '../context.js';
import type { Gallery } from '../pictures/gallery.js';
import type { Pursuit } from '../pictures/pursuit.js';
import type { Budget } from './budget.js';
import { type Course, FINISH, movesLeft, type Stage } from './course.js';
import type { Patience } from './patience.js';
import type { Plan } from './plan.js';
import { Studio } from './studio.js';

/** Near the end, a longer list of pictures costs more to follow than the other bounds take to do without it. */
const MANY_PICTURES = 200;
const NEAR_THE_END = 2;
const NOT_DROPPED = Number.MAX_SAFE_INTEGER;
const NO_LINE = new Int32Array();

/** Steers the prover towards the final pictures, from the moment that they have been painted. */
export class Steering {
  readonly patience: Patience;
  private readonly game: Game;
  private readonly course: Course;
  private readonly budget: Budget;
  private readonly gallery: Gallery;
  private readonly studio: Studio;
  private readonly astray: Counter;
  private start: Stage = -1;
  private startPly = 0;
  /** The pursuit that has been started from there. */
  private pursuit: Pursuit | undefined;
  /** The line with which the last search began. What the pursuit noted on it stands, as a search stays below its line. */
  private followed: Int32Array = NO_LINE;
  /** The ply below which the pictures are not followed. */
  private droppedAt = NOT_DROPPED;

  constructor(context: Context, plan: Plan, budget: Budget, gallery: Gallery) {
    const movesFrom = (start: Stage) => [WHITE, BLACK].map((side) => this.movesOf(side, start));
    this.game = context.game;
    this.course = plan.course;
    this.budget = budget;
    this.gallery = gallery;
    this.studio = new Studio(context, gallery, plan.starts, movesFrom);
    this.patience = this.studio.patience;
    this.astray = context.counter('final pictures');
  }

  /** Whether the move last played is being followed. */
  get isOn(): boolean {
    return this.pursuit !== undefined && this.game.ply <= this.droppedAt;
  }

  /** The game's line belongs to the play that began at a ply and stage. */
  begin(start: Stage, ply: number): void {
    const { studio, game } = this;
    if (start !== this.start) studio.beginLength(start);
    if (start !== this.start || ply !== this.startPly) this.pursuit = undefined;
    this.start = start;
    this.startPly = ply;
    if (studio.owesWork || studio.pursuit) this.replay(() => studio.paint(), this.followed);
    this.followed = game.line.slice(0, game.ply);
  }

  /** Called before the moves of a position are searched. */
  enter(stage: Stage): void {
    if (this.studio.isDue()) this.replay((line) => this.studio.paintFor(line), NO_LINE);
    if (!this.isOn || this.pursuit === undefined) return;
    this.droppedAt =
      movesLeft(stage) <= NEAR_THE_END && this.pursuit.count > MANY_PICTURES ? this.game.ply : NOT_DROPPED;
  }

  /** Called when they have been. */
  leave(): void {
    if (this.droppedAt === this.game.ply) this.droppedAt = NOT_DROPPED;
  }

  /** Drops the moves from `start` on that, played at a stage, surely lead to no picture. */
  dropStrays(start: number, stage: Stage): void {
    if (this.pursuit === undefined || this.game.ply >= this.droppedAt) return;
    const side = this.course.sideAt(stage);
    this.pursuit.dropStrays(start, this.movesOf(WHITE, stage) - (side ^ 1), this.movesOf(BLACK, stage) - side);
  }

  /** After a move that has led to a stage: whether a picture is still in reach. */
  advances(stage: Stage): boolean {
    if (!this.isOn || this.pursuit?.advance(this.movesOf(WHITE, stage), this.movesOf(BLACK, stage))) return true;
    this.astray.fired++;
    return false;
  }

  /** After `advances`: whether a picture is near enough for the finish to begin here. */
  mayFinish(): boolean {
    return !this.isOn || this.pursuit?.isWithin(this.movesOf(WHITE, FINISH), this.movesOf(BLACK, FINISH)) === true;
  }

  private movesOf(side: SideCode, stage: Stage): number {
    return this.gallery.movesOf(side, this.budget.beforeLast(side, stage));
  }

  /** Goes back to the start of the play, paints there, and follows the line again from where it leaves a `known` one. */
  private replay(paint: (line: Int32Array) => void, known: Int32Array): void {
    const { game, startPly } = this;
    const line = game.line.slice(startPly, game.ply);
    while (game.ply > startPly) game.undo();
    paint(line);
    let stage = this.start;
    let isNew = this.pursuit !== this.studio.pursuit;
    this.pursuit = this.studio.pursuit;
    this.droppedAt = NOT_DROPPED;
    if (isNew) this.pursuit?.restart(this.movesOf(WHITE, stage), this.movesOf(BLACK, stage));
    for (const move of line) {
      isNew ||= known[game.ply] !== move;
      game.make(move);
      stage = this.course.after(stage, false);
      if (isNew) this.advances(stage);
    }
  }
}
