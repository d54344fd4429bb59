import { EVERYWHERE } from '../board/bitboard.js';
import { pieceOf, type SideCode } from '../board/man.js';
import { EN_PASSANT_CELL } from '../board/position.js';
import { NO_SQUARE, type Square } from '../board/square.js';
import { capturerOf, passedSquare, passerSquare, stepOf } from '../rules/en-passant.js';
import type { GameView as Game } from '../rules/game-view.js';
import { mayObserve } from '../rules/man-filters.js';
import { OBSERVING } from '../rules/stance.js';

/** The set that has a bit for every piece. */
export const ANY_PIECE = -1;

/**
 * The first man of `side` beyond the square `after` that could capture on a square by the walk of one of `pieces`,
 * which has a bit for each. A pawn sees another that it could take en passant.
 */
export function nextSeer(game: Game, square: Square, side: SideCode, pieces: number, after = NO_SQUARE): Square {
  const { position, walker, army } = game;
  const { cells } = position;
  const cell = cells[EN_PASSANT_CELL];
  const passant = cell !== 0 && passerSquare(cell) === square && capturerOf(cell) === side;
  const near = passant ? EVERYWHERE : walker.originsOf(side, square);
  const men = position.men[side];
  let from = after === NO_SQUARE ? men.firstAmong(near) : men.afterAmong(after, near);
  for (; from !== NO_SQUARE; from = men.afterAmong(from, near)) {
    if (from === square || !((pieces >> pieceOf(cells[from])) & 1 || walker.strays(from))) continue;
    if (walker.sight(side, from, square, OBSERVING) & pieces) return from;
    for (let passed = passedSquare(cell); passant && passed !== square; passed += stepOf(cell)) {
      if (cells[passed] === 0 && walker.sight(side, from, passed, OBSERVING) & pieces & army.enPassantPawns)
        return from;
    }
  }
  return NO_SQUARE;
}

/** Whether another man of `side` could capture on a square by the walk of one of `pieces`. */
export function isSeen(game: Game, square: Square, side: SideCode, pieces: number): boolean {
  return nextSeer(game, square, side, pieces) !== NO_SQUARE;
}

/** As `nextSeer`, for a man that every rule lets observe. */
export function nextObserver(game: Game, square: Square, side: SideCode, pieces: number, after = NO_SQUARE): Square {
  let from = nextSeer(game, square, side, pieces, after);
  while (from !== NO_SQUARE && !mayObserve(game, side, from, square)) from = nextSeer(game, square, side, pieces, from);
  return from;
}

/** Whether a man of `side` that every rule lets observe attacks or guards a square. */
export function isObserved(game: Game, square: Square, side: SideCode, pieces = ANY_PIECE): boolean {
  return nextObserver(game, square, side, pieces) !== NO_SQUARE;
}
