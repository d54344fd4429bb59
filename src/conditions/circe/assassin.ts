import { captureCostsKing, NO_SQUARE, opponentOf, type Rule } from '../../kit/index.js';
import type { Homes } from './homes.js';

/** A man checks if it could make any capture after which the king is gone. `homes` tells where victims return, if known. */
export function checksByAssassination(homes?: Homes): NonNullable<Rule['checks']> {
  return (game, side, from, king, inner) => {
    const { men, cells } = game.position;
    const enemy = opponentOf(side);
    const known = game.rules.effects.length === 1 ? homes : undefined;
    for (let victim = men[enemy].first(); victim !== NO_SQUARE; victim = men[enemy].after(victim)) {
      if (victim === from || (known && victim !== king && known.fixed(cells[victim], victim, enemy) !== king)) continue;
      if (inner(side, from, victim) && captureCostsKing(game, side, from, victim)) return true;
    }
    return false;
  };
}
