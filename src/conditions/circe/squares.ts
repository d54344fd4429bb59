import {
  type Army,
  BISHOP,
  fileOf,
  fromOf,
  isCastling,
  isLight,
  isShort,
  KING,
  KNIGHT,
  type ManCode,
  type MoveCode,
  NO_SQUARE,
  pieceOf,
  QUEEN,
  ROOK,
  rankOf,
  type SideCode,
  type Square,
  shifted,
  squareAt,
  toOf,
  WHITE,
} from '../../kit/index.js';
import type { Variant } from './variant.js';

/** The square on a rank from which an officer starts: of two, the one of the same colour as `square`. */
function officerSquare(man: ManCode, square: Square, rank: number): Square {
  const piece = pieceOf(man);
  if (piece === KING) return squareAt(4, rank);
  if (piece === QUEEN) return squareAt(3, rank);
  if (piece !== ROOK && piece !== KNIGHT && piece !== BISHOP) return NO_SQUARE;
  const queenside = squareAt(piece === ROOK ? 0 : piece === KNIGHT ? 1 : 2, rank);
  return isLight(queenside) === isLight(square) ? queenside : queenside ^ 7;
}

function homeRank(army: Army, man: ManCode, side: SideCode): number {
  // As in Popeye, even a reverse pawn returns to the second rank.
  const rank = army.isPawn(man) ? 1 : pieceOf(man) > KNIGHT ? 7 : 0;
  return side === WHITE ? rank : 7 - rank;
}

/** Where a man returns that is captured on `square` and counts as one of `side`, for the places that no move decides. */
export function fixedSquare(army: Army, { place }: Variant, man: ManCode, square: Square, side: SideCode): Square {
  if (place === 'Symmetry') return square ^ 63;
  if (place === 'Antipodes') return square ^ 36;
  const rank = place === 'Rank' ? rankOf(square) : homeRank(army, man, side);
  const home = place === 'File' ? NO_SQUARE : officerSquare(man, square, rank);
  return home === NO_SQUARE ? squareAt(fileOf(square), rank) : home;
}

/** A square displaced as a move displaces its man, or the opposite way. Castling displaces by the sum of both men. */
export function equipollent(square: Square, move: MoveCode, sign: number): Square {
  if (isCastling(move)) return shifted(square, isShort(move) ? 0 : sign, 0);
  const from = fromOf(move);
  const to = toOf(move);
  return shifted(square, sign * (fileOf(to) - fileOf(from)), sign * (rankOf(to) - rankOf(from)));
}
