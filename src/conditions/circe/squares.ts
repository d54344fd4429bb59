import {
  type Army,
  BISHOP,
  fileOf,
  fromOf,
  type Game,
  isLight,
  KING,
  KNIGHT,
  type ManCode,
  type MoveCode,
  NO_SQUARE,
  PAWN,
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
import type { CirceOptions, Variant } from './variant.js';

/** The square on a rank from which an officer starts: of two, the one of the same colour as `square`. */
function officerSquare(man: ManCode, square: Square, rank: number): Square {
  const piece = pieceOf(man);
  if (piece === KING) return squareAt(4, rank);
  if (piece === QUEEN) return squareAt(3, rank);
  if (piece !== ROOK && piece !== KNIGHT && piece !== BISHOP) return NO_SQUARE;
  const queenside = squareAt(piece === ROOK ? 0 : piece === KNIGHT ? 1 : 2, rank);
  return isLight(queenside) === isLight(square) ? queenside : queenside ^ 7;
}

const fromSide = (side: SideCode, rank: number): number => (side === WHITE ? rank : 7 - rank);

/** Where a fairy officer or a promoted man returns: the square of that file on which a pawn promotes. */
export function promotionSquare(army: Army, square: Square, side: SideCode): Square {
  return squareAt(fileOf(square), fromSide(side, army.pieces[PAWN].pawn?.promotionRank ?? 7));
}

/** What the places that are reflections do to a square, as bits to flip. */
const REFLECTIONS: Partial<Record<NonNullable<CirceOptions['place']>, number>> = {
  Symmetry: 63,
  VerticalSymmetry: 7,
  HorizontalSymmetry: 56,
  Antipodes: 36,
  CaptureSquare: 0,
};

/** Where a man returns that is captured on `square` and counts as one of `side`, for the places that no move decides. */
export function fixedSquare(
  army: Army,
  { place }: Partial<Variant>,
  man: ManCode,
  square: Square,
  side: SideCode,
): Square {
  const reflection = place && REFLECTIONS[place];
  if (reflection !== undefined) return square ^ reflection;
  const isPawn = army.isPawn(man);
  if (place !== 'Rank' && !isPawn && pieceOf(man) > KNIGHT) return promotionSquare(army, square, side);
  // As in Popeye, even a reverse pawn returns to the second rank.
  const rank = place === 'Rank' ? rankOf(square) : fromSide(side, isPawn ? 1 : 0);
  const home = place === 'File' ? NO_SQUARE : officerSquare(man, square, rank);
  return home === NO_SQUARE ? squareAt(fileOf(square), rank) : home;
}

/** A square displaced as the move being made displaces its man, or the opposite way. The ways of two men are added. */
export function equipollent({ special }: Game, square: Square, move: MoveCode, sign: number): Square {
  const along = (coordinate: (square: Square) => number) => {
    const partner = special.partnerFrom(move);
    const partnersWay = partner === NO_SQUARE ? 0 : coordinate(special.partnerTo(move)) - coordinate(partner);
    return sign * (coordinate(toOf(move)) - coordinate(fromOf(move)) + partnersWay);
  };
  return shifted(square, along(fileOf), along(rankOf));
}
