import type { Gait, Route } from '../board/route.js';
import { isOnEdge, type Square } from '../board/square.js';
import type { Piece } from '../rules/piece.js';
import { anyRoutes, over, piece, untangled } from './gaits.js';
import { knight } from './orthodox.js';
import { allWays, offTheRim, type Paths, rayFrom, reflected } from './paths.js';
import { ride } from './patterns.js';
import { touring } from './restricted.js';
import { nightrider } from './riders.js';

/** Looks along a line for the first man or the rim, and goes as far the opposite way. */
function bouncing(x: number, y: number): Gait {
  return anyRoutes((from) =>
    allWays(x, y).flatMap((way) => {
      const ahead = rayFrom(from, way);
      return rayFrom(from, [-way[0], -way[1]], ahead.length + 1).map((to, index, behind) => ({
        to,
        empty: [...ahead.slice(0, index), ...behind.slice(0, index)],
        hurdles: ahead.slice(index, index + 1),
      }));
    }),
  );
}

/** Knight steps, all but the last of which end on an empty edge square. */
function rebounds(from: Square, empty: readonly Square[] = []): Route[] {
  const ends = knight.routes(from).filter(({ to }) => !empty.includes(to));
  return ends.flatMap(({ to }) => [{ to, empty }, ...(isOnEdge(to) ? rebounds(to, [...empty, to]) : [])]);
}

const winding = (paths: Paths): Gait[] => untangled(over(paths, ride).routes);
const [rookBounce, bishopBounce] = [bouncing(0, 1), bouncing(1, 1)];

const bouncer = (...parts: Parameters<typeof piece>): Piece => ({ ...piece(...parts), hopsOverHoles: true });

/** Pieces that turn at the edge of the board. */
export const bouncers: readonly Piece[] = [
  piece('AR', 'archbishop', 'A bishop that may be reflected once, on an edge square.', winding(reflected(1))),
  piece('RB', 'reflecting bishop', 'A bishop that is reflected on every edge square.', winding(reflected(4))),
  piece(
    'C',
    'cardinal',
    'A bishop that may be reflected once by the rim of the board, and so changes the colour of its square: c1-h6-h7-g8.',
    winding(offTheRim),
  ),
  piece(
    'BK',
    'bouncy knight',
    'A knight that may leap on from every empty edge square that it reaches.',
    untangled(rebounds),
  ),
  touring(
    'BN',
    'bouncy nightrider',
    'A nightrider that may ride on in any direction from every empty edge square that it reaches.',
    nightrider,
    'edge',
  ),
  bouncer(
    'B1',
    'bouncer',
    'Goes along a queen line as far as the first man, or the rim of the board, is away in the opposite direction. It passes no man.',
    rookBounce,
    bishopBounce,
  ),
  bouncer('B2', 'rook bouncer', 'A bouncer on ranks and files.', rookBounce),
  bouncer('B3', 'bishop bouncer', 'A bouncer on diagonals.', bishopBounce),
];
