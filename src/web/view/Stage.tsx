import { conditionText, demands, pieceCount, twinLines } from '../../diagram/caption.js';
import { makeStipulation } from '../../problem/stipulation.js';
import { settingName } from '../../report/text.js';
import { partsOf } from '../edits/parts.js';
import { listedRows } from '../state/listing.js';
import { labelsOf } from '../state/notation.js';
import { endReview, review, step } from '../state/review.js';
import { choosePart, diagram, part, problem } from '../state/workbench.js';
import { Board } from './Board.js';
import { Button } from './controls.js';
import { Legend } from './Legend.js';
import { Palette, Tools } from './Palette.js';

/** Chooses whether the board edits the diagram or a twin. */
function Parts() {
  if (!problem.value) return null;
  const { zeroposition } = problem.value;
  const twins = twinLines(problem.value).slice(Number(zeroposition));
  const names = [zeroposition ? 'Zeroposition' : 'Diagram', ...twins, '+ Twin'];
  return (
    <div class="tabs parts">
      {names.map((name, index) => (
        <Button
          key={index}
          pressed={index === part.value}
          onClick={() => {
            endReview();
            choosePart(index);
          }}
        >
          {name}
        </Button>
      ))}
    </div>
  );
}

function Caption() {
  if (review.value) {
    const { row, played } = review.value;
    const label = played === 0 ? 'Before the first move' : labelsOf(row, played - 1)[played - 1];
    return (
      <div class="row caption">
        <span class="grow">{`${settingName(row.setting)} ${label}`}</span>
        <Button icon="previous" repeats label="Previous move" onClick={() => step(-1, listedRows())} />
        <Button icon="next" repeats label="Next move" onClick={() => step(1, listedRows())} />
        <Button label="Back to the diagram" onClick={endReview}>
          Back
        </Button>
      </div>
    );
  }
  if (!problem.value) return null;
  if (part.value > problem.value.twins.length) {
    return <p class="row caption hint">Change the men, the stipulation or the conditions to make the twin.</p>;
  }
  const { fault } = partsOf(problem.value)[part.value];
  if (fault) return <p class="row caption error">This twin cannot be made: {fault}. An edit keeps what you see.</p>;
  const { stipulation, conditions, men } = diagram.value;
  return (
    <div class="row caption">
      <span class="grow">
        <b>{makeStipulation(stipulation)}</b>
        {[...demands(problem.value), ...conditions.map(conditionText)].join(', ')}
      </span>
      <span class="hint">{pieceCount(men)}</span>
    </div>
  );
}

export function Stage() {
  return (
    <div class="stage stack" inert={!problem.value}>
      <Parts />
      <Board />
      <Caption />
      <Legend />
      <div class="men stack">
        <Palette />
        <Tools />
      </div>
    </div>
  );
}
