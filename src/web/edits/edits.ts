import { builtIn } from '../../catalogue.js';
import type { Change, ConditionUse, Diagram, Problem } from '../../problem/problem.js';
import { applyChange } from '../../problem/twins.js';
import { withSetAside } from './letters.js';
import { isMotion } from './motions.js';
import { withBoardMoved } from './moved-board.js';
import { withManFollowed } from './moved-man.js';
import { diagramOf, type PartIndex } from './parts.js';
import { withPart } from './twins.js';

function withChange(problem: Problem, part: PartIndex, change: Change): Problem {
  if (isMotion(change)) return withBoardMoved(problem, part, change);
  const after = withPart(problem, part, applyChange(diagramOf(problem, part), change), change);
  return change.type === 'move' && part <= problem.twins.length ? withManFollowed(after, part, change) : after;
}

/** Makes a change on the board of one part, and all that follows from it. Throws an InputError if it cannot be made. */
export const changed = (problem: Problem, part: PartIndex, change: Change): Problem =>
  withSetAside(problem, part, (one) => withChange(one, part, change));

/** Gives one part another stipulation, or other conditions. */
export function withRules(
  problem: Problem,
  part: PartIndex,
  rules: Partial<Pick<Diagram, 'stipulation' | 'conditions'>>,
): Problem {
  return withPart(problem, part, { ...diagramOf(problem, part), ...rules });
}

const familyOf = ({ name }: ConditionUse): string =>
  builtIn.conditions.find((condition) => condition.name === name)?.family ?? name;

/** A condition that is in force takes the new parameters beside its own. Another of its family takes its place. */
export function joinedConditions(inForce: readonly ConditionUse[], uses: readonly ConditionUse[]): ConditionUse[] {
  const conditions = [...inForce];
  for (const use of uses) {
    const index = conditions.findIndex((other) => familyOf(other) === familyOf(use));
    const own = conditions[index]?.name === use.name ? conditions[index].parameters : [];
    const parameters = [...own, ...use.parameters.filter((word) => !own.includes(word))];
    conditions[index < 0 ? conditions.length : index] = { ...use, parameters };
  }
  return conditions;
}
