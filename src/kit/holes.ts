import { Bitboard } from '../board/bitboard.js';
import { fromOf, victimOf } from '../board/move.js';
import type { Army } from '../rules/army.js';
import type { Rule } from '../rules/rule.js';
import { ORTHODOX } from '../rules/rulebook.js';
import { CAPTURING, QUIETLY } from '../rules/stance.js';

const holes = new Bitboard();

const hasNoHoleForHurdle: Rule['allowsPath'] = ({ position, walker }, path, stance) => {
  const captures = stance & QUIETLY ? stance & CAPTURING && position.cells[victimOf(path)] !== 0 : true;
  const reach = walker.reachOf(stance, Boolean(captures));
  if (!reach.hops) return true;
  position.holes(holes);
  for (let route = reach.firstRoute(fromOf(path), victimOf(path)); route !== undefined; route = route.next) {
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
