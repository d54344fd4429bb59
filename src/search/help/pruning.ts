import type { Stage } from './course.js';

/** Asked after a move: true only if no solution passes through the position at this stage. */
export interface Bound {
  excludes(stage: Stage): boolean;
}

/** Drops, unplayed, moves from `start` on that lead to no solution from this stage. */
export interface MoveFilter {
  dropMoves(start: number, stage: Stage): void;
}

/** The work of the forward search so far, in moves played. */
export interface Work {
  moves: number;
}
