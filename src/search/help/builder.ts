import { type MoveCode, NO_MOVE } from '../../board/move.js';
import type { Move } from '../../problem/move.js';
import { type Branch, countLines } from '../../problem/play.js';
import { Shared } from '../../problem/shared.js';
import { describeLastMove } from '../../rules/describe.js';
import type { Game } from '../../rules/game.js';
import { type Context, Stop } from '../context.js';
import { BRANCH_BYTES, POSITION_BYTES, type Room } from '../room.js';
import { DEAD_END, FINISH, movesLeft, phaseOf, type Stage } from './course.js';
import type { Plan } from './plan.js';

/** Tells the builder where solutions may pass. */
export interface Guide {
  /** The game's line is part of the play of one length, which starts at this ply. */
  begin(start: Stage, ply: number): void;
  /** Asked after each move, on a line that it has admitted so far. */
  admits(stage: Stage): boolean;
  /** Told before and after the moves of an admitted position are tried. */
  enter?(stage: Stage): void;
  leave?(): void;
}

/** Names the present position at a stage. */
export const nodeName = ({ position }: Game, stage: Stage): string => `${position.name()} ${stage}`;

/** From here on, lines that differ may count as one solution, so they are never parted. */
export const isEnding = (stage: Stage): boolean => movesLeft(stage) <= 1 && phaseOf(stage) <= 1;

/** Collects the solutions as a graph, entering only positions that its guide lets through. */
export class Builder {
  /** The lines that it has found, and the positions that it has entered. */
  lines = 0;
  entered = 0;
  /** The line on which it stands, or was stopped: the index of each move among those generated. */
  place: number[] = [];
  /** The first move of that line. */
  opening: MoveCode = NO_MOVE;
  /** The play from each position that is done, by `nodeName`. */
  private readonly done = new Map<string, Branch[]>();
  private readonly counts = new WeakMap<readonly Branch[], number>();
  /** A large graph has few different moves, and a move takes ten times the memory of a branch. */
  private readonly moves = new Shared<Move>();
  private readonly finishes = new Shared<Branch>();

  constructor(
    protected readonly context: Context,
    private readonly plan: Plan,
    protected readonly room: Room,
    /** How many more lines are wanted. */
    public wanted: number,
  ) {}

  /** Goes on from where another was stopped. */
  succeed({ place, opening, lines, entered }: Builder): this {
    return Object.assign(this, { place: [...place], opening, lines, entered });
  }

  /**
   * Adds the solutions from the present position to a list. If the search is stopped, the list holds those found, and
   * the next call finds the others.
   */
  collect(guide: Guide, stage: Stage, into: Branch[], depth = 0): void {
    if (stage === FINISH) {
      this.collectFinishes(into);
      return;
    }
    const { place } = this;
    const { game } = this.context;
    const { course, reflexes, isOver } = this.plan;
    const side = course.sideAt(stage);
    this.context.visit();
    if (reflexes[side]?.exists()) return;
    const moves = game.moves.take(game.generate(side));
    for (let index = place[depth] ?? 0; index < moves.length && this.wanted > 0; index++) {
      place[depth] = index;
      if (game.play(moves[index])) {
        if (depth === 0) this.opening = moves[index];
        const next = course.after(stage, false);
        if (next !== DEAD_END && guide.admits(next) && !isOver(side, next)) {
          if (this.room.isFull && !isEnding(stage)) throw new Stop('memory');
          this.follow(guide, next, into, depth + 1);
        }
        game.undo();
      }
      place.length = depth;
    }
  }

  /** The move last played. */
  protected describe(): Move {
    return this.moves.of(describeLastMove(this.context.game));
  }

  protected remember(name: string, next: Branch[]): void {
    this.done.set(name, next);
    this.room.used += POSITION_BYTES + BRANCH_BYTES * next.length;
  }

  /** Adds the move last played to a list, if solutions follow it. */
  protected follow(guide: Guide, stage: Stage, into: Branch[], depth: number): void {
    const name = nodeName(this.context.game, stage);
    const isBegun = this.place.length > depth;
    const known = isBegun ? undefined : this.done.get(name);
    const count = known && countLines(known, this.counts);
    if (count === 0) return;
    const move = this.describe();
    if (known && count && count <= this.wanted) {
      this.found(count);
      into.push({ move, next: known });
      return;
    }
    let next: Branch[] = [];
    try {
      this.descend(guide, stage, next, depth);
      // A list that has grown keeps spare room, and its copy has none.
      next = next.slice();
      if (!isBegun) this.remember(name, next);
    } finally {
      if (next.length > 0) into.push({ move, next });
    }
  }

  protected descend(guide: Guide, stage: Stage, into: Branch[], depth: number): void {
    const { lines, wanted } = this;
    this.entered++;
    try {
      guide.enter?.(stage);
      this.collect(guide, stage, into, depth);
      guide.leave?.();
    } catch (error) {
      if (isEnding(stage)) [into.length, this.place.length, this.lines, this.wanted] = [0, depth, lines, wanted];
      throw error;
    }
  }

  private found(lines: number): void {
    this.lines += lines;
    this.wanted -= lines;
  }

  private collectFinishes(into: Branch[]): void {
    for (const finish of this.plan.finish.branches()) {
      if (this.wanted <= 0) return;
      this.found(countLines([finish]));
      into.push(this.finishes.of(finish));
    }
  }
}
