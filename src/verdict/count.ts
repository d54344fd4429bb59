import { InputError, type Location } from '../problem/error.js';

/** A declared number of solutions. */
export interface Count {
  /** How many moves there are to choose from at each single move; 1 from where it ends. Absent for a lone `*`. */
  readonly branching?: readonly number[];
  /** It begins with `0.`: the side that helps passes. */
  readonly otherSideStarts: boolean;
  readonly setPlay: boolean;
}

const WORDS = /\s*(?:solutions?|sols?\.?|ways?|lösung(?:en)?|keys?)$/i;
const NUMBERS = /^\d{1,6}(?:\s*[.;,]\s*\d{1,6})*\s*[.…]*$/;

/** Reads `2`, `2 solutions`, `1.2.1.1`, `0.2.1...` or `2*`. Throws an InputError on anything else. */
export function parseSolutionCount(text: string, location?: Location): Count {
  const setPlay = text.includes('*');
  const bare = text.replace(/[*()]/g, '').trim().replace(WORDS, '');
  if (bare === '' && setPlay) return { otherSideStarts: false, setPlay };
  const numbers = NUMBERS.test(bare) ? (bare.match(/\d+/g) ?? []).map(Number) : [];
  const otherSideStarts = numbers[0] === 0;
  const branching = numbers.slice(Number(otherSideStarts));
  if (branching.length === 0 || branching.includes(0)) {
    throw new InputError(`unknown number of solutions "${text}" (examples: 2, 2.1.1.1, 1.2.1.1, 0.2.1.1)`, location);
  }
  return { branching, otherSideStarts, setPlay };
}
