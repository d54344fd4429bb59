import { pieceOf, SIDES } from '../board/man.js';
import type { Gait } from '../board/route.js';
import { NO_SQUARE, rankOf } from '../board/square.js';
import { ADDS_EFFECTS } from '../kit/promises.js';
import { kingHome } from '../rules/castling.js';
import type { PawnTraits, Piece } from '../rules/piece.js';
import { ORTHODOX } from '../rules/rulebook.js';
import { idleOn } from '../rules/walk.js';
import { type Gaits, piece, toCapture, toMove, towards } from './gaits.js';
import { rookLines } from './lines.js';
import { marine } from './marine.js';
import { bishop, knight, rook } from './orthodox.js';
import { rayFrom, type Vector } from './paths.js';
import { leap, passing, ride } from './patterns.js';

const AHEAD: Vector[] = [[0, 1]];
const ASLANT: Vector[] = [
  [-1, 1],
  [1, 1],
];
const SIDEWAYS: Vector[] = [
  [-1, 0],
  [1, 0],
];
const backwards = (vectors: Vector[]): Vector[] => vectors.map(([x, y]) => [x, -y]);

/** Rides by as many steps as its rank allows. */
function advance(vectors: readonly Vector[], steps: (rank: number) => number): Gait {
  return { routes: (from) => vectors.flatMap((vector) => ride(rayFrom(from, vector, steps(rankOf(from))))) };
}

const twiceFrom = (home: number) => (rank: number) => (rank === home ? 2 : 1);
const steps = toMove(advance(AHEAD, twiceFrom(1)));
const takes = toCapture(towards(ASLANT, leap));

const marineTakes = toCapture(towards(ASLANT, passing('x')));

/** An officer that also has a pawn's moves, but does not promote. Its double step cannot be taken en passant. */
function pawned(symbol: string, name: string, definition: string, own: Gait): Piece {
  const asPawn = [...steps, ...takes];
  return {
    ...piece(
      symbol,
      name,
      definition,
      own,
      asPawn.map((gait) => idleOn(0, gait)),
    ),
    takesEnPassant: true,
    awakeGaits: [own, ...asPawn],
  };
}

function pawn(symbol: string, name: string, definition: string, gaits: Gaits[], traits?: Partial<PawnTraits>): Piece {
  return {
    ...piece(symbol, name, definition, ...gaits),
    pawn: { idleOnFirstRank: true, enPassant: true, promotionRank: 7, ...traits },
  };
}

/** A reverse pawn that becomes a rook in the corner may castle. That matters only beside a king at home. */
const castlesOncePromoted: Piece['rule'] = ({ diagram }, reverse) => {
  if (!diagram.men.some(({ piece, square }) => piece === 'K' && SIDES.map(kingHome).includes(square)))
    return { promises: ORTHODOX };
  return {
    promises: ADDS_EFFECTS,
    changes: {},
    effects: {
      metamorphosis(game) {
        if (pieceOf(game.mover) === reverse && game.moverSquare !== NO_SQUARE)
          game.renewCastlingRight(game.moverSquare);
        return true;
      },
    },
  };
};

const SUPER = { idleOnFirstRank: false, enPassant: false };

export const pawns: readonly Piece[] = [
  pawn('P', 'pawn', 'Steps forward, or twice from its second rank, and captures one step diagonally forward.', [
    steps,
    takes,
  ]),
  pawn('OP', 'opting pawn', 'A pawn that may step one or two squares from any rank.', [
    toMove(advance(AHEAD, () => 2)),
    takes,
  ]),
  pawn('BP', 'Berolina pawn', 'A pawn that moves diagonally and captures straight ahead.', [
    toMove(advance(ASLANT, twiceFrom(1))),
    toCapture(towards(AHEAD, leap)),
  ]),
  pawn(
    'SP',
    'superpawn',
    'A pawn that moves and captures at any distance.',
    [toMove(towards(AHEAD, ride)), toCapture(towards(ASLANT, ride))],
    SUPER,
  ),
  pawn(
    'BS',
    'Berolina superpawn',
    'A Berolina pawn that moves and captures at any distance.',
    [toMove(towards(ASLANT, ride)), toCapture(towards(AHEAD, ride))],
    SUPER,
  ),
  {
    ...pawn(
      'PP',
      'reverse pawn',
      'A pawn that runs towards its own first rank, and promotes there.',
      [toMove(advance(backwards(AHEAD), twiceFrom(6))), toCapture(towards(backwards(ASLANT), leap))],
      { promotionRank: 0 },
    ),
    rule: castlesOncePromoted,
  },
  piece(
    'CP',
    'Chinese pawn',
    'Moves and captures one step forward, and in the far half also sideways. It counts as an officer.',
    towards(AHEAD, leap),
    advance(SIDEWAYS, (rank) => (rank > 3 ? 1 : 0)),
  ),
  pawn(
    'MP',
    'marine pawn',
    'A pawn that captures as a locust, one step diagonally forward. It promotes to the marine officers, and to the orthodox ones only if the diagram has them.',
    [steps, marineTakes],
    { officers: ['SI', 'TR', 'ND', 'MS'] },
  ),
  pawned(
    'DR',
    'dragon',
    'Knight and pawn. It counts as an officer. It captures en passant, but is not so captured.',
    knight,
  ),
  pawned('SH', 'ship', 'Rook and pawn, as the dragon is knight and pawn.', rook),
  {
    ...pawned('GY', 'gryphon', 'Bishop and pawn. It counts as an officer, and knows no en passant.', bishop),
    takesEnPassant: false,
  },
  {
    ...piece(
      'MH',
      'marine ship',
      'Triton and marine pawn, also on its first rank. It counts as an officer.',
      marine(rookLines),
      marineTakes,
    ),
    takesEnPassant: 'MP',
  },
];
