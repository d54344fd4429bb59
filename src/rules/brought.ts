import type { ConditionUse } from '../problem/problem.js';
import type { Catalogue, Condition } from './condition.js';

/** The names of what a condition brings when it has these parameters. */
export const broughtBy = (
  { brings = [] }: Pick<Condition, 'brings'>,
  parameters: readonly string[],
): readonly string[] => (typeof brings === 'function' ? brings(parameters) : brings);

/** These conditions and attributes, and after them all that they bring with them. */
export function withBrought(uses: readonly ConditionUse[], { conditions, attributes = [] }: Catalogue): ConditionUse[] {
  const all = [...uses];
  for (const use of all) {
    const isNamed = ({ name }: { name: string }) => name === use.name;
    for (const name of broughtBy(conditions.find(isNamed) ?? attributes.find(isNamed) ?? {}, use.parameters)) {
      if (!all.some((other) => other.name === name)) all.push({ name, parameters: [] });
    }
  }
  return all;
}
