import { makeTwin } from '../../formats/popeye/phrases.js';
import type { Vocabulary } from '../../formats/popeye/vocabulary.js';
import { parseTypedTwin } from '../../formats/text/twins.js';
import type { Problem, Twin } from '../../problem/problem.js';
import { letterOf, type PartIndex, partsOf } from '../edits/parts.js';
import { withoutTwin, withTwin, withTwinRaised, withZeroposition } from '../edits/twins.js';
import { twinChoices, twinTyped } from '../state/twin-choices.js';
import { choosePart, edit, part as shownPart } from '../state/workbench.js';
import { Button, Check, Field } from './controls.js';
import { Picker } from './Picker.js';

interface Props {
  problem: Problem;
  vocabulary: Vocabulary;
}

function TwinRow({ problem, vocabulary, part, fault }: Props & { part: PartIndex; fault?: string }) {
  const letter = letterOf(problem, part);
  const onText = (text: string) => {
    const twin: Twin = text.trim() ? parseTypedTwin(text, problem, vocabulary) : { continued: false, changes: [] };
    edit((before) => withTwin(before, part, twin), `twin ${part}`);
  };
  // The board stays with the part that it shows.
  const raise = () => {
    const shown = shownPart.value;
    edit((before) => withTwinRaised(before, part));
    if (shown === part || shown === part - 1) choosePart(2 * part - 1 - shown);
  };
  const remove = () => {
    const shown = shownPart.value;
    edit((before) => withoutTwin(before, part));
    if (shown >= part) choosePart(shown === part ? 0 : shown - 1);
  };
  return (
    <div class="twin">
      <div class="row top">
        <b class="letter">{letter})</b>
        <Field
          label={`Twin ${letter}`}
          bare
          placeholder="No change"
          value={makeTwin(problem.twins[part - 1], vocabulary)}
          onText={onText}
        />
        {part > 1 && <Button icon="up" label={`Move twin ${letter} up`} onClick={raise} />}
        <Button icon="close" label={`Remove twin ${letter}`} onClick={remove} />
      </div>
      {fault && <p class="error">{fault}</p>}
    </div>
  );
}

export function Twins({ problem, vocabulary }: Props) {
  const [, ...twins] = partsOf(problem);
  const next = twins.length + 1;
  return (
    <div class="stack">
      <div class="row">
        <h2 class="grow">Twins</h2>
        <Picker
          label="Add a twin"
          title="Twins"
          choices={() => twinChoices(problem, vocabulary)}
          typed={(query) => twinTyped(query, problem, vocabulary)}
          onPick={({ twin }) => {
            if (twin) edit((before) => withTwin(before, next, twin()));
            choosePart(next);
          }}
        >
          Add…
        </Picker>
      </div>
      {twins.map(({ fault }, index) => (
        <TwinRow key={`${index} of ${twins.length}`} {...{ problem, vocabulary, fault }} part={index + 1} />
      ))}
      {twins.length > 0 && (
        <Check
          label="Zeroposition"
          checked={problem.zeroposition}
          onCheck={(on) => edit((before) => withZeroposition(before, on))}
        />
      )}
    </div>
  );
}
