import type { Branch } from '../../problem/play.js';
import type { Context } from '../context.js';
import type { Room } from '../room.js';
import { Builder, type Guide, isEnding, nodeName } from './builder.js';
import type { Stage } from './course.js';
import type { Plan } from './plan.js';

const COUNT_BYTES = 240;
/** A Map holds no more. */
const MOST_COUNTS = 2 ** 24 - 1;

/** A builder that counts the solutions, and builds only their endings, which it drops at once. */
export class LineCounter extends Builder {
  private total = 0n;
  private ending?: Branch[];

  constructor(
    context: Context,
    plan: Plan,
    room: Room,
    private readonly count: (branches: readonly Branch[]) => bigint,
    /** The solutions from each position that is done, by `nodeName`. */
    private readonly totals: Map<string, bigint>,
  ) {
    super(context, plan, room, Number.POSITIVE_INFINITY);
    room.used += COUNT_BYTES * totals.size;
  }

  /** The solutions that it has counted since the last call. */
  takeTotal(): bigint {
    const { total } = this;
    this.total = 0n;
    return total;
  }

  protected override follow(guide: Guide, stage: Stage, into: Branch[], depth: number): void {
    // The ending's own moves are built, but not remembered.
    if (this.ending) {
      super.follow(guide, stage, into, depth);
      return;
    }
    const name = nodeName(this.context.game, stage);
    const isBegun = this.place.length > depth;
    const known = isBegun ? undefined : this.totals.get(name);
    const { total } = this;
    if (known !== undefined) this.total += known;
    else if (isEnding(stage)) this.total += this.countEnding(guide, stage, depth);
    else this.descend(guide, stage, into, depth);
    if (isBegun || known !== undefined) return;
    if (this.totals.size < MOST_COUNTS) this.totals.set(name, this.total - total);
    this.room.used += COUNT_BYTES;
  }

  protected override remember(): void {}

  private countEnding(guide: Guide, stage: Stage, depth: number): bigint {
    this.ending = [];
    try {
      this.descend(guide, stage, this.ending, depth);
      return this.count(this.ending);
    } finally {
      this.ending = undefined;
    }
  }
}
