import { builtIn } from '../../catalogue.js';
import { conditionKeyed, everydayNamesOf } from '../../formats/everyday/condition-names.js';
import { keyOf } from '../../formats/everyday/fold.js';
import { parseConditions } from '../../formats/popeye/parse.js';
import { vocabularyOf } from '../../formats/popeye/vocabulary.js';
import { InputError } from '../../problem/error.js';
import type { ConditionUse } from '../../problem/problem.js';
import type { Searchable } from './search.js';

export interface ConditionChoice extends Searchable {
  readonly uses: readonly ConditionUse[];
}

/** Nothing if fairymate lacks one of them. */
function usesOf(words: string): ConditionUse[] | undefined {
  try {
    return parseConditions(words, vocabularyOf('english', builtIn));
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Each condition, and after it what has a name of its own: "King-Circe" must add `Circe RexInclusive`, not `Circe`. */
export function conditionChoices(): ConditionChoice[] {
  const choices = builtIn.conditions.flatMap(({ name, definition, parameters }): ConditionChoice[] => {
    const names = everydayNamesOf(name).map((alias) => ({ alias, words: conditionKeyed(keyOf(alias))?.words ?? name }));
    const aliasesOf = (test: (words: string) => boolean) =>
      names.flatMap(({ alias, words }) => (test(words) ? alias : []));
    const compounds = [...new Set(names.flatMap(({ words }) => (words.includes(' ') ? words : [])))];
    return [
      {
        name,
        definition,
        aliases: aliasesOf((words) => !compounds.includes(words)),
        keywords: parameters?.keywords,
        uses: [{ name, parameters: [] }],
      },
      ...compounds.flatMap((compound) => {
        const [aliases, uses] = [aliasesOf((words) => words === compound), usesOf(compound)];
        return uses ? { name: compound, definition: `Also called ${aliases[0]}.`, aliases, uses } : [];
      }),
    ];
  });
  return [...new Map(choices.map((choice) => [choice.name, choice])).values()];
}
