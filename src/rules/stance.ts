import { MAX_PIECES, type SideCode } from '../board/man.js';
import type { Square } from '../board/square.js';

/**
 * How a man sets out, in one integer: where it stands, the side that uses it, the square that it starts from,
 * the piece that it walks as, whether it may move and whether it may capture; and the square that is asked about.
 */
export type Stance = number;

export const QUIETLY = 1 << 18;
export const CAPTURING = 1 << 19;
/** Set where a rule such as Madrasi or Patrol asks what a man observes, and no move or check is in question. */
export const OBSERVING = 1 << 26;
const ORIGIN_BITS = 63 << 7;
const WALK_BITS = (MAX_PIECES - 1) << 13;

/** A man's own walk from its own square. */
export function ownStance(side: SideCode, from: Square, piece: number, uses: number, target: Square = 0): Stance {
  return from | (side << 6) | (from << 7) | (piece << 13) | uses | (target << 20);
}

export const standingOf = (stance: Stance): Square => stance & 63;
export const userOf = (stance: Stance): SideCode => (stance >> 6) & 1;
export const originOf = (stance: Stance): Square => (stance & ORIGIN_BITS) >> 7;
export const walkerOf = (stance: Stance): number => (stance & WALK_BITS) >> 13;
export const targetOf = (stance: Stance): Square => (stance >> 20) & 63;

export const startingFrom = (stance: Stance, origin: Square): Stance => (stance & ~ORIGIN_BITS) | (origin << 7);
export const walkingAs = (stance: Stance, piece: number): Stance => (stance & ~WALK_BITS) | (piece << 13);
