import { captureCostsKing, NO_SQUARE, opponentOf, type Rule } from '../../kit/index.js';

/** A man checks if it could make any capture after which the king is gone. */
export const checksByAssassination: NonNullable<Rule['checks']> = (game, side, from, _king, inner) => {
  const enemies = game.position.men[opponentOf(side)];
  for (let victim = enemies.first(); victim !== NO_SQUARE; victim = enemies.after(victim)) {
    if (victim !== from && inner(side, from, victim) && captureCostsKing(game, side, from, victim)) return true;
  }
  return false;
};
