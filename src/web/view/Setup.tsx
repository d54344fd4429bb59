import { builtIn } from '../../catalogue.js';
import { makeSource, parseSource } from '../../formats/credit.js';
import { parseMen, parseOptions } from '../../formats/popeye/parse.js';
import { makeMen, makeOptions } from '../../formats/popeye/phrases.js';
import { type Vocabulary, vocabularyOf } from '../../formats/popeye/vocabulary.js';
import type { Credit, Options, Problem } from '../../problem/problem.js';
import { isPosition, makeStipulation } from '../../problem/stipulation.js';
import { startOf } from '../../rules/start.js';
import { parseSolutionCount } from '../../verdict/count.js';
import { itemsOf } from '../edits/credit.js';
import { withSolution } from '../edits/solution.js';
import { withPart } from '../edits/twins.js';
import { firstMoves, setFirstMoves } from '../state/first-moves.js';
import { attempt } from '../state/notice.js';
import { optionChoices } from '../state/option-choices.js';
import { parseTypedStipulation, stipulationChoices, stipulationTyped } from '../state/stipulation-choices.js';
import { changeRules, diagram, edit, part, partName } from '../state/workbench.js';
import { Conditions } from './Conditions.js';
import { Button, Check, Field } from './controls.js';
import { Picker } from './Picker.js';
import { Twins } from './Twins.js';

const setStipulation = (text: string, field?: string) =>
  changeRules({ stipulation: parseTypedStipulation(text) }, field);
const setCredit = (changed: Credit, field: string) =>
  edit((problem) => ({ ...problem, credit: { ...problem.credit, ...changed } }), field);
const setOptions = (options: Options, field?: string) => edit((problem) => ({ ...problem, options }), field);

function setCount(text: string): void {
  const count = text.trim() || undefined;
  if (count) parseSolutionCount(count);
  edit((problem) => ({ ...problem, intention: { ...problem.intention, count } }), 'count');
}

/** A proof game's diagram is soonest made from the position in which it starts. */
function setUpStart(): void {
  const { men } = startOf(diagram.value, builtIn);
  edit((problem) => withPart(problem, part.value, { ...diagram.value, men }));
}

function Demand({ problem: { intention, options } }: { problem: Problem }) {
  const { stipulation } = diagram.value;
  const check = (label: string, name: keyof Options, value: true | number = true) => (
    <Check
      label={label}
      checked={Boolean(options[name])}
      onCheck={(on) => setOptions({ ...options, [name]: on ? value : undefined })}
    />
  );
  return (
    <div class="stack">
      <div class="row">
        <h2 class="grow">
          Stipulation <span class="part">{partName.value}</span>
        </h2>
        <Picker
          label="Choose a stipulation"
          title="Stipulations"
          choices={stipulationChoices}
          typed={stipulationTyped}
          onPick={({ name }) => setStipulation(name)}
        >
          Choose…
        </Picker>
      </div>
      <div class="row top">
        <Field
          label="Stipulation"
          bare
          value={makeStipulation(stipulation)}
          onText={(text) => setStipulation(text, 'stipulation')}
        />
        <Field
          label="Number of solutions"
          bare
          placeholder="No. of solutions"
          value={intention.count ?? ''}
          onText={setCount}
        />
      </div>
      <div class="row checks">
        {check('Set play', 'setPlay')}
        {check('Tries', 'refutations', 1)}
        {check('Duplex', 'duplex')}
      </div>
      {isPosition(stipulation.goal) && (
        <Button onClick={() => attempt(setUpStart)}>
          Put {stipulation.goal.name === 'diagram' ? 'the game array' : 'position A'} on the board
        </Button>
      )}
    </div>
  );
}

