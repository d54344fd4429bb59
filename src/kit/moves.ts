import { fromOf, type MoveCode, toOf, victimOf } from '../board/move.js';
import { NO_SQUARE, type Square } from '../board/square.js';
import type { GameView as Game } from '../rules/game-view.js';

/** Whether a move that is yet to be played captures. */
export function isCapture({ position }: Game, move: MoveCode): boolean {
  return victimOf(move) !== fromOf(move) && position.cells[victimOf(move)] !== 0;
}

/** For effects: where the man stands whom a move may change, if anywhere. In castling of any kind it is the king's partner. */
export function changingSquare({ special, moverSquare, victim }: Game, move: MoveCode): Square {
  const partner = special.partnerFrom(move);
  return partner === NO_SQUARE || partner === toOf(move) || victim !== 0 ? moverSquare : special.partnerTo(move);
}
