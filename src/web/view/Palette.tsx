import { shifted, squareAt } from '../../board/square.js';
import { COLOURS, type Man } from '../../problem/man.js';
import { isSameMan } from '../edits/men.js';
import {
  attributeChoices,
  attributeTyped,
  hunterTyped,
  type PieceChoice,
  pieceChoices,
} from '../state/piece-choices.js';
import { dropTool, place, tool } from '../state/tool.js';
import { change, diagram, fairyPieces, sparePieces } from '../state/workbench.js';
import { Figurine, manName } from './Board.js';
import { Button } from './controls.js';
import { follow } from './drag.js';
import { Picker } from './Picker.js';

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
      onPointerDown={(event) => {
        // A finger that moves over the palette scrolls it.
        if (event.pointerType !== 'touch')
          follow(event, { man }, (square) => square !== undefined && place(man, square));
      }}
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

function takeUp({ symbol }: PieceChoice): void {
  sparePieces.value = [...sparePieces.value, symbol];
  tool.value = { type: 'place', man: { colour: 'white', piece: symbol } };
}

export function Tools() {
  const held = tool.value;
  const squares = diagram.value.men.map(({ square }) => square);
  return (
    <div class="row tools">
      <div class="row">
        <Picker
          label="Add a fairy piece"
          title="Fairy pieces"
          choices={pieceChoices}
          typed={hunterTyped}
          onPick={takeUp}
        >
          Fairy…
        </Picker>
        {held?.type === 'attribute' ? (
          <Button pressed onClick={dropTool}>
            {held.name}: click a man
          </Button>
        ) : (
          <Picker
            label="Choose an attribute"
            title="Attributes"
            choices={attributeChoices}
            typed={attributeTyped}
            onPick={({ name }) => {
              tool.value = { type: 'attribute', name };
            }}
          >
            Attribute…
          </Picker>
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
            repeats
            label={`Shift ${way}`}
            onClick={() => change({ type: 'shift', from: CENTRE, to: shifted(CENTRE, files, ranks) })}
          />
        ))}
        <Button icon="mirror" label="Mirror" onClick={() => change({ type: 'mirror', mirror: 'a1<-->h1' })} />
        <Button icon="rotate" repeats label="Rotate" onClick={() => change({ type: 'rotate', degrees: 90 })} />
        <Button
          icon="clear"
          label="Clear the board"
          disabled={squares.length === 0}
          onClick={() => change({ type: 'remove', squares })}
        />
      </div>
    </div>
  );
}
