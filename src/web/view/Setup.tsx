import { useState } from 'preact/hooks';
import { builtIn } from '../../catalogue.js';
import { makeSource, parseSource } from '../../formats/credit.js';
import { parseMen, parseOptions } from '../../formats/popeye/parse.js';
import { makeMen, makeOptions } from '../../formats/popeye/phrases.js';
import { type Vocabulary, vocabularyOf } from '../../formats/popeye/vocabulary.js';
import type { Credit, Intention, Options, Problem } from '../../problem/problem.js';
import { makeStipulation, parseStipulation } from '../../problem/stipulation.js';
import { parseSolutionCount } from '../../verdict/count.js';
import { itemsOf } from '../state/edits.js';
import { edit } from '../state/workbench.js';
import { Conditions } from './Conditions.js';
import { Button, Check, Field } from './controls.js';
import { Picker } from './Picker.js';
import { Twins } from './Twins.js';

const STIPULATIONS = {
  '#2': 'Direct mate: White forces mate against any defence.',
  'h#2': 'Helpmate: Black starts, and helps White to mate.',
  'h#2.5': 'Helpmate in which White starts.',
  's#2': 'Selfmate: White forces Black to mate.',
  'r#2': 'Reflexmate: a selfmate in which either side must mate if it can.',
  'hs#3': 'Help-selfmate: both sides help, until White forces Black to mate on the last move.',
  '=2': 'Direct stalemate: White forces stalemate.',
  'h=2': 'Helpstalemate: Black starts, and helps White to stalemate.',
  'ser-h#5': 'Series helpmate: Black moves in a row, then White mates in one.',
  'ser-h=5': 'Series helpstalemate: Black moves in a row, then White stalemates in one.',
  'ser-#5': 'Series mate: White moves in a row, and mates on the last move.',
  'ser-s#5': 'Series selfmate: White moves in a row, then Black is forced to mate.',
  'dia6.5': 'Proof game: both sides play from the game array to the diagram.',
  'a=>b3': 'From position A to the diagram: Black starts, and both sides help.',
};

function setStipulation(text: string): void {
  const stipulation = parseStipulation(text);
  edit((problem) => ({ ...problem, stipulation }), 'stipulation');
}

const KINDS = Object.entries(STIPULATIONS).map(([name, definition]) => ({
  name,
  definition,
  pick: () => setStipulation(name),
}));

const setIntention = (changed: Intention, field: string) =>
  edit((problem) => ({ ...problem, intention: { ...problem.intention, ...changed } }), field);
const setCredit = (changed: Credit, field: string) =>
  edit((problem) => ({ ...problem, credit: { ...problem.credit, ...changed } }), field);
const setOptions = (options: Options, field?: string) => edit((problem) => ({ ...problem, options }), field);

function setCount(text: string): void {
  const count = text.trim() || undefined;
  if (count) parseSolutionCount(count);
  setIntention({ count }, 'count');
}

function Demand({ problem: { stipulation, intention, options } }: { problem: Problem }) {
  const [picking, setPicking] = useState(false);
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
        <h2 class="grow">Stipulation</h2>
        <Button label="Choose a stipulation" onClick={() => setPicking(true)}>
          Choose…
        </Button>
      </div>
      <div class="row top">
        <Field label="Stipulation" bare value={makeStipulation(stipulation)} onText={setStipulation} />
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
      {picking && <Picker title="Stipulations" choices={KINDS} onClose={() => setPicking(false)} />}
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

export function Setup({ problem }: { problem: Problem }) {
  const { credit, intention, options, men, ownPieces } = problem;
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
      <Demand problem={problem} />
      {problem.stipulation.goal.name === 'positionB' && <PositionA problem={problem} vocabulary={vocabulary} />}
      <Conditions conditions={problem.conditions} vocabulary={vocabulary} />
      <Twins problem={problem} vocabulary={vocabulary} />
      <div class="stack">
        <h2>Intended solution</h2>
        <Field
          label="Intended solution"
          bare
          rows={3}
          placeholder="Type it, or star a line of the play."
          value={intention.solution ?? ''}
          onText={(solution) =>
            setIntention({ solution: solution || undefined, solutionLocation: undefined }, 'solution')
          }
        />
      </div>
      <div class="stack">{list('Composers', 'authors', '; ')}</div>
      <details>
        <summary>Source and options</summary>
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
          <Field
            label="Options, in Popeye's words"
            placeholder="NoCastling e1"
            value={makeOptions(options, men, vocabulary).join(' ')}
            onText={(text) =>
              setOptions(
                { rightsGiven: options.rightsGiven, ...(text.trim() && parseOptions(text, vocabulary)) },
                'options',
              )
            }
          />
        </div>
      </details>
    </div>
  );
}
