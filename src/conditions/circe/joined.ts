import type { Rule } from '../../kit/index.js';

function join(rule: Rule, part: Rule | undefined): Rule {
  const effects = (rule.effects ?? part?.effects) && { ...rule.effects, ...part?.effects };
  const [one, other] = [rule.exceptions?.isPending, part?.exceptions?.isPending];
  const isPending: typeof one = one && other ? (game) => one(game) || other(game) : (one ?? other);
  const exceptions = (rule.exceptions ?? part?.exceptions) && { ...rule.exceptions, ...part?.exceptions, isPending };
  const [first, second] = [rule.describe, part?.describe];
  const describe: Rule['describe'] =
    first && second ? (game, move) => second(game, first(game, move)) : (first ?? second);
  return { ...rule, ...part, exceptions, describe, effects, promises: { ...rule.promises, ...part?.promises } };
}

/** One rule from parts that share no phase. Any other hook or promise that a later part names replaces an earlier one. */
export const joined = (...parts: readonly (Rule | undefined)[]): Rule => parts.reduce<Rule>(join, {});
