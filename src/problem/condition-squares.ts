import { makeSquare, parseSquare, type Square } from '../board/square.js';
import type { ConditionUse } from './problem.js';

// As in Popeye, the squares that a condition names stay where they are in a twin, with two exceptions. Holes belong to
// the board, and twins move them as they move men. Imitators go along when the board is rotated or mirrored.

export const namesHoles = ({ name }: ConditionUse): boolean => name === 'Hole';
export const namesImitators = ({ name }: ConditionUse): boolean => name === 'Imitator';
export const followsTwins = (use: ConditionUse): boolean => namesHoles(use) || namesImitators(use);

/** The squares among a condition's parameters, each once. */
export const squaresIn = (parameters: readonly string[]): Square[] => [
  ...new Set(parameters.flatMap((word) => parseSquare(word) ?? [])),
];

export const squaresNamedBy = (conditions: readonly ConditionUse[]): Square[] =>
  squaresIn(conditions.flatMap(({ parameters }) => parameters));

export const holesIn = (conditions: readonly ConditionUse[]): Square[] => squaresNamedBy(conditions.filter(namesHoles));

/** The conditions, with these holes in place of theirs. */
export function withHolesOn(conditions: readonly ConditionUse[], holes: readonly Square[]): readonly ConditionUse[] {
  if (`${holes}` === `${holesIn(conditions)}`) return conditions;
  const others = conditions.filter((condition) => !namesHoles(condition));
  return holes.length > 0 ? [...others, { name: 'Hole', parameters: holes.map(makeSquare) }] : others;
}

/** The conditions on a board that is rotated or mirrored. */
export function turned(conditions: readonly ConditionUse[], turn: (square: Square) => Square): ConditionUse[] {
  return conditions.map((use) =>
    followsTwins(use) ? { ...use, parameters: squaresIn(use.parameters).map(turn).map(makeSquare) } : use,
  );
}
