import { useState } from 'preact/hooks';
import { builtIn } from '../../catalogue.js';
import { parseConditions } from '../../formats/popeye/parse.js';
import { makeCondition } from '../../formats/popeye/phrases.js';
import type { Vocabulary } from '../../formats/popeye/vocabulary.js';
import { InputError } from '../../problem/error.js';
import type { ConditionUse } from '../../problem/problem.js';
import { conditionChoices } from '../state/condition-choices.js';
import { withConditions } from '../state/edits.js';
import { edit } from '../state/workbench.js';
import { Button, Field, Menu } from './controls.js';
import { Picker, type PickerItem } from './Picker.js';

function choicesBeside(conditions: readonly ConditionUse[]): PickerItem[] {
  const isInForce = ({ name, parameters }: ConditionUse) =>
    conditions.some((use) => use.name === name && parameters.every((word) => use.parameters.includes(word)));
  return conditionChoices()
    .filter(({ uses }) => !uses.every(isInForce))
    .map(({ uses, ...choice }) => ({ ...choice, pick: () => edit((problem) => withConditions(problem, uses)) }));
}

function Use({ use, index, vocabulary }: { use: ConditionUse; index: number; vocabulary: Vocabulary }) {
  const { definition = '', parameters = {} } = builtIn.conditions.find(({ name }) => name === use.name) ?? {};
  const variants = parameters.keywords?.filter((keyword) => !use.parameters.includes(keyword)) ?? [];
  const wanted = (['squares', 'pieces', 'numbers'] as const).filter((kind) => parameters[kind]);
  const replace = (by: readonly ConditionUse[], field?: string) =>
    edit((problem) => ({ ...problem, conditions: problem.conditions.toSpliced(index, 1, ...by) }), field);
  const onText = (text: string) => {
    const uses = parseConditions(text, vocabulary);
    if (uses.length !== 1) throw new InputError('give one condition here');
    replace(uses, `condition ${index}`);
  };
  return (
    <div class="stack use">
      <div class="row top">
        <Field label={`Condition ${index + 1}`} bare value={makeCondition(use, vocabulary)} onText={onText} />
        <Button icon="close" removes label={`Remove ${use.name}`} onClick={() => replace([])} />
      </div>
      <p class="hint" title={definition}>
        {definition.split(/(?<=\.) /)[0]}{' '}
        {wanted.length > 0 &&
          (variants.length === 0 || wanted.some((kind) => kind !== 'pieces')) &&
          `Type its ${wanted.join(' and ')} after the name.`}
      </p>
      {variants.length > 0 && (
        <Menu
          label="Variant"
          choices={variants}
          onChoose={(keyword) => replace([{ ...use, parameters: [...use.parameters, keyword] }])}
        />
      )}
    </div>
  );
}

export function Conditions({
  conditions,
  vocabulary,
}: {
  conditions: readonly ConditionUse[];
  vocabulary: Vocabulary;
}) {
  const [picking, setPicking] = useState(false);
  return (
    <div class="stack">
      <div class="row">
        <h2 class="grow">Conditions</h2>
        <Button label="Add a condition" onClick={() => setPicking(true)}>
          Add…
        </Button>
      </div>
      {conditions.map((use, index) => (
        <Use key={index} use={use} index={index} vocabulary={vocabulary} />
      ))}
      {picking && <Picker title="Conditions" choices={choicesBeside(conditions)} onClose={() => setPicking(false)} />}
    </div>
  );
}
