import { builtIn } from '../../catalogue.js';
import { conditionText } from '../../diagram/caption.js';
import { conditionKeyed, everydayNamesOf } from '../../formats/everyday/condition-names.js';
import { keyOf } from '../../formats/everyday/fold.js';
import { parseConditions } from '../../formats/popeye/parse.js';
import { vocabularyOf } from '../../formats/popeye/vocabulary.js';
import { parseTypedConditions } from '../../formats/text/conditions.js';
import type { ConditionUse } from '../../problem/problem.js';
import type { Condition } from '../../rules/condition.js';
import { unlessRefused } from '../edits/refusal.js';
import type { Searchable } from './search.js';
import { sentencesOf, variantsOf } from './variants.js';

export interface ConditionChoice extends Searchable {
  readonly uses: readonly ConditionUse[];
}

const english = () => vocabularyOf('english', builtIn);

export const conditionNamed = ({ name }: ConditionUse): Condition | undefined =>
  builtIn.conditions.find((condition) => condition.name === name);

/** What a condition does, in a sentence, and what each of its variants changes. */
export function explanationOf(use: ConditionUse): string {
  const condition = conditionNamed(use);
  if (!condition) return '';
  const variants = variantsOf(condition)
    .filter(({ name }) => use.parameters.includes(name))
    .map(({ name, definition }) => (definition.includes(name) ? definition : `${name}: ${definition}`));
  return [...new Set([sentencesOf(condition.definition)[0], ...variants])].join(' ');
}

/** The conditions that a query names in full, with their variants: `Circe Parrain`, `Madrasi rex inclusive`. */
export function conditionsTyped(query: string): ConditionChoice[] {
  const uses = unlessRefused(() => parseTypedConditions(query.replace(/[,;]/g, ' + '), english())) ?? [];
  // The beginning of a variant, such as the `Pa` of Parrain, may be the letters of a piece.
  const isHalfTyped = (use: ConditionUse) =>
    conditionNamed(use)?.parameters?.keywords?.includes('Parrain') && english().hasPiece(use.parameters[0] ?? '');
  if (uses.length === 0 || uses.some(isHalfTyped)) return [];
  return [{ name: uses.map(conditionText).join(' '), definition: uses.map(explanationOf).join(' '), uses }];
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
        const aliases = aliasesOf((words) => words === compound);
        const uses = unlessRefused(() => parseConditions(compound, english()));
        return uses ? { name: compound, definition: `Also called ${aliases[0]}.`, aliases, uses } : [];
      }),
    ];
  });
  return [...new Map(choices.map((choice) => [choice.name, choice])).values()];
}
