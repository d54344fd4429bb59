import { lowest } from '../../board/bitboard.js';
import { colourOf } from '../../board/man.js';
import { movesTo } from '../bounds/journey.js';
import type { Critic, Easel } from './critic.js';
import { CAPTURED, FREE, fateAt, GONE, MOVED } from './fate.js';

/** Objects to what a sketch may leave open and a picture may not: who holds a post, and how a man has gone. */
export class LooseEnds implements Critic {
  private readonly easel: Easel;

  constructor(easel: Easel) {
    this.easel = easel;
  }

  objects(): boolean {
    const { sketch, remedies } = this.easel;
    const half = sketch.posts[0] !== 0 ? 0 : 1;
    if (sketch.posts[half] !== 0) {
      const fate = sketch.postFates[lowest(sketch.posts[half], half)];
      for (let man = 0; man < sketch.men.length; man++) remedies.place(man, fate);
      return true;
    }
    const man = sketch.fates.indexOf(GONE);
    if (man < 0) return false;
    remedies.add(man, MOVED);
    remedies.add(man, CAPTURED);
    return true;
  }

  /** A bit for each man of whom a picture says too little to keep him from wandering. */
  vagueMen(): number {
    const { sketch, accounts } = this.easel;
    let men = 0;
    for (let man = 0; man < sketch.men.length; man++) {
      const fate = sketch.fates[man];
      const mayWander = sketch.isLoose(man) && accounts.spare(colourOf(sketch.men[man])) > 0;
      if (fate === MOVED || (fate === FREE && mayWander)) men |= 1 << man;
    }
    return men;
  }

  /** Objects if one of some men has moved to no place in particular, or may or may not be gone. */
  objectsToVagueness(men: number): boolean {
    const { sketch, remedies, accounts } = this.easel;
    let undecided = -1;
    for (let bits = men & this.vagueMen(); bits; bits &= bits - 1) {
      const man = lowest(bits, 0);
      if (sketch.fates[man] === FREE) undecided = man;
      else {
        const { stops } = sketch.travellers[man].journey;
        for (let index = 1; index < stops.length && movesTo(stops[index]) <= accounts.ranges[man]; index++)
          remedies.place(man, fateAt(stops[index]));
        return true;
      }
    }
    if (undecided < 0) return false;
    remedies.add(undecided, GONE);
    remedies.addAsItIs(undecided);
    return true;
  }
}
