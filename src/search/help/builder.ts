import type { Move } from '../../problem/move.js';
import { type Branch, countLines, linesOf } from '../../problem/play.js';
import { Shared } from '../../problem/shared.js';
import { describeLastMove } from '../../rules/describe.js';
import type { Game } from '../../rules/game.js';
import type { Context } from '../context.js';
import { DEAD_END, FINISH, type Stage } from './course.js';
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

/** Collects the solutions as a graph, entering only positions that its guide lets through. */
export class Builder {
  /** How many more lines are wanted. */
  wanted: number;
  /** The play from each position that is done, by `nodeName`. */
  private readonly done = new Map<string, Branch[]>();
  private readonly context: Context;
  private readonly plan: Plan;
  private readonly guide: Guide;
  private readonly counts = new WeakMap<readonly Branch[], number>();
  private readonly line: Branch[] = [];
  /** A large graph has few different moves, and a move takes ten times the memory of a branch. */
  private readonly moves = new Shared<Move>();
  private readonly finishes = new Shared<Branch>();

  constructor(context: Context, plan: Plan, guide: Guide, wanted: number) {
    this.context = context;
    this.plan = plan;
    this.guide = guide;
    this.wanted = wanted;
  }

  /** Adds the solutions of one length to a list. */
  collectFrom(start: Stage, into: Branch[]): void {
    this.guide.begin(start, this.context.game.ply);
    this.collect(start, into);
  }

  /** Adds the solutions from the present position to a list. If the search is stopped, it holds those found. */
  collect(stage: Stage, into: Branch[]): void {
    if (stage === FINISH) {
      this.collectFinishes(into);
      return;
    }
    const { game } = this.context;
    const { course, reflexes, isOver } = this.plan;
    const side = course.sideAt(stage);
    this.context.visit();
    if (reflexes[side]?.exists()) return;
    for (const move of game.moves.take(game.generate(side))) {
      if (this.wanted <= 0) return;
      if (!game.play(move)) continue;
      const next = course.after(stage, false);
      if (next !== DEAD_END && this.guide.admits(next) && !isOver(side, next)) this.follow(next, into);
      game.undo();
    }
  }

  /** The move last played. */
  protected describe(): Move {
    return this.moves.of(describeLastMove(this.context.game));
  }

  protected remember(name: string, next: Branch[]): void {
    this.done.set(name, next);
  }

  private follow(stage: Stage, into: Branch[]): void {
    const { game } = this.context;
    const name = nodeName(game, stage);
    const known = this.done.get(name);
    const count = known && countLines(known, this.counts);
    if (count === 0) return;
    const move = this.describe();
    if (known && count && count <= this.wanted) {
      this.wanted -= count;
      into.push({ move, next: known });
      return;
    }
    const next: Branch[] = [];
    const branch = { move, next };
    this.line.push(branch);
    try {
      this.guide.enter?.(stage);
      this.collect(stage, next);
      this.guide.leave?.();
      // A list that has grown keeps spare room, and its copy has none.
      branch.next = next.slice();
      this.remember(name, branch.next);
    } finally {
      this.line.pop();
      if (next.length > 0) into.push(branch);
    }
  }

  private collectFinishes(into: Branch[]): void {
    const { onSolution } = this.context.options;
    for (const finish of this.plan.finish.branches()) {
      if (this.wanted <= 0) return;
      this.wanted -= countLines([finish]);
      into.push(this.finishes.of(finish));
      if (onSolution) for (const line of linesOf([finish], this.line)) onSolution(line);
    }
  }
}
