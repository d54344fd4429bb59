import { Bitboard, type Game, type ManCode, NO_SQUARE, pieceOf, type SideCode, type Square } from '../../kit/index.js';

const liable = new Bitboard();

/** Lets the player choose among the men of a side that are this piece and pass a test. NO_SQUARE if there is none. */
export function chooseMan(game: Game, side: SideCode, piece: number, isLiable: (man: ManCode) => boolean): Square {
  const { cells, men } = game.position;
  liable.clear();
  for (let square = men[side].first(); square !== NO_SQUARE; square = men[side].after(square)) {
    if (pieceOf(cells[square]) === piece && isLiable(cells[square])) liable.add(square);
  }
  return liable.isEmpty() ? NO_SQUARE : liable.at(game.choose(liable.count()));
}
