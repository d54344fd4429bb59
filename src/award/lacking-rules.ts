import { InputError } from '../problem/error.js';
import type { Catalogue, Condition } from '../rules/condition.js';

/** A condition or a piece that fairymate cannot play, in a problem that another program has tested. */
export interface LackingRule {
  readonly name: string;
  /** Of a piece. */
  readonly symbol?: string;
  readonly definition?: string;
}

/** A catalogue by which problems with these rules can be read, drawn and written. It is not for a search. */
export function withLackingRules(catalogue: Catalogue, rules: readonly LackingRule[]): Catalogue {
  if (rules.length === 0) return catalogue;
  const conditionOf = ({ name, definition = '' }: LackingRule): Condition => ({
    name,
    definition,
    create: () => {
      throw new InputError(`the condition ${name} is not supported`);
    },
  });
  return {
    ...catalogue,
    conditions: [...catalogue.conditions, ...rules.filter(({ symbol }) => !symbol).map(conditionOf)],
    pieces: [
      ...catalogue.pieces,
      ...rules.flatMap(({ name, symbol, definition = '' }) => (symbol ? { name, symbol, definition, gaits: [] } : [])),
    ],
  };
}
