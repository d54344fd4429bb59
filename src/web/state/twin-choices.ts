import { makeTwin } from '../../formats/popeye/phrases.js';
import type { Vocabulary } from '../../formats/popeye/vocabulary.js';
import { parseTypedTwin } from '../../formats/text/twins.js';
import type { Problem, Twin } from '../../problem/problem.js';
import { joinedConditions } from '../edits/edits.js';
import { unlessRefused } from '../edits/refusal.js';
import { conditionChoices } from './condition-choices.js';
import type { Searchable } from './search.js';

export interface TwinChoice extends Searchable {
  /** Absent if the user is to make it by editing. */
  twin?(): Twin;
}

const TURNS = {
  'Rotate 90': 'Turn the board a quarter circle anticlockwise.',
  'Rotate 180': 'Turn the board half a circle.',
  'Rotate 270': 'Turn the board a quarter circle clockwise.',
  'Mirror a1<-->h1': 'Reflect the board from left to right.',
  'Mirror a1<-->a8': 'Reflect the board from top to bottom.',
  'Mirror a1<-->h8': 'Reflect the board in the diagonal a8-h1.',
  'Mirror a8<-->h1': 'Reflect the board in the diagonal a1-h8.',
  PolishType: 'All men change colour.',
};

export function twinChoices(problem: Problem, vocabulary: Vocabulary): TwinChoice[] {
  const further = conditionChoices().map(({ name, aliases = [], uses, ...choice }): TwinChoice => {
    const conditions = joinedConditions(problem.conditions, uses);
    const twin = (): Twin => ({ continued: false, changes: [{ type: 'condition', conditions }] });
    return { ...choice, name: `+ ${name}`, aliases, twin };
  });
  return [
    { name: 'By editing', definition: 'Change the men on the board, the stipulation or the conditions.' },
    ...Object.entries(TURNS).map(([name, definition]) => ({
      name,
      definition,
      twin: () => parseTypedTwin(name, problem, vocabulary),
    })),
    ...further,
  ];
}

/** The twin that a query is, such as `c1-c2` or `h=2`. Conditions are left to the list, which adds them to the others. */
export function twinTyped(query: string, problem: Problem, vocabulary: Vocabulary): TwinChoice[] {
  const twin = query.trim() && unlessRefused(() => parseTypedTwin(query, problem, vocabulary));
  if (!twin || twin.changes.every(({ type }) => type === 'condition')) return [];
  return [{ name: makeTwin(twin, vocabulary), definition: 'As you have typed it.', twin: () => twin }];
}
