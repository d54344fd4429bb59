import { lowestBit } from '../../board/bitboard.js';
import { colourOf } from '../../board/man.js';
import { movesTo } from '../model/distances.js';
import type { Constraint, Enumeration } from './constraint.js';
import { CAPTURED, FREE, GONE, MOVED, requiredAt } from './requirement.js';

/** A target must settle what a partial target may leave open: who takes an unassigned place, and how a man has gone. */
export class OpenRequirements implements Constraint {
  constructor(private readonly enumeration: Enumeration) {}

  findViolation(): boolean {
    const { partial, branches } = this.enumeration;
    if (!partial.unassigned.isEmpty()) {
      const requirement = partial.unassignedPlaces[partial.unassigned.first()];
      for (let man = 0; man < partial.men.length; man++) branches.place(man, requirement);
      return true;
    }
    const man = partial.requirements.indexOf(GONE);
    if (man < 0) return false;
    branches.add(man, MOVED);
    branches.add(man, CAPTURED);
    return true;
  }

  /** A bit for each man of whom a target says too little to keep him from wandering. */
  vagueMen(): number {
    const { partial, moveCosts } = this.enumeration;
    let men = 0;
    for (let man = 0; man < partial.men.length; man++) {
      const requirement = partial.requirements[man];
      const mayWander = partial.isPlaceable(man) && moveCosts.spare(colourOf(partial.men[man])) > 0;
      if (requirement === MOVED || (requirement === FREE && mayWander)) men |= 1 << man;
    }
    return men;
  }

  /** Finds a violation if one of some men has moved to no place in particular, or may or may not be gone. */
  isVagueIn(men: number): boolean {
    const { partial, branches, moveCosts } = this.enumeration;
    let undecided = -1;
    for (let bits = men & this.vagueMen(); bits; bits &= bits - 1) {
      const man = lowestBit(bits);
      if (partial.requirements[man] === FREE) undecided = man;
      else {
        const { waypoints } = partial.costMaps[man].distanceMap;
        for (let index = 1; index < waypoints.length && movesTo(waypoints[index]) <= moveCosts.ranges[man]; index++)
          branches.place(man, requiredAt(waypoints[index]));
        return true;
      }
    }
    if (undecided < 0) return false;
    branches.add(undecided, GONE);
    branches.addAsItIs(undecided);
    return true;
  }
}
