import type { SideCode } from '../board/man.js';
import type { Square } from '../board/square.js';
import type { Game } from '../rules/game.js';
import { hasPast } from './past.js';
import type { Retraction } from './retractions.js';

export interface Castling {
  readonly side: SideCode;
  readonly king: Square;
  readonly rook: Square;
}

/** Rights that one past can leave together. */
export interface Combination {
  readonly castlings: readonly Castling[];
  /** The pawn that has just made a double step. */
  readonly passer?: Square;
}

/** The largest first. */
const subsetsOf = <Item>(items: readonly Item[]): Item[][] =>
  items
    .reduce<Item[][]>((subsets, item) => subsets.flatMap((subset) => [[...subset, item], subset]), [[]])
    .sort((a, b) => b.length - a.length);

/**
 * The combinations that the conventions leave, after a move of `last`. They favour castling and disfavour en passant,
 * so one is left out if another has all its castlings and no other en passant.
 */
export function combinationsOf(
  game: Game,
  last: SideCode,
  castlings: readonly Castling[],
  passers: readonly Square[],
): Combination[] {
  const passerOf = ({ from, to }: Retraction) =>
    passers.includes(to) && from === to + (last === 0 ? -16 : 16) ? to : undefined;
  const found: Combination[] = [];
  for (const subset of subsetsOf(castlings)) {
    const unmoved = subset.flatMap(({ king, rook }) => [king, rook]);
    for (const passer of [undefined, ...passers]) {
      const isBetter = (other: Combination) =>
        subset.every((castling) => other.castlings.includes(castling)) && (other.passer ?? passer) === passer;
      if (!found.some(isBetter) && hasPast(game, last, { unmoved, last: (move) => passerOf(move) === passer })) {
        found.push({ castlings: subset, passer });
      }
    }
  }
  return found;
}
