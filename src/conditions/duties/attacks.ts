import { type Game, type MoveCode, moveCode, type Rule, someCapture } from '../../kit/index.js';

/** An `attacks` hook: a man attacks a square only if a capture there would pass a test of moves. */
export function attacksAsMoves(allows: (game: Game, move: MoveCode) => boolean): Rule['attacks'] {
  return (game, side, from, target, inner) => {
    if (!inner(side, from, target)) return false;
    const { army, position } = game;
    const landsBeyond = army.walkOf(position.cells[from], side).captures.overleaps;
    return landsBeyond
      ? someCapture(game, side, from, target, allows)
      : allows(game, moveCode(side, from, target, target));
  };
}
