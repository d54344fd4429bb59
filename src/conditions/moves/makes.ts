import {
  type Bitboard,
  type Game,
  moveCode,
  NO_SQUARE,
  ownStance,
  QUIETLY,
  type SideCode,
  type Square,
  type Squares,
} from '../../kit/index.js';

/**
 * Sets `makes` to the squares to which the walk of a victim, a piece of `owner`, takes its capturer from `origin`.
 * The capturer stands on `from`, and `others` are the men in its way.
 */
export function findMakes(
  { army, walker }: Game,
  owner: SideCode,
  piece: number,
  from: Square,
  origin: Square,
  others: Squares,
  makes: Bitboard,
): void {
  makes.except(army.walkAs(piece, owner).moves.scan(origin, others), others);
  if (!walker.bent) return;
  const stance = ownStance(owner, from, piece, QUIETLY);
  for (let to = makes.first(); to !== NO_SQUARE; to = makes.after(to))
    if (!walker.allows(moveCode(owner, origin, to, to), stance)) makes.remove(to);
}
