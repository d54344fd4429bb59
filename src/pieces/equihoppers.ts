import type { Gait } from '../board/route.js';
import { SQUARES, type Square } from '../board/square.js';
import type { Piece } from '../rules/piece.js';
import { anyRoutes, over, piece } from './gaits.js';
import { allWays, isQueenLine, type Paths, rayFrom, type Vector, vectorTo } from './paths.js';
import { halfway, type Pattern } from './patterns.js';

/** Every line with two squares or more, by its shortest step. */
const lines: Paths = (from) =>
  [allWays(0, 1), allWays(1, 1), allWays(1, 2), allWays(1, 3), allWays(2, 3)].flat().map((way) => rayFrom(from, way));

/** The equihopper's pattern with hurdle and arrival exchanged. */
function stopping(pattern: Pattern): Pattern {
  return (path) => pattern(path).flatMap(({ to, empty, hurdles = [] }) => ({ to: hurdles[0], empty, hurdles: [to] }));
}

/** The shortest step on the line between two squares, and how many such steps they are apart. */
function stepsTo(from: Square, to: Square): [step: Vector, count: number] {
  const [x, y] = vectorTo(from, to);
  const count = [7, 6, 5, 4, 3, 2].find((factor) => x % factor === 0 && y % factor === 0) ?? 1;
  return [[x / count, y / count], count];
}

const between = (from: Square, to: Square): Square[] => rayFrom(from, ...stepsTo(from, to)).slice(0, -1);

/** As in Popeye, the line to the hurdle has a short step, of which the stoppable piece takes but one if it is oblique. */
function isInReach(from: Square, to: Square, flies: boolean): boolean {
  if (to === from) return false;
  const step = flies || isQueenLine(from, to) ? stepsTo(from, to)[0] : vectorTo(from, to);
  return step.every((length) => Math.abs(length) < 4);
}

/** To a hurdle, and as far again at a right angle. */
function squarely(flies: boolean): Gait {
  return anyRoutes((from) =>
    SQUARES.filter((hurdle) => isInReach(from, hurdle, flies)).flatMap((hurdle) => {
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
  piece(
    'EN',
    'nonstop eagle equihopper',
    'An eagle equihopper that no man on its way stops. Its hurdle may also stand further along an oblique line.',
    squarely(true),
  ),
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
