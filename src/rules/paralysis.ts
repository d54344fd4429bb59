import type { SideCode } from '../board/man.js';
import type { Square } from '../board/square.js';
import type { GameView as Game } from './game-view.js';

/** Whether some rule paralyses the man on a square, when `side` wants to use it. */
export function isParalysed(game: Game, side: SideCode, square: Square): boolean {
  const { paralysers } = game.rules;
  for (let index = 0; index < paralysers.length; index++) if (paralysers[index](game, side, square)) return true;
  return false;
}
