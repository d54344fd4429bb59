import { useLayoutEffect, useRef } from 'preact/hooks';
import { lineShapeOf, makeNumber } from '../../notation/line-shape.js';
import { numbersOf, signOf, turnsInLine } from '../../notation/write-line.js';
import { makeLongMove } from '../../notation/write-move.js';
import { grouped } from '../../problem/wording.js';
import { settingName } from '../../report/text.js';
import { exactCount } from '../../verdict/judge.js';
import { unassumed } from '../../verdict/overall.js';
import { intend } from '../state/intend.js';
import { type Listing, listings } from '../state/listing.js';
import { review } from '../state/review.js';
import type { Row } from '../state/rows.js';
import { isStale, lastResult, result } from '../state/test.js';
import { edit, problem } from '../state/workbench.js';
import { Button } from './controls.js';
import { Badge } from './Verdict.js';

/** Each move of a row's line with its number. The one at `first` always has a number. */
export function labelsOf({ setting, line, mark = '' }: Row, first: number): string[] {
  const [shape, moves] = [lineShapeOf(setting), line.map(({ move }) => move)];
  const numbers = numbersOf(shape, moves);
  if (first < line.length) numbers[first] = makeNumber(shape, turnsInLine(shape, moves)[first]);
  return line.map(
    (step, index) => numbers[index] + makeLongMove(step.move) + signOf(step) + (index === line.length - 1 ? mark : ''),
  );
}

function accept(row: Row): void {
  const now = result.value;
  if (now?.verdict) edit((before) => intend(before, now.searches, row));
}

function Line({ row }: { row: Row }) {
  const item = useRef<HTMLLIElement>(null);
  const isShown = review.value?.row === row;
  useLayoutEffect(() => {
    if (isShown && !matchMedia('(pointer: coarse)').matches) item.current?.scrollIntoView({ block: 'nearest' });
  }, [isShown]);
  const moves = labelsOf(row, row.first).map((label, index) => (
    <button
      key={index}
      type="button"
      class={index === row.leavesAt ? 'move departure' : 'move'}
      aria-current={isShown && review.value?.played === index + 1}
      onClick={() => {
        review.value = { row, played: index + 1 };
        document.querySelector('.board')?.scrollIntoView({ block: 'nearest', behavior: 'smooth' });
      }}
    >
      {label}
    </button>
  ));
  return (
    <li ref={item} class="line" data-tone={row.tone} style={{ '--depth': Math.min(row.depth, 6) }}>
      {row.tag && <span class="tag">{row.tag}</span>}
      <div class="moves">
        {moves.slice(row.first)}
        {row.note && <span class="hint">{row.note}</span>}
        {row.message && <p>{row.message}</p>}
      </div>
      {row.offer && (
        <Button
          icon="star"
          removes
          look={`quiet ${row.offer}`}
          label={row.offer === 'take' ? 'Take as intended' : 'Drop from the intention'}
          onClick={() => accept(row)}
        />
      )}
    </li>
  );
}

function List({ list }: { list: Listing }) {
  if (list.rows.length === 0) return null;
  return (
    <>
      {list.title && <h3>{list.title}</h3>}
      <ul class="lines">
        {list.rows.map((row, index) => (
          <Line key={index} row={row} />
        ))}
      </ul>
      {list.hasMore && <Button onClick={() => list.showMore()}>Show more</Button>}
    </>
  );
}

const Remarks = ({ remarks }: { remarks: readonly string[] }) =>
  remarks.map((remark) => (
    <p key={remark} class="hint">
      {remark}
    </p>
  ));

export function Play() {
  const verdict = lastResult.value?.verdict;
  if (!verdict) return null;
  const remarks = unassumed([...new Set([...(problem.value?.remarks ?? []), ...verdict.remarks])], verdict.assumptions);
  return (
    <section class={isStale.value ? 'card stale' : 'card'} aria-label="Play" inert={isStale.value}>
      {listings.value.map(({ setting, verdict: own, lists }, index, all) => (
        <div key={index} class="stack">
          {all.length > 1 && (
            <p class="row">
              <Badge status={own.status} />
              <span class="setting-name">{settingName(setting) || 'diagram'}</span>
              <span class="hint">{own.summary}</span>
            </p>
          )}
          {lists.map((list, place) => (
            <List key={place} list={list} />
          ))}
          <Remarks
            remarks={[
              ...(own.unlisted > 0 ? [`And ${grouped(exactCount(own, 'unlisted'))} more.`] : []),
              ...unassumed(own.remarks, verdict.assumptions),
            ]}
          />
        </div>
      ))}
      {remarks.length > 0 && (
        <div class="stack">
          <Remarks remarks={remarks} />
        </div>
      )}
    </section>
  );
}
