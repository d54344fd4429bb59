import { sideOf } from '../../board/move.js';
import type { Game } from '../../rules/game.js';
import type { Context } from '../context.js';
import type { Gallery } from '../pictures/gallery.js';
import type { Painter } from '../pictures/painter.js';
import { Pursuit } from '../pictures/pursuit.js';
import { movesLeft, type Stage } from './course.js';
import { Patience } from './patience.js';

/** A search that has taken this long is worth the pictures of a short length too: a draft may be cooked there. */
const LONG_SEARCH = 1_000_000;
/** Each painting after the first may split a vague picture into so many times more. */
const MORE_DETAIL = 16;
/** In single moves, and in men. */
const SHORT_PLAY = 6;
const FULL_BOARD = 10;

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

/**
 * Has the final pictures painted as the search's patience allows: those of the full length, which serve every length,
 * and then sharper ones for as long as the pursuit drags on. It paints with the game at the start of the play.
 */
export class Studio {
  readonly patience: Patience;
  /** Of the best pictures so far. */
  pursuit: Pursuit | undefined;
  private readonly context: Context;
  private readonly gallery: Gallery;
  private readonly starts: readonly Stage[];
  private readonly movesFrom: (start: Stage) => number[];
  private start: Stage = -1;
  /** The painter at work, and the detail of the last that finished. */
  private painter: Painter | undefined;
  private detail = 0;
  /** The painter of a short length, while a stop has cut him short. */
  private shortPainter: Painter | undefined;
  private isSharp = false;
  /** The limit of a painting that a stop has cut short, or that a test asks for. */
  private owed: number;

  /** `movesFrom` gives each side's moves to the picture. */
  constructor(context: Context, gallery: Gallery, starts: readonly Stage[], movesFrom: (start: Stage) => number[]) {
    const { men, stipulation } = context.setting;
    const isShortAndFull = movesLeft(starts[starts.length - 1]) < SHORT_PLAY && men.length >= FULL_BOARD;
    this.context = context;
    this.gallery = gallery;
    this.starts = starts;
    this.movesFrom = movesFrom;
    this.patience = new Patience(stipulation.series !== undefined, isShortAndFull, gallery.sketchCost);
    this.owed = context.options.sketches ?? 0;
  }

  beginLength(start: Stage): void {
    this.start = start;
    this.shortPainter = undefined;
    this.patience.beginLength(this.starts.filter((other) => movesLeft(other) > movesLeft(start)).length);
    if (this.detail === 0) this.pursuit = undefined;
  }

  get owesWork(): boolean {
    return this.owed > 0;
  }

  isDue(): boolean {
    return !this.isSharp && this.patience.isDue();
  }

  /** Paints as much as a search deserves that has come to this line. */
  paintFor(line: Int32Array): void {
    this.owed = this.patience.sketches(shareBefore(this.context.game, line));
    this.paint();
  }

  /** Does the work that it owes. */
  paint(): void {
    const { context, gallery, start, owed } = this;
    const full = this.starts[this.starts.length - 1];
    if (owed > (this.painter?.sketches ?? 0)) {
      // Where a test paints at once, it tests the sharpening too.
      const first = context.options.sketches !== undefined || gallery.favoursDetail ? MORE_DETAIL : 1;
      const detail = MORE_DETAIL * this.detail || first;
      this.painter ??= gallery.painter(this.movesFrom(full), detail);
      if (this.finishes(this.painter, owed)) this.noteSuccess(detail, this.painter);
      else if (start !== full && this.pursuit === undefined && this.patience.played > LONG_SEARCH)
        this.paintShort(owed / 2);
    }
    this.owed = 0;
    this.shortPainter = undefined;
  }

  private paintShort(sketches: number): void {
    this.shortPainter ??= this.gallery.painter(this.movesFrom(this.start), 1);
    this.finishes(this.shortPainter, sketches);
  }

  private finishes(painter: Painter, sketches: number): boolean {
    painter.paint(sketches);
    if (painter.isDone) this.pursuit = new Pursuit(painter.easel, painter.pictures);
    return painter.isDone;
  }

  /** Free rides blur any picture, so under Circe more detail only makes more of them. */
  private noteSuccess(detail: number, { isVague }: Painter): void {
    this.painter = undefined;
    this.detail = detail;
    this.isSharp = !isVague || this.context.game.rules.rebirthSquare !== undefined;
    this.patience.noteSuccess();
  }
}
