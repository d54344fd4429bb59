import type { Gait } from '../board/route.js';
import { distance, SQUARES, type Square } from '../board/square.js';
import type { Piece } from '../rules/piece.js';
import { anyRoutes, over, piece } from './gaits.js';
import { allWays, isQueenLine, type Paths, rayFrom, vectorTo } from './paths.js';
import { halfway, type Pattern } from './patterns.js';

/** Every line with two squares or more, by its shortest step. */
const lines: Paths = (from) =>
  [allWays(0, 1), allWays(1, 1), allWays(1, 2), allWays(1, 3), allWays(2, 3)].flat().map((way) => rayFrom(from, way));

/** The equihopper's pattern with hurdle and arrival exchanged. */
function stopping(pattern: Pattern): Pattern {
  return (path) => pattern(path).flatMap(({ to, empty, hurdles = [] }) => ({ to: hurdles[0], empty, hurdles: [to] }));
}

/** The squares that lie exactly between two others. */
function between(from: Square, to: Square): Square[] {
  const [x, y] = vectorTo(from, to);
  const steps = [7, 6, 5, 4, 3, 2].find((count) => x % count === 0 && y % count === 0) ?? 1;
  return rayFrom(from, [x / steps, y / steps], steps - 1);
}

const isInReach = (from: Square, to: Square) => to !== from && (distance(from, to) < 4 || isQueenLine(from, to));

/** To a hurdle, and as far again at a right angle. */
function squarely(flies: boolean): Gait {
  return anyRoutes((from) =>
    SQUARES.filter((hurdle) => isInReach(from, hurdle)).flatMap((hurdle) => {
      const [x, y] = vectorTo(from, hurdle);
      return [...rayFrom(hurdle, [-y, x], 1), ...rayFrom(hurdle, [y, -x], 1)].map((to) => ({
        to,
        empty: flies ? [] : [...between(from, hurdle), ...between(hurdle, to)],
        hurdles: [hurdle],
      }));
    }),
  );
}

export const equihoppers: readonly Piece[] = [
  piece(
    'EQ',
    'equihopper',
    'Over a hurdle in any direction, and as far again. A man on the line stops it.',
    over(lines, halfway()),
  ),
  piece('NE', 'nonstop equihopper', 'An equihopper that no man on the line stops.', over(lines, halfway(true))),
  piece(
    'EE',
    'eagle equihopper',
    'An equihopper that turns by 90 degrees over the hurdle. Off the queen lines, the hurdle is at most three files and ranks away.',
    squarely(false),
  ),
  piece('EN', 'nonstop eagle equihopper', 'An eagle equihopper that no man on its way stops.', squarely(true)),
  piece(
    'QE',
    'equistopper',
    'Halfway to a man in any direction. A man on the line stops it.',
    over(lines, stopping(halfway())),
  ),
  piece(
    'QF',
    'nonstop equistopper',
    'An equistopper that no man on the line stops.',
    over(lines, stopping(halfway(true))),
  ),
];
