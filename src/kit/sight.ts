import { pieceOf, type SideCode } from '../board/man.js';
import { EN_PASSANT_CELL } from '../board/position.js';
import { NO_SQUARE, type Square } from '../board/square.js';
import { capturerOf, passedSquare, passerSquare, stepOf } from '../rules/en-passant.js';
import type { GameView as Game } from '../rules/game-view.js';

/** Whether another man of `side` could capture on a square by the walk of one of `pieces`, which has a bit for each. */
export function isSeen(game: Game, square: Square, side: SideCode, pieces: number): boolean {
  if (seesSquare(game, square, side, pieces)) return true;
  const cell = game.position.cells[EN_PASSANT_CELL];
  if (cell === 0 || passerSquare(cell) !== square || capturerOf(cell) !== side) return false;
  for (let passed = passedSquare(cell); passed !== square; passed += stepOf(cell)) {
    if (game.position.cells[passed] === 0 && seesSquare(game, passed, side, pieces & game.army.enPassantPawns))
      return true;
  }
  return false;
}

function seesSquare({ position, walker, rules }: Game, square: Square, side: SideCode, pieces: number): boolean {
  const ownWalks = rules.stances.length === 0;
  const men = position.men[side];
  for (let from = men.first(); from !== NO_SQUARE; from = men.after(from)) {
    if (from === square || (ownWalks && !((pieces >> pieceOf(position.cells[from])) & 1))) continue;
    if (walker.sight(side, from, square) & pieces) return true;
  }
  return false;
}
