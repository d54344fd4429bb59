import { useState } from 'preact/hooks';
import { makeTwin } from '../../formats/popeye/phrases.js';
import type { Vocabulary } from '../../formats/popeye/vocabulary.js';
import { parseTypedTwin } from '../../formats/text/twins.js';
import type { Problem, Twin } from '../../problem/problem.js';
import { makeStipulation } from '../../problem/stipulation.js';
import { twinLetter } from '../../problem/twins.js';
import { conditionChoices } from '../state/condition-choices.js';
import { withTwin } from '../state/edits.js';
import type { Searchable } from '../state/search.js';
import { choosePart, edit } from '../state/workbench.js';
import { Button, Check, Field } from './controls.js';
import { Picker, type PickerItem } from './Picker.js';

const TURNS: readonly (readonly [text: string, definition: string])[] = [
  ['Rotate 90', 'Turn the board a quarter circle anticlockwise.'],
  ['Rotate 180', 'Turn the board half a circle.'],
  ['Rotate 270', 'Turn the board a quarter circle clockwise.'],
  ['Mirror a1<-->h1', 'Reflect the board from left to right.'],
  ['Mirror a1<-->a8', 'Reflect the board from top to bottom.'],
  ['Mirror a1<-->h8', 'Reflect the board in the diagonal a8-h1.'],
  ['Mirror a8<-->h1', 'Reflect the board in the diagonal a1-h8.'],
  ['PolishType', 'All men change colour.'],
];

function kindsOf(problem: Problem, vocabulary: Vocabulary): PickerItem[] {
  const part = problem.twins.length + 1;
  const typed: Searchable[] = [
    {
      name: `Stipulation ${makeStipulation(problem.stipulation)}`,
      definition: 'Another stipulation: add it, then type over it.',
    },
    ...TURNS.map(([name, definition]) => ({ name, definition })),
    ...conditionChoices().map(({ name, ...choice }) => ({ ...choice, name: `Condition ${name}` })),
  ];
  return [
    { name: 'On the board', definition: 'Move, add or remove men, or shift them all.', pick: () => choosePart(part) },
    ...typed.map((kind) => ({
      ...kind,
      pick: () => edit((before) => withTwin(before, part, parseTypedTwin(kind.name, before, vocabulary))),
    })),
  ];
}

export function Twins({ problem, vocabulary }: { problem: Problem; vocabulary: Vocabulary }) {
  const [picking, setPicking] = useState(false);
  const { twins, zeroposition } = problem;
  return (
    <div class="stack">
      <div class="row">
        <h2 class="grow">Twins</h2>
        <Button label="Add a twin" onClick={() => setPicking(true)}>
          Add…
        </Button>
      </div>
      {twins.map((twin, index) => {
        const letter = twinLetter(zeroposition ? index : index + 1);
        const set = (to: Twin, field?: string) => edit((before) => withTwin(before, index + 1, to), field);
        return (
          <div key={index} class="row top">
            <b class="letter">{letter})</b>
            <Field
              label={`Twin ${letter}`}
              bare
              value={makeTwin(twin, vocabulary)}
              onText={(text) => set(parseTypedTwin(text, problem, vocabulary), `twin ${index}`)}
            />
            <Button
              icon="close"
              removes
              label={`Remove twin ${letter}`}
              onClick={() => {
                choosePart(0);
                set({ ...twin, changes: [] });
              }}
            />
          </div>
        );
      })}
      {twins.length > 0 && (
        <Check
          label="Zeroposition"
          checked={zeroposition}
          onCheck={(on) => edit((before) => ({ ...before, zeroposition: on }))}
        />
      )}
      {picking && <Picker title="Twins" choices={kindsOf(problem, vocabulary)} onClose={() => setPicking(false)} />}
    </div>
  );
}
