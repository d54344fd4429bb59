import type { SideCode } from '../board/man.js';
import type { Square } from '../board/square.js';
import type { GameView as Game } from './game-view.js';
import type { ManFilter } from './rule.js';

/** Whether every one of some hooks passes the man on a square, when `side` wants to use it. */
export function passesAll(filters: readonly ManFilter[], game: Game, side: SideCode, square: Square): boolean {
  for (let index = 0; index < filters.length; index++) if (!filters[index](game, side, square)) return false;
  return true;
}

/** Whether every rule lets the man on `from` observe `target`. */
export function mayObserve(game: Game, side: SideCode, from: Square, target: Square): boolean {
  const filters = game.rules.observerFilters;
  for (let index = 0; index < filters.length; index++) if (!filters[index](game, side, from, target)) return false;
  return true;
}
