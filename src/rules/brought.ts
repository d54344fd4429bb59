import type { ConditionUse } from '../problem/problem.js';
import type { Catalogue } from './rule.js';

/** These conditions and attributes, and after them all that they bring with them. */
export function withBrought(uses: readonly ConditionUse[], { conditions, attributes = [] }: Catalogue): ConditionUse[] {
  const all = [...uses];
  for (const use of all) {
    const isNamed = ({ name }: { name: string }) => name === use.name;
    for (const name of (conditions.find(isNamed) ?? attributes.find(isNamed))?.brings ?? []) {
      if (!all.some((other) => other.name === name)) all.push({ name, parameters: [] });
    }
  }
  return all;
}
