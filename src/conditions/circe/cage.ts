import {
  Bitboard,
  EVERYWHERE,
  type Game,
  isCapture,
  type ManCode,
  NO_SQUARE,
  type SideCode,
  type Square,
  type Squares,
  withPiece,
} from '../../kit/index.js';

const empty = new Bitboard();

/** Whether the man on a square has no legal move for a side but captures. */
export function isCaged(game: Game, square: Square, side: SideCode): boolean {
  const { moves, position } = game;
  const start = moves.length;
  game.addFirstOutcomes(side, square, empty.except(EVERYWHERE, position.occupied));
  let caged = true;
  for (let index = start; index < moves.length && caged; index++)
    caged = isCapture(game, moves.codes[index]) || !game.isLegal(moves.codes[index]);
  moves.length = start;
  return caged;
}

function cages(game: Game, man: ManCode, square: Square, side: SideCode): boolean {
  const { position } = game;
  const start = position.journalLength;
  position.put(square, man);
  const caged = isCaged(game, square, side);
  position.rewind(start);
  return caged;
}

/** Whether one of some squares would be a cage for a man, or for an officer that it becomes there. */
export function hasCage(game: Game, man: ManCode, side: SideCode, squares: Squares): boolean {
  for (let square = squares.first(); square !== NO_SQUARE; square = squares.after(square)) {
    if (game.promotes(man, side, square)) {
      for (const officer of game.army.promotionsOf(man))
        if (cages(game, withPiece(man, officer), square, side)) return true;
    } else if (cages(game, man, square, side)) return true;
  }
  return false;
}
