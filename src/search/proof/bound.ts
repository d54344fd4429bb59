import type { SideCode } from '../../board/man.js';

/** True only if the final position cannot be reached from the present one in so many moves of each side, or fewer. */
export interface ProofBound {
  excludes(whiteMoves: number, blackMoves: number): boolean;
}

/** Drops, unplayed, moves from `start` on after which a side cannot get there in the rest of its moves. */
export interface ProofFilter {
  dropMoves(start: number, side: SideCode, moves: number, otherMoves: number): void;
}
