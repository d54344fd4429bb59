import {
  CASTLING_CELL,
  type Condition,
  distance,
  fromOf,
  type Game,
  isShort,
  kingHome,
  type MoveCode,
  type MoveKind,
  moveCode,
  NO_SQUARE,
  ORTHODOX,
  pieceOf,
  QUIETLY,
  ROOK,
  type Rule,
  rookFrom,
  rookTo,
  type SideCode,
  type Square,
  sideOf,
  UNMOVED,
} from '../../kit/index.js';
import type { Homes } from './homes.js';
import { joined } from './joined.js';
import { fromHome, marsHomes, setsOutFromKingHome } from './mars.js';
import { WITH_OPTIONS } from './variant.js';

/** Whether king and rook could castle once they have gone to their home squares, first the king and then the rook. */
function mayCastleFromHome(game: Game, castling: MoveCode, rook: Square): boolean {
  const { position } = game;
  const side = sideOf(castling);
  const home = kingHome(side);
  const corner = rookFrom(castling);
  const start = position.journalLength;
  game.shift(fromOf(castling), home);
  let possible = position.cells[corner] === 0;
  if (possible) game.shift(rook, corner);
  for (let square = Math.min(home, corner) + 1; square < Math.max(home, corner); square++)
    possible &&= position.cells[square] === 0;
  possible &&= !game.inCheck(side);
  if (possible) game.shift(home, rookTo(castling));
  possible &&= !game.inCheck(side);
  position.rewind(start);
  return possible;
}

/** No man may end where it stood but, as in Popeye, a pawn by a double step, which may then be taken en passant. */
function stepsBackToItself(game: Game, homes: Homes, side: SideCode, square: Square): boolean {
  const { army, position } = game;
  const man = position.cells[square];
  const home =
    (army.enPassantPawns >> pieceOf(man)) & 1 && homes.concerns(man) ? homes.free(game, square, side) : NO_SQUARE;
  if (home === NO_SQUARE || distance(home, square) < 2) return false;
  return army.walkOf(man, side).moves.openRoute(home, square, position.occupied) !== undefined;
}

/** The moves that no stance gives. In a castling with a rook from afar, the rook's square is the move's choice. */
function furtherMoves(homes: Homes): Rule {
  const moveKind: MoveKind = {
    make(game, move) {
      const rook = game.choose(64);
      return mayCastleFromHome(game, move, rook) && game.special.makePair(move, rook, rookTo(move));
    },
  };
  const add = (game: Game, side: SideCode, king: Square) => {
    const { cells, men } = game.position;
    const home = kingHome(side);
    for (let rook = men[side].first(); rook !== NO_SQUARE; rook = men[side].after(rook)) {
      if (pieceOf(cells[rook]) !== ROOK || !homes.concerns(cells[rook])) continue;
      const corner = homes.of(game, cells[rook], rook, side);
      if (corner === rook || (corner !== home + 3 && corner !== home - 4)) continue;
      game.moves.push(
        game.special.code(moveKind, moveCode(side, king, corner > home ? home + 2 : home - 2, king), rook),
      );
    }
  };
  return {
    moveKind,
    generate(game, side, from, inner) {
      const start = game.moves.length;
      inner(side, from);
      if (stepsBackToItself(game, homes, side, from)) game.moves.push(moveCode(side, from, from, from));
      if (!setsOutFromKingHome(game, homes, side, from)) return;
      if (!(game.position.cells[CASTLING_CELL] & UNMOVED[from])) game.generator.addCastlingsFrom(side, from);
      add(game, side, from);
      // Mars Circe adds some of these castlings too.
      game.moves.dropRepeats(start);
    },
    describe(game, move) {
      const { code, from } = move;
      if (game.special.kindOf(code) !== moveKind) return move;
      const via = kingHome(sideOf(code));
      return { ...move, castling: isShort(code) ? 'short' : 'long', ...(via !== from && { via }) };
    },
  };
}

export const antiMarsCirce: Condition = {
  name: 'AntiMarsCirce',
  definition:
    'To move without capture, a man first goes to its Circe home square, which must be free, and moves from there. Captures and checks are as usual.',
  ...WITH_OPTIONS,
  create(context) {
    const homes = marsHomes('AntiMarsCirce', context);
    return joined(
      {
        promises: { ...ORTHODOX, plainQuietMoves: false, tameQuietMoves: true, freeQuietMoves: false },
        stance: fromHome(homes, QUIETLY),
      },
      furtherMoves(homes),
      homes.memory,
    );
  },
};
