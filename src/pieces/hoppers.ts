import type { Piece } from '../rules/piece.js';
import { along, anyRoutes, over, piece, queenLines, royal, toMove } from './gaits.js';
import { king } from './orthodox.js';
import { allWays, circles, rayFrom } from './paths.js';
import { halfway, hop, leap, lion, type Pattern, passing, ride } from './patterns.js';

export const rookHop = along(0, 1, hop);
export const bishopHop = along(1, 1, hop);
export const grasshopper = [rookHop, bishopHop];
const kangaroo = queenLines(passing('-*h-*h'));
const nightHop = along(1, 2, hop);
const camelHop = along(1, 3, hop);

const stopShort: Pattern = (path) =>
  path.slice(1).map((hurdle, index) => ({ to: path[index], empty: path.slice(0, index), hurdles: [hurdle] }));
export const hamster = toMove(queenLines(stopShort));

const awayFromHurdle = anyRoutes((from) =>
  [...allWays(0, 1), ...allWays(1, 1)].flatMap(([x, y]) => {
    const hurdles = rayFrom(from, [-x, -y], 1);
    return hurdles.length > 0 ? ride(rayFrom(from, [x, y])).map((route) => ({ ...route, hurdles })) : [];
  }),
);

export const hoppers: readonly Piece[] = [
  piece('G', 'grasshopper', 'Along a queen line to the square just beyond the first man.', grasshopper),
  piece('RH', 'rookhopper', 'A grasshopper on ranks and files.', rookHop),
  piece('BH', 'bishophopper', 'A grasshopper on diagonals.', bishopHop),
  piece('NH', 'nightriderhopper', 'A grasshopper on nightrider lines.', nightHop),
  piece('CH', 'camelriderhopper', 'A grasshopper on camelrider lines.', camelHop),
  piece('ZH', 'zebrariderhopper', 'A grasshopper on zebrarider lines.', along(2, 3, hop)),
  piece('GH', 'gnuriderhopper', 'A grasshopper on nightrider and camelrider lines.', nightHop, camelHop),
  piece('RP', 'rosehopper', 'A grasshopper on the circles of a rose.', over(circles, hop)),
  piece('KH', 'kinghopper', 'A grasshopper whose hurdle stands next to it.', queenLines(passing('h'))),
  piece(
    'KP',
    'knighthopper',
    'Two knight steps in one direction, over a hurdle after the first.',
    along(1, 2, passing('h')),
  ),
  piece(
    'G2',
    'grasshopper-2',
    'A grasshopper that lands two squares beyond the hurdle, over an empty one.',
    queenLines(passing('-*h-')),
  ),
  piece(
    'G3',
    'grasshopper-3',
    'A grasshopper that lands three squares beyond the hurdle, over empty ones.',
    queenLines(passing('-*h--')),
  ),
  piece('CG', 'contragrasshopper', 'Over a hurdle next to it, and on as a queen.', queenLines(passing('h-*'))),
  piece('KA', 'kangaroo', 'Along a queen line to the square just beyond the second man.', kangaroo),
  piece('DO', 'dolphin', 'Grasshopper and kangaroo.', grasshopper, kangaroo),
  piece('SO', 'scorpion', 'Grasshopper and king, but not royal.', grasshopper, king),
  royal(piece('ST', 'sting', 'A king that also hops as a grasshopper.', grasshopper, king)),
  piece('GL', 'gral', 'Rookhopper and alfil.', rookHop, along(2, 2, leap)),
  piece('HA', 'hamster', 'Along a queen line to the square just before the first man. It never captures.', hamster),
  piece('HC', 'contrahamster', 'Moves and captures as a queen, straight away from a man next to it.', awayFromHurdle),
  piece('LI', 'lion', 'Along a queen line over one hurdle, and any distance beyond it.', queenLines(lion)),
  piece('RL', 'rook lion', 'A lion on ranks and files.', along(0, 1, lion)),
  piece('BL', 'bishop lion', 'A lion on diagonals.', along(1, 1, lion)),
  piece('NL', 'nightrider lion', 'A lion on nightrider lines.', along(1, 2, lion)),
  piece('RN', 'rose lion', 'A lion on the circles of a rose.', over(circles, lion)),
  piece('KL', 'kangaroo lion', 'A lion that passes two hurdles.', queenLines(passing('-*h-*h-*'))),
  piece('RT', 'rabbit', 'A lion that passes two hurdles.', queenLines(passing('-*h-*h-*'))),
  piece('BO', 'bob', 'A lion that passes four hurdles.', queenLines(passing('-*h-*h-*h-*h-*'))),
  piece('OR', 'orix', 'Along a clear queen line over one hurdle, and as far again.', queenLines(halfway())),
  piece('NO', 'nonstop orix', 'An orix that no man on the line stops.', queenLines(halfway(true))),
];
