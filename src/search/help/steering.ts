import { BLACK, type SideCode, WHITE } from '../../board/man.js';
import { sideOf } from '../../board/move.js';
import type { Game } from '../../rules/game.js';
import type { Context, Counter } from '../context.js';
import type { Gallery } from '../pictures/gallery.js';
import type { Painter } from '../pictures/painter.js';
import { Pursuit } from '../pictures/pursuit.js';
import type { Budget } from './budget.js';
import { FINISH, movesLeft, type Stage } from './course.js';
import { Patience } from './patience.js';
import type { Plan } from './plan.js';

/** Near the end, a longer list of pictures costs more to follow than the other bounds take to do without it. */
const MANY_PICTURES = 200;
const NEAR_THE_END = 2;
/** A search that has taken this long is worth the pictures of a short length too: a draft may be cooked there. */
const LONG_SEARCH = 1_000_000;
/** Each painting after the first may split a vague picture into so many times more. */
const MORE_DETAIL = 16;
/** In single moves, and in men. */
const SHORT_PLAY = 6;
const FULL_BOARD = 10;
const NOT_DROPPED = Number.MAX_SAFE_INTEGER;

/** The share of all lines that come before this one, if the first few moves are all alike in what they lead to. */
function shareBefore(game: Game, line: Int32Array): number {
  const { ply } = game;
  let share = 0;
  let weight = 1;
  for (const move of line.subarray(0, 3)) {
    const moves = game.legalMoves(sideOf(move));
    weight /= moves.length;
    share += weight * moves.indexOf(move);
    game.make(move);
  }
  while (game.ply > ply) game.undo();
  return share;
}

/** Steers the prover towards the final pictures, from the moment that they have been painted. */
export class Steering {
  private readonly context: Context;
  private readonly game: Game;
  private readonly plan: Plan;
  private readonly budget: Budget;
  private readonly gallery: Gallery;
  readonly patience: Patience;
  private readonly astray: Counter;
  /** Of the full length, whose pictures serve every length: the painter at work, and the detail of the last that finished. */
  private painter: Painter | undefined;
  private detail = 0;
  private isSharp = false;
  /** The limit of a painting that a stop has cut short. */
  private owed = 0;
  private pursuit: Pursuit | undefined;
  private start: Stage = -1;
  private startPly = 0;
  /** The line with which the last search began. What the pursuit noted on it stands, as a search stays below its line. */
  private followed: { readonly pursuit: Pursuit; readonly line: Int32Array } | undefined;
  /** The ply below which the pictures are not followed. */
  private droppedAt = NOT_DROPPED;

  constructor(context: Context, plan: Plan, budget: Budget, gallery: Gallery) {
    this.context = context;
    this.game = context.game;
    this.plan = plan;
    this.budget = budget;
    this.gallery = gallery;
    const plies = movesLeft(plan.starts[plan.starts.length - 1]) + 1;
    const { men, stipulation } = context.setting;
    const isShortAndFull = plies <= SHORT_PLAY && men.length >= FULL_BOARD;
    this.patience = new Patience(stipulation.series !== undefined, isShortAndFull, gallery.sketchCost);
    this.astray = context.counter('final pictures');
  }

  /** Whether the move last played is being followed. */
  get isOn(): boolean {
    return this.pursuit !== undefined && this.game.ply <= this.droppedAt;
  }

  /** The game's line belongs to the play that began at a ply and stage. */
  begin(start: Stage, ply: number): void {
    const known = start === this.start && ply === this.startPly ? this.followed : undefined;
    if (start !== this.start) {
      const { starts } = this.plan;
      this.patience.beginLength(starts.filter((other) => movesLeft(other) > movesLeft(start)).length);
      if (this.detail === 0) this.pursuit = undefined;
    }
    this.start = start;
    this.droppedAt = NOT_DROPPED;
    this.startPly = ply;
    const { sketches } = this.context.options;
    const owed = this.owed || (this.painter === undefined && this.detail === 0 ? (sketches ?? 0) : 0);
    if (owed > 0 || this.pursuit) this.replay(() => owed, known);
    this.followed = this.pursuit && { pursuit: this.pursuit, line: this.game.line.slice(0, this.game.ply) };
  }

  /** Called before the moves of a position are searched. */
  enter(stage: Stage): void {
    if (!this.isSharp && this.patience.isDue())
      this.replay((line) => this.patience.sketches(shareBefore(this.game, line)));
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
    const side = this.plan.course.sideAt(stage);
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

  private painterFor(start: Stage, detail: number): Painter {
    const moves = [WHITE, BLACK].map((side) => this.movesOf(side, start));
    return this.gallery.painter(moves, detail);
  }

  private paint(sketches: number): void {
    this.owed = 0;
    if (sketches <= (this.painter?.sketches ?? 0)) return;
    const full = this.plan.starts[this.plan.starts.length - 1];
    // Where a test paints at once, it tests the sharpening too.
    const firstDetail = this.context.options.sketches !== undefined || this.gallery.favoursDetail ? MORE_DETAIL : 1;
    const detail = this.detail === 0 ? firstDetail : MORE_DETAIL * this.detail;
    const painter = this.painter ?? this.painterFor(full, detail);
    this.painter = painter;
    this.owed = sketches;
    this.pursue(painter, sketches);
    this.owed = 0;
    if (painter.isDone) {
      this.painter = undefined;
      this.detail = detail;
      this.isSharp = !painter.isVague || this.game.rules.rebirthSquare !== undefined;
      this.patience.noteSuccess();
    } else if (this.start !== full && this.pursuit === undefined && this.patience.played > LONG_SEARCH)
      this.pursue(this.painterFor(this.start, 1), sketches / 2);
  }

  private pursue(painter: Painter, sketches: number): void {
    painter.paint(sketches);
    if (painter.isDone) this.pursuit = new Pursuit(painter.easel, painter.pictures);
  }

  /** Goes back to the start of the play, paints there, and follows the line again as far as it is new to the pursuit. */
  private replay(sketches: (line: Int32Array) => number, known?: Steering['followed']): void {
    const { game, startPly } = this;
    const line = game.line.slice(startPly, game.ply);
    while (game.ply > startPly) game.undo();
    this.paint(sketches(line));
    let stage = this.start;
    let isNew = known === undefined || known.pursuit !== this.pursuit;
    this.droppedAt = NOT_DROPPED;
    if (isNew) this.pursuit?.restart(this.movesOf(WHITE, stage), this.movesOf(BLACK, stage));
    for (const move of line) {
      isNew ||= known?.line[game.ply] !== move;
      game.make(move);
      stage = this.plan.course.after(stage, false);
      if (isNew) this.advances(stage);
    }
  }
}
