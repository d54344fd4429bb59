import {
  ANY_PIECE,
  type Condition,
  type Game,
  type MoveCode,
  NO_SQUARE,
  nextObserver,
  opponentOf,
  pieceOf,
  type SideCode,
  type Square,
  sideOf,
  someCapture,
} from '../../kit/index.js';
import { commonKings, withoutRoyalty } from './common-kings.js';
import { REDEFINES_CHECK } from './reversed-checks.js';

/** One bit for each piece of which a side has so many men or more. It counts up to two. */
function piecesWith({ position }: Game, side: SideCode, count: 1 | 2): number {
  const men = position.men[side];
  let once = 0;
  let twice = 0;
  for (let square = men.first(); square !== NO_SQUARE; square = men.after(square)) {
    const bit = 1 << pieceOf(position.cells[square]);
    twice |= once & bit;
    once |= bit;
  }
  return count === 1 ? once : twice;
}

function extinguishes(game: Game, capture: MoveCode): boolean {
  const isExtinct =
    game.make(capture) &&
    !((piecesWith(game, opponentOf(sideOf(capture)), 1) >> pieceOf(game.victim)) & 1) &&
    game.allowsPosition(capture);
  game.undo();
  return isExtinct;
}

function couldBeLost(game: Game, square: Square, enemy: SideCode): boolean {
  let from = nextObserver(game, square, enemy, ANY_PIECE);
  for (; from !== NO_SQUARE; from = nextObserver(game, square, enemy, ANY_PIECE, from)) {
    const isEnPassant = game.walker.sight(enemy, from, square) === 0;
    if ((isEnPassant || game.attacks(enemy, from, square)) && someCapture(game, enemy, from, square, extinguishes))
      return true;
  }
  return false;
}

export const extinction: Condition = {
  name: 'ExtinctionChess',
  definition:
    'A side is in check when its last man of some kind could be captured for good. A king is a man like any other, and a pawn may promote to one.',
  adaptPiece: withoutRoyalty,
  create: (context) => ({
    ...commonKings(context),
    promises: REDEFINES_CHECK,
    inCheck(game, side) {
      const { cells } = game.position;
      const men = game.position.men[side];
      const plentiful = piecesWith(game, side, 2);
      for (let square = men.first(); square !== NO_SQUARE; square = men.after(square)) {
        if (!((plentiful >> pieceOf(cells[square])) & 1) && couldBeLost(game, square, opponentOf(side))) return true;
      }
      return false;
    },
  }),
};
