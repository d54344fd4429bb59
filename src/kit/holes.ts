import { Bitboard } from '../board/bitboard.js';
import type { Army } from '../rules/army.js';
import type { Rule } from '../rules/rule.js';
import { ORTHODOX } from '../rules/rulebook.js';
import { walkerOf } from '../rules/stance.js';

const holes = new Bitboard();

const hasNoHoleForHurdle: Rule['allowsPath'] = ({ position, walker, army }, path, stance) => {
  if (army.pieces[walkerOf(stance)].hopsOverHoles) return true;
  const first = walker.routeOf(path, stance);
  if (first === undefined || (first.next === undefined && first.hurdles.isEmpty())) return true;
  position.holes(holes);
  for (let route: typeof first.next = first; route !== undefined; route = route.next) {
    if (!route.hurdles.meets(holes) && route.isOpen(walker.othersThan(stance))) return true;
  }
  return false;
};

/** What every board with holes needs: a hole is no hurdle. */
export function withHoles(army: Army): Rule {
  if (!army.hops) return { promises: ORTHODOX };
  const promises = { ...ORTHODOX, attackGivesCheck: false, freeQuietMoves: false, freeCaptures: false };
  return { promises, allowsPath: hasNoHoleForHurdle };
}
