import { type Condition, ORTHODOX, type Piece } from '../../kit/index.js';

/** A pawn that is not idle on its first rank. */
export function awakened(piece: Piece): Piece {
  if (piece.pawn) return { ...piece, pawn: { ...piece.pawn, idleOnFirstRank: false } };
  return piece.awakeGaits ? { ...piece, gaits: piece.awakeGaits } : piece;
}

export const normalPawn: Condition = {
  name: 'NormalPawn',
  definition: 'A pawn on its first rank steps and captures as it does elsewhere.',
  adaptPiece: awakened,
  create: () => ({ promises: ORTHODOX }),
};
