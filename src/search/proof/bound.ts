/** True only if the final position cannot be reached from the present one in so many moves of each side, or fewer. */
export interface ProofBound {
  excludes(whiteMoves: number, blackMoves: number): boolean;
}
