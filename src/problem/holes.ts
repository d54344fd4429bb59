import { makeSquare, parseSquare, type Square } from '../board/square.js';
import type { ConditionUse } from './problem.js';

// Holes are written as a condition, but belong to the board: twins move them as they move men.

export const namesHoles = ({ name }: ConditionUse): boolean => name === 'Hole';

export const squaresNamedBy = (conditions: readonly ConditionUse[]): Square[] =>
  conditions.flatMap(({ parameters }) => parameters.flatMap((word) => parseSquare(word) ?? []));

export const holesIn = (conditions: readonly ConditionUse[]): Square[] => [
  ...new Set(squaresNamedBy(conditions.filter(namesHoles))),
];

/** The conditions, with these holes in place of theirs. */
export function withHolesOn(conditions: readonly ConditionUse[], holes: readonly Square[]): readonly ConditionUse[] {
  if (`${holes}` === `${holesIn(conditions)}`) return conditions;
  const others = conditions.filter((condition) => !namesHoles(condition));
  return holes.length > 0 ? [...others, { name: 'Hole', parameters: holes.map(makeSquare) }] : others;
}