/** The board holds position B, so position A is typed, or changes places with it. */
function PositionA({ problem: { start }, vocabulary }: { problem: Problem; vocabulary: Vocabulary }) {
  const setMen = (text: string) => {
    const men = text.trim() ? parseMen(text, vocabulary) : [];
    edit((problem) => ({ ...problem, start: { ...problem.start, men } }), 'start');
  };
  const exchange = () =>
    edit((problem) => ({ ...problem, men: problem.start?.men ?? [], start: { ...problem.start, men: problem.men } }));
  return (
    <div class="stack">
      <div class="row">
        <h2 class="grow">Position A</h2>
        <Button label="Exchange the men of position A with those on the board" onClick={exchange}>
          Exchange with board
        </Button>
      </div>
      <Field
        label="Position A"
        bare
        rows={2}
        placeholder="White Ka1 Pb2 Black Kh8"
        value={makeMen(start?.men ?? [], vocabulary).join(' ')}
        onText={setMen}
      />
    </div>
  );
}

function OptionList({ problem: { options, men }, vocabulary }: { problem: Problem; vocabulary: Vocabulary }) {
  const onText = (text: string) =>
    setOptions({ rightsGiven: options.rightsGiven, ...(text.trim() && parseOptions(text, vocabulary)) }, 'options');
  return (
    <div class="stack">
      <div class="row">
        <h2 class="grow">Options</h2>
        <Picker
          label="Add an option"
          title="Options"
          choices={optionChoices}
          onPick={({ name }) => setOptions(parseOptions(name, vocabulary, options))}
        >
          Add…
        </Picker>
      </div>
      <Field
        label="Options, in Popeye's words"
        bare
        placeholder="In Popeye's words"
        value={makeOptions(options, men, vocabulary).join(' ')}
        onText={onText}
      />
    </div>
  );
}

export function Setup({ problem }: { problem: Problem }) {
  const { credit, intention, ownPieces } = problem;
  const vocabulary = vocabularyOf('english', builtIn, ownPieces);
  const list = (label: string, name: 'authors' | 'comments' | 'keywords', separator: string) => (
    <Field
      label={label}
      rows={separator === '\n' ? 2 : undefined}
      value={credit[name]?.join(separator) ?? ''}
      onText={(text) => setCredit({ [name]: itemsOf(text, separator[0], credit[name]) }, name)}
    />
  );
  const line = (label: string, name: 'title' | 'award') => (
    <Field
      label={label}
      value={credit[name] ?? ''}
      onText={(text) => setCredit({ [name]: text.trim() || undefined }, name)}
    />
  );
  return (
    <div class="card">
      <Demand key={`demand ${part.value}`} problem={problem} />
      {diagram.value.stipulation.goal.name === 'positionB' && <PositionA problem={problem} vocabulary={vocabulary} />}
      <Conditions key={`conditions ${part.value}`} vocabulary={vocabulary} />
      <Twins problem={problem} vocabulary={vocabulary} />
      <div class="stack">
        <h2>Intended solution</h2>
        <Field
          label="Intended solution"
          bare
          rows={3}
          placeholder="Type it, or star a line of the play."
          value={intention.solution ?? ''}
          onText={(text) => edit((before) => withSolution(before, text), 'solution')}
        />
      </div>
      <div class="stack">
        <Field
          label="Search only after these first moves"
          placeholder="Such as 1.Kh4 Rc5"
          value={firstMoves.value}
          onText={setFirstMoves}
        />
      </div>
      <div class="stack">{list('Composers', 'authors', '; ')}</div>
      <OptionList problem={problem} vocabulary={vocabulary} />
      <details>
        <summary>Title, source and comments</summary>
        <div class="stack">
          {line('Title', 'title')}
          <Field
            label="Source"
            value={makeSource(credit.source ?? {})}
            onText={(text) => setCredit({ source: text.trim() ? parseSource(text.trim()) : undefined }, 'source')}
          />
          {line('Award', 'award')}
          {list('Keywords', 'keywords', '; ')}
          {list('Comments', 'comments', '\n')}
        </div>
      </details>
    </div>
  );
}
