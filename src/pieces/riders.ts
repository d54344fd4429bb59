import type { Gait } from '../board/route.js';
import { fileOf, isOnEdge, type Square } from '../board/square.js';
import type { Piece } from '../rules/piece.js';
import { along, anyRoutes, over, piece } from './gaits.js';
import { heading } from './hunters.js';
import { bishop, king, knight, queen, rook } from './orthodox.js';
import { alternating, circles, knightThenStraight, type Vector } from './paths.js';
import { ride } from './patterns.js';
import { touring } from './restricted.js';

export const nightrider = along(1, 2, ride);

function zigzag(symbol: string, name: string, ...sums: Vector[]): Piece {
  const definition = `Rides by two knight steps in turn, which together make a ${sums.map((sum) => `(${sum})`).join(' or ')} step.`;
  return piece(
    symbol,
    name,
    definition,
    sums.map((sum) => over(alternating([1, 2], [1, 2], sum), ride)),
  );
}

/** Up the board as one piece and down it as another, whichever side plays it. */
const hunter = (up: Gait, down: Gait): Gait[] =>
  [heading(1, up), heading(-1, down)].map(({ routes }) => anyRoutes(routes));

const routesOf = (gaits: readonly Gait[], from: Square) => gaits.flatMap((gait) => gait.routes(from));
const edgehog = anyRoutes((from) => routesOf(queen, from).filter(({ to }) => isOnEdge(to) !== isOnEdge(from)));

const GAME_ARRAY = [[rook], [knight], [bishop], queen, king, [bishop], [knight], [rook]];
const querquisite = anyRoutes((from) => routesOf(GAME_ARRAY[fileOf(from)], from));

export const riders: readonly Piece[] = [
  piece('N', 'nightrider', 'Any number of knight steps in one direction, over empty squares.', nightrider),
  piece('CR', 'camelrider', 'Rides by (1,3) steps.', along(1, 3, ride)),
  piece('ZR', 'zebrarider', 'Rides by (2,3) steps.', along(2, 3, ride)),
  piece('GR', 'gnurider', 'Nightrider and camelrider.', nightrider, along(1, 3, ride)),
  piece('WR', 'wazirrider', 'Moves as a rook, but is reborn as a fairy piece.', rook),
  piece('FR', 'fersrider', 'Moves as a bishop, but is reborn as a fairy piece.', bishop),
  piece('AM', 'amazon', 'Queen and knight.', queen, knight),
  piece('EM', 'empress', 'Rook and knight.', rook, knight),
  piece('PR', 'princess', 'Bishop and knight.', bishop, knight),
  piece('ET', 'elephant', 'Queen and nightrider.', queen, nightrider),
  piece('WA', 'waran', 'Rook and nightrider.', rook, nightrider),
  piece(
    'RR',
    'rook/bishop hunter',
    'A rook towards the eighth rank, a bishop towards the first.',
    hunter(rook, bishop),
  ),
  piece(
    'BR',
    'bishop/rook hunter',
    'A bishop towards the eighth rank, a rook towards the first.',
    hunter(bishop, rook),
  ),
  piece('EH', 'edgehog', 'A queen whose move begins or ends on the edge, but not both.', edgehog),
  piece('QQ', 'querquisite', 'Moves as the officer whose file it stands on.', querquisite),
  piece('RO', 'rose', 'Rides by knight steps round a circle: a4-b6-d7-f6-g4-f2-d1-b2.', over(circles, ride)),
  piece(
    'BT',
    'boyscout',
    'Rides by diagonal steps in a zigzag along a rank or file.',
    over(alternating([1, 1], [1, 1], [0, 2]), ride),
  ),
  piece(
    'GT',
    'girlscout',
    'Rides by straight steps in a zigzag along a diagonal.',
    over(alternating([0, 1], [0, 1], [1, 1]), ride),
  ),
  piece(
    'CT',
    'Trojan knight',
    'A knight that may ride on by steps of two squares, the way of its longer leg: a1-b3-b5-b7.',
    over(knightThenStraight, ride),
  ),
  touring('UU', 'ubiubi', 'Any number of knight steps in any directions, over empty squares.', knight, 'all'),
  zigzag('S1', '(1,1)-zigzag nightrider', [1, 1]),
  zigzag('S2', '(2,0)-zigzag nightrider', [2, 0]),
  zigzag('S3', '(3,3)-zigzag nightrider', [3, 3]),
  zigzag('S4', '(4,0)-zigzag nightrider', [4, 0]),
  zigzag('SS', 'spiral knight', [2, 0], [4, 0]),
  zigzag('DS', 'diagonal spiral knight', [1, 1], [3, 3]),
  zigzag('QN', 'quintessence', [3, 1]),
];
