import type { SideCode } from '../../board/man.js';
import type { Position } from '../../board/position.js';
import { NO_SQUARE } from '../../board/square.js';

const MAX_POOL = 1 << 22;
/** A record, and the lists that one query may add to it, never take more than this. */
const HEADROOM = 1 << 16;
/** About one slot for each record that the pool can hold. */
const WORDS_PER_SLOT = 64;

/**
 * A cache of what the attacker's men can do against each king's square. It is keyed by those men alone, compared
 * exactly, so the many positions that differ only in the defender's men share one record.
 * A record is 64 words for the caller, zero at first. When full it starts afresh, larger up to a limit.
 */
export class NetCache {
  pool = new Int32Array(2 * HEADROOM);
  /** The first unused word of the pool. */
  top: number;
  private readonly reserved: number;
  private slots = new Int32Array(this.pool.length / WORDS_PER_SLOT);
  private readonly men = new Int32Array(66);

  /** The first `reserved` words are the caller's own. */
  constructor(reserved: number) {
    this.reserved = this.top = reserved;
  }

  /** Where the record of a side's men, with the budget given, starts in `pool`. */
  recordOf({ men: sides, cells }: Position, side: SideCode, budget: number): number {
    if (this.top > this.pool.length - HEADROOM) this.empty();
    const { men, pool, slots } = this;
    let count = 1;
    let hash = budget;
    const own = sides[side];
    for (let square = own.first(); square !== NO_SQUARE; square = own.after(square)) {
      men[count] = (cells[square] << 6) | square;
      hash = Math.imul(hash ^ (hash >>> 15) ^ men[count++], 0x9e3779b1);
    }
    men[0] = (budget << 7) | count;
    // A record follows the link to the next one of its slot, and then its men.
    const slot = (hash >>> 16) & (slots.length - 1);
    for (let link = slots[slot]; link !== 0; link = pool[link]) {
      let same = 0;
      while (same < count && pool[link + 1 + same] === men[same]) same++;
      if (same === count) return link + 1 + count;
    }
    const link = this.top;
    pool[link] = slots[slot];
    slots[slot] = link;
    for (let index = 0; index < count; index++) pool[link + 1 + index] = men[index];
    this.top = link + 1 + count + 64;
    // The caller may have used words beyond the top as scratch.
    pool.fill(0, link + 1 + count, this.top);
    return link + 1 + count;
  }

  private empty(): void {
    const { pool, reserved } = this;
    if (pool.length < MAX_POOL) {
      this.pool = new Int32Array(Math.min(MAX_POOL, 8 * pool.length));
      this.pool.set(pool.subarray(0, reserved));
    }
    this.slots = new Int32Array(this.pool.length / WORDS_PER_SLOT);
    this.top = reserved;
  }
}
