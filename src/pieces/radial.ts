import type { Gait } from '../board/route.js';
import { fileOf, rankOf, SQUARES, type Square } from '../board/square.js';
import type { Piece } from '../rules/piece.js';
import { anyRoutes, piece } from './gaits.js';
import { isQueenLine } from './paths.js';
import { overEnemies } from './restricted.js';

const lengthSquared = (a: Square, b: Square): number => (fileOf(a) - fileOf(b)) ** 2 + (rankOf(a) - rankOf(b)) ** 2;

/** Leaps to a square that is as far from a centre as the hurdle is from the man. The centre is one of those two. */
function radial(centre: 'hurdle' | 'man', isLine = (_from: Square, _to: Square) => true): Gait {
  return anyRoutes((from) =>
    SQUARES.filter((hurdle) => hurdle !== from && isLine(from, hurdle)).flatMap((hurdle) => {
      const [middle, radius] = [centre === 'man' ? from : hurdle, lengthSquared(from, hurdle)];
      const ends = SQUARES.filter((to) => lengthSquared(middle, to) === radius && isLine(middle, to));
      return ends.filter((to) => to !== from && to !== hurdle).map((to) => ({ to, hurdles: [hurdle] }));
    }),
  );
}

const roundHurdle = radial('hurdle');

/** Hoppers that take the length of their leap from a hurdle, and not its direction. No man stops them. */
export const radialHoppers: readonly Piece[] = [
  piece(
    'TH',
    'treehopper',
    'Leaps to any man on a queen line, and from there as far again along any queen line.',
    radial('hurdle', isQueenLine),
  ),
  piece('GE', 'greater treehopper', 'Leaps to any man, and from there as far again in any direction.', roundHurdle),
  {
    ...piece('RK', 'radial leaper', 'A greater treehopper whose hurdle must be an enemy.', roundHurdle),
    rule: overEnemies,
  },
  piece(
    'LH',
    'leafhopper',
    'Leaps along a queen line as far as any man is away on another queen line.',
    radial('man', isQueenLine),
  ),
  piece('GF', 'greater leafhopper', 'Leaps in any direction as far as any man is away in another.', radial('man')),
];
