import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { add, closeCollection, closeProblem } from '../state/collections.js';
import { kindOf, nameOf, type Sheet } from '../state/sheet.js';
import { type BriefVerdict, briefVerdictOf } from '../state/survey.js';
import { desk, problem } from '../state/workbench.js';
import { ClosedWork } from './ClosedWork.js';
import { Button } from './controls.js';
import { Badge } from './Verdict.js';

const PAGE = 300;

const standingOn = ({ problem, errors }: Sheet): BriefVerdict =>
  problem ? briefVerdictOf(problem).value : { status: 'refused', summary: errors[0] };

function Item({ sheet, number, isShown }: { sheet: Sheet; number: number; isShown: boolean }) {
  const { status, summary } = standingOn(sheet);
  const item = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (isShown) item.current?.scrollIntoView({ block: 'nearest' });
  }, [isShown]);
  return (
    <li ref={item}>
      <button type="button" aria-current={isShown} onClick={() => desk.show(sheet.id)}>
        <Badge status={status} />
        <span class="grow">
          {number}. {nameOf(sheet)}
          <span class="hint">{[kindOf(sheet), summary].filter(Boolean).join(' · ')}</span>
        </span>
      </button>
    </li>
  );
}

function Tally() {
  const statuses = desk.collection.value.map((sheet) => standingOn(sheet).status.replace('testing', 'waiting'));
  const counts = ['sound', 'unsound', 'undecided', 'refused', 'waiting'].flatMap((status) => {
    const count = statuses.filter((one) => one === status).length;
    return count > 0 ? `${count} ${status}` : [];
  });
  return <p class="hint tally">{counts.join(', ')}</p>;
}

export function Collection() {
  const [wanted, setLimit] = useState(PAGE);
  const [sheets, current, shown] = [desk.collection.value, desk.current.value as Sheet, problem.value];
  const limit = Math.max(wanted, PAGE * Math.ceil((sheets.indexOf(current) + 1) / PAGE));
  return (
    <section class="card" aria-label="Collection">
      <div class="stack">
        <div class="row">
          <select
            aria-label="Open collections"
            value={current.collection}
            onChange={({ currentTarget: { value } }) =>
              desk.show(desk.sheets.value.find(({ collection }) => collection === value)?.id)
            }
          >
            {desk.collections.value.map((name) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </select>
          <Button icon="close" label="Close the collection" onClick={closeCollection} />
        </div>
        <Tally />
      </div>
      <ul class="choices sheets">
        {sheets.slice(0, limit).map((sheet, index) => (
          <Item key={sheet.id} sheet={sheet} number={index + 1} isShown={sheet === current} />
        ))}
        {sheets.length > limit && (
          <li>
            <Button onClick={() => setLimit(3 * limit)}>Show more</Button>
          </li>
        )}
      </ul>
      <div class="row">
        <Button disabled={!shown} onClick={() => shown && add([{ problem: shown }])}>
          Copy problem
        </Button>
        <Button onClick={() => closeProblem(current)}>Delete problem</Button>
      </div>
      <ClosedWork />
    </section>
  );
}
