import { sideOf } from '../../board/move.js';
import type { Game } from '../../rules/game.js';
import type { Context } from '../context.js';
import type { TargetEnumerator } from '../targets/enumerator.js';
import type { Targets } from '../targets/targets.js';
import { TargetTracker } from '../targets/tracker.js';
import { movesLeft, type Stage } from './course.js';
import { EnumerationBudget } from './enumeration-budget.js';
import type { Work } from './pruning.js';

/** A search that has taken this long is worth the targets of a short length too: a draft may be cooked there. */
const LONG_SEARCH = 1_000_000;
/** Each enumeration after the first may split a vague target into so many times more. */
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
 * Has the targets enumerated as the search's budget allows: those of the full length, which serve every length,
 * and then sharper ones for as long as the tracking drags on. It enumerates with the game at the start of the play.
 */
export class TargetSupply {
  private readonly allowance: EnumerationBudget;
  /** Of the best targets so far. */
  tracker: TargetTracker | undefined;
  private start: Stage = -1;
  /** The enumerator at work, and the detail of the last that finished. */
  private enumerator: TargetEnumerator | undefined;
  private detail = 0;
  /** The enumerator of a short length, while a stop has cut it short. */
  private shortEnumerator: TargetEnumerator | undefined;
  private isSharp = false;
  /** The limit of an enumeration that a stop has cut short, or that a test asks for. */
  private owed: number;

  /** `movesFrom` gives each side's moves to the target. */
  constructor(
    private readonly context: Context,
    private readonly source: Targets,
    private readonly starts: readonly Stage[],
    private readonly movesFrom: (start: Stage) => number[],
    work: Work,
  ) {
    const { men } = context.setting;
    const isShortAndFull = movesLeft(starts[starts.length - 1]) < SHORT_PLAY && men.length >= FULL_BOARD;
    this.allowance = new EnumerationBudget(work, context.turns.isSeries, isShortAndFull, source.partialCost);
    this.owed = context.options.partials ?? 0;
  }

  beginLength(start: Stage): void {
    this.start = start;
    this.shortEnumerator = undefined;
    this.allowance.beginLength(this.starts.filter((other) => movesLeft(other) > movesLeft(start)).length);
    if (this.detail === 0) this.tracker = undefined;
  }

  get owesWork(): boolean {
    return this.owed > 0;
  }

  isDue(): boolean {
    return !this.isSharp && this.allowance.isDue();
  }

  /** Enumerates as much as a search deserves that has come to this line. */
  enumerateFor(line: Int32Array): void {
    this.owed = this.allowance.partials(shareBefore(this.context.game, line));
    this.enumerate();
  }

  /** Does the work that it owes. */
  enumerate(): void {
    const { context, source, start, owed } = this;
    const full = this.starts[this.starts.length - 1];
    if (owed > (this.enumerator?.partials ?? 0)) {
      // Where a test enumerates at once, it tests the sharpening too.
      const first = context.options.partials !== undefined || source.favoursDetail ? MORE_DETAIL : 1;
      const detail = MORE_DETAIL * this.detail || first;
      this.enumerator ??= source.enumerator(this.movesFrom(full), detail);
      if (this.finishes(this.enumerator, owed)) this.noteSuccess(detail, this.enumerator);
      else if (start !== full && this.tracker === undefined && this.allowance.played > LONG_SEARCH)
        this.enumerateShort(owed / 2);
    }
    this.owed = 0;
    this.shortEnumerator = undefined;
  }

  private enumerateShort(partials: number): void {
    this.shortEnumerator ??= this.source.enumerator(this.movesFrom(this.start), 1);
    this.finishes(this.shortEnumerator, partials);
  }

  private finishes(enumerator: TargetEnumerator, partials: number): boolean {
    enumerator.enumerate(partials);
    if (enumerator.isDone)
      this.tracker = new TargetTracker(
        enumerator.enumeration,
        enumerator.targets,
        !!this.context.pruning('capturesInReach'),
      );
    return enumerator.isDone;
  }

  /** A rebirth moves a man at no cost, so under Circe more detail only makes more targets, and none nearer. */
  private noteSuccess(detail: number, { isVague }: TargetEnumerator): void {
    this.enumerator = undefined;
    this.detail = detail;
    this.isSharp = !isVague || this.context.model.assumes.victimsReturn;
    this.allowance.noteSuccess();
  }
}
