import { useState } from 'preact/hooks';
import { counted } from '../../problem/wording.js';
import { type Closed, closedWork, deleteForGood, reopen } from '../state/collections.js';
import { kindOf, nameOf } from '../state/sheet.js';
import { Button, Dialog } from './controls.js';

const PAGE = 5;

function titleOf({ sheets, cause }: Closed): string {
  const [first] = sheets;
  if (sheets.length > 1 || cause === 'collection') return `${first.collection}: ${counted(sheets.length, 'problem')}`;
  return `${nameOf(first)} ${kindOf(first)}`.trim();
}

function Item({ work }: { work: Closed }) {
  const [isAsking, setAsking] = useState(false);
  const title = titleOf(work);
  const time = new Date(work.at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <li class="row">
      <span class="grow">
        {title}
        <span class="hint">{work.cause === 'overwritten' ? `Changed in two tabs, ${time}` : time}</span>
      </span>
      <Button label={`Reopen ${title}`} onClick={() => reopen(work)}>
        Reopen
      </Button>
      <Button icon="clear" label={`Delete ${title} for good`} onClick={() => setAsking(true)} />
      {isAsking && (
        <Dialog title="Delete for good?" onClose={() => setAsking(false)}>
          <p>{title} will be gone from this browser, with your edits. Files that you saved are not touched.</p>
          <Button look="primary" onClick={() => deleteForGood(work)}>
            Delete for good
          </Button>
        </Dialog>
      )}
    </li>
  );
}

export function ClosedWork() {
  const [limit, setLimit] = useState(PAGE);
  if (closedWork.value.length === 0) return null;
  return (
    <section class="closed stack" aria-label="Closed">
      <h2>Closed</h2>
      <ul>
        {closedWork.value.slice(0, limit).map((work) => (
          <Item key={work.sheets[0].id} work={work} />
        ))}
      </ul>
      {closedWork.value.length > limit && <Button onClick={() => setLimit(3 * limit)}>Show more</Button>}
    </section>
  );
}
