import { useState } from 'preact/hooks';
import { shifted, squareAt } from '../../board/square.js';
import { builtIn } from '../../catalogue.js';
import { COLOURS, type Man } from '../../problem/man.js';
import { isSameMan } from '../state/edits.js';
import { hunterTyped, type PieceChoice, pieceChoices } from '../state/piece-choices.js';
import { dropTool, place, tool } from '../state/tool.js';
import { change, diagram, fairyPieces, sparePieces } from '../state/workbench.js';
import { Figurine, manName } from './Board.js';
import { Button, Menu } from './controls.js';
import { follow } from './drag.js';
import { Picker, type PickerItem } from './Picker.js';

const ATTRIBUTES = [...new Set(['Royal', ...(builtIn.attributes ?? []).map(({ name }) => name).sort()])];
const CENTRE = squareAt(3, 3);
const SHIFTS = [
  ['left', -1, 0],
  ['down', 0, -1],
  ['up', 0, 1],
  ['right', 1, 0],
] as const;

function Spare({ man }: { man: Man }) {
  const held = tool.value?.type === 'place' && isSameMan(tool.value.man, man);
  return (
    <button
      type="button"
      class="spare"
      aria-label={manName(man)}
      title={`${manName(man)} (${man.piece})`}
      aria-pressed={held}
      onClick={() => {
        tool.value = held ? undefined : { type: 'place', man };
      }}
      onPointerDown={(event) => follow(event, { man }, (square) => square !== undefined && place(man, square))}
    >
      <Figurine man={man} />
    </button>
  );
}

/** The fairy men keep their columns as they come onto the board and leave it. */
export function Palette() {
  return (
    <div class="palette">
      {[...'KQRBSP', ...fairyPieces.value.toSorted()].map((piece) => (
        <div key={piece}>
          {COLOURS.map((colour) => (
            <Spare key={colour} man={{ colour, piece }} />
          ))}
        </div>
      ))}
    </div>
  );
}

const pickable = (choice: PieceChoice): PickerItem => ({
  ...choice,
  pick() {
    sparePieces.value = [...sparePieces.value, choice.symbol];
    tool.value = { type: 'place', man: { colour: 'white', piece: choice.symbol } };
  },
});

export function Tools() {
  const [picking, setPicking] = useState(false);
  const held = tool.value;
  const squares = diagram.value.men.map(({ square }) => square);
  return (
    <div class="row tools">
      <div class="row">
        <Button label="Add a fairy piece" onClick={() => setPicking(true)}>
          Fairy…
        </Button>
        {held?.type === 'attribute' ? (
          <Button pressed onClick={dropTool}>
            {held.name}: click a man
          </Button>
        ) : (
          <Menu
            label="Attribute"
            choices={ATTRIBUTES}
            onChoose={(name) => {
              tool.value = { type: 'attribute', name };
            }}
          />
        )}
      </div>
      <span class="grow" />
      <div>
        <Button
          icon="erase"
          label="Eraser"
          pressed={held?.type === 'erase'}
          onClick={() => {
            tool.value = held?.type === 'erase' ? undefined : { type: 'erase' };
          }}
        />
        {SHIFTS.map(([way, files, ranks]) => (
          <Button
            key={way}
            icon={way}
            label={`Shift ${way}`}
            onClick={() => change({ type: 'shift', from: CENTRE, to: shifted(CENTRE, files, ranks) })}
          />
        ))}
        <Button icon="mirror" label="Mirror" onClick={() => change({ type: 'mirror', mirror: 'a1<-->h1' })} />
        <Button icon="rotate" label="Rotate" onClick={() => change({ type: 'rotate', degrees: 90 })} />
        <Button
          icon="clear"
          label="Clear the board"
          disabled={squares.length === 0}
          onClick={() => change({ type: 'remove', squares })}
        />
      </div>
      {picking && (
        <Picker
          title="Fairy pieces"
          choices={pieceChoices().map(pickable)}
          typed={(query) => hunterTyped(query).map(pickable)}
          onClose={() => setPicking(false)}
        />
      )}
    </div>
  );
}
