import { fromOf, type MoveCode, victimOf } from '../board/move.js';
import type { GameView as Game } from '../rules/game-view.js';

/** Whether a move that is yet to be played captures. */
export function isCapture({ position }: Game, move: MoveCode): boolean {
  return victimOf(move) !== fromOf(move) && position.cells[victimOf(move)] !== 0;
}
