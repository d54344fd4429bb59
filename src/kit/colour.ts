import { colourOf, isRoyal, NEUTRAL } from '../board/man.js';
import type { Square } from '../board/square.js';
import type { Diagram } from '../problem/problem.js';
import type { GameView as Game } from '../rules/game-view.js';

export const hasNeutrals = ({ men }: Diagram): boolean => men.some((man) => man.colour === 'neutral');

/**
 * Gives a man to the other side, unless it is royal or neutral, and says whether it did. A rook at home may castle.
 * The bits of `flips`, such as that of an attribute, change with the colour.
 */
export function changeColour(game: Game, square: Square, flips = 0): boolean {
  const man = game.position.cells[square];
  if (isRoyal(man) || colourOf(man) === NEUTRAL || colourOf(man) === 0) return false;
  game.position.put(square, man ^ NEUTRAL ^ flips);
  game.renewCastlingRight(square);
  return true;
}
