import { Bitboard, type Squares } from '../../board/bitboard.js';
import { isRoyal, KING, pieceOf, ROOK, SIDES, type SideCode } from '../../board/man.js';
import type { Square } from '../../board/square.js';
import { kingHome } from '../../rules/castling.js';
import type { FinalPosition } from '../../rules/final-position.js';
import type { Walk } from '../../rules/walk.js';
import type { Model } from '../model/model.js';

/** Whether a walk could end on a square, past some men and not from the square of one. */
function mayArrive({ moves, captures }: Walk, square: Square, men: Squares): boolean {
  return [moves, captures].some((reach) =>
    reach.overleaps
      ? true
      : reach.origins[square]
          .squares()
          .some((from) => !men.has(from) && (reach.hops || reach.openRoute(from, square, men))),
  );
}

/**
 * The holes, and the men who neither move nor are captured in any solution: the largest set of men who stand as in
 * the final position, and to whose squares no like man could come while the others stand. Of the moves to such squares
 * the last would find all the others filled, so there is none.
 */
export function unmovedMen({ game, changes }: Model, final: FinalPosition): Squares {
  const { army, position } = game;
  const unmoved = position.holes(new Bitboard());
  const men = SIDES.map((side) => final.men[side].squares().filter((square) => final.agreesOn(position, square)));
  const mayBeReplaced = (side: SideCode, square: Square): boolean => {
    const man = final.manOn(square);
    const piece = pieceOf(man);
    const files = Math.abs(square - kingHome(side));
    const mayCastleThere = (piece === KING && files === 2) || (piece === ROOK && files === 1);
    if (mayCastleThere || (changes.kingsStray && isRoyal(man))) return true;
    const pawns = army.pieces.map((_, pawn) => army.walkAs(pawn, side));
    const promoting = army.promotions.includes(piece) ? pawns.filter((walk) => walk.promotionSquares.has(square)) : [];
    return [army.walkOf(man, side), ...promoting].some((walk) => mayArrive(walk, square, unmoved));
  };
  for (const square of men.flat()) unmoved.add(square);
  for (let count = 0; count !== unmoved.count(); ) {
    count = unmoved.count();
    for (const side of SIDES)
      for (const square of men[side]) if (unmoved.has(square) && mayBeReplaced(side, square)) unmoved.remove(square);
  }
  return unmoved;
}
