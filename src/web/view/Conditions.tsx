import { makeCondition } from '../../formats/popeye/phrases.js';
import type { Vocabulary } from '../../formats/popeye/vocabulary.js';
import { parseAnyConditions } from '../../formats/text/conditions.js';
import { InputError } from '../../problem/error.js';
import type { ConditionUse } from '../../problem/problem.js';
import { joinedConditions } from '../edits/edits.js';
import { conditionChoices, conditionNamed, conditionsTyped, explanationOf } from '../state/condition-choices.js';
import { variantsOf } from '../state/variants.js';
import { changeRules, diagram, partName } from '../state/workbench.js';
import { Button, Field } from './controls.js';
import { Picker } from './Picker.js';

function Use({ use, index, vocabulary }: { use: ConditionUse; index: number; vocabulary: Vocabulary }) {
  const condition = conditionNamed(use);
  const { definition, parameters = {} } = condition ?? {};
  const variants = (condition ? variantsOf(condition) : []).filter(({ name }) => !use.parameters.includes(name));
  const wanted = (['squares', 'pieces', 'numbers'] as const).filter((kind) => parameters[kind]);
  const replace = (by: readonly ConditionUse[], field?: string) =>
    changeRules({ conditions: diagram.value.conditions.toSpliced(index, 1, ...by) }, field);
  const onText = (text: string) => {
    const uses = parseAnyConditions(text, vocabulary);
    if (uses.length !== 1) throw new InputError('give one condition here, and others with Add…');
    replace(uses, `condition ${index}`);
  };
  return (
    <div class="stack use">
      <div class="row top">
        <Field label={`Condition ${index + 1}`} bare value={makeCondition(use, vocabulary)} onText={onText} />
        <Button icon="close" label={`Remove ${use.name}`} onClick={() => replace([])} />
      </div>
      <p class="hint" title={definition}>
        {explanationOf(use)}{' '}
        {wanted.length > 0 &&
          (variants.length === 0 || wanted.some((kind) => kind !== 'pieces')) &&
          `Type its ${wanted.join(' and ')} after the name.`}
      </p>
      {variants.length > 0 && (
        <Picker
          label={`Add a variant of ${use.name}`}
          title={`Variants of ${use.name}`}
          choices={() => variants}
          onPick={({ name }) => replace([{ ...use, parameters: [...use.parameters, name] }])}
        >
          Variant…
        </Picker>
      )}
    </div>
  );
}

export function Conditions({ vocabulary }: { vocabulary: Vocabulary }) {
  const { conditions } = diagram.value;
  const isInForce = ({ name, parameters }: ConditionUse) =>
    conditions.some((use) => use.name === name && parameters.every((word) => use.parameters.includes(word)));
  return (
    <div class="stack">
      <div class="row">
        <h2 class="grow">
          Conditions <span class="part">{partName.value}</span>
        </h2>
        <Picker
          label="Add a condition"
          title="Conditions"
          choices={() => conditionChoices().filter(({ uses }) => !uses.every(isInForce))}
          typed={conditionsTyped}
          onPick={({ uses }) => changeRules({ conditions: joinedConditions(conditions, uses) })}
        >
          Add…
        </Picker>
      </div>
      {conditions.map((use, index) => (
        <Use key={`${index} of ${conditions.length}`} use={use} index={index} vocabulary={vocabulary} />
      ))}
    </div>
  );
}
