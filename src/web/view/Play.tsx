import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { grouped } from '../../problem/wording.js';
import { settingName } from '../../report/text.js';
import { exactCount } from '../../verdict/judge.js';
import { unassumed } from '../../verdict/overall.js';
import type { SettingVerdict } from '../../verdict/verdict.js';
import { intend } from '../state/intend.js';
import { type Listing, listings } from '../state/listing.js';
import { isCompact, labelsOf, movesText } from '../state/notation.js';
import { endReview, review } from '../state/review.js';
import { listsAll, type Row } from '../state/rows.js';
import { isCurrent, isStale, known, soFar } from '../state/test.js';
import { edit, problem } from '../state/workbench.js';
import { Button, Check } from './controls.js';
import { Badge } from './Verdict.js';

function accept(row: Row): void {
  const now = known.value;
  if (isCurrent.value && now?.verdict) edit((before) => intend(before, now.searches, row));
}

/** A row's moves, each followed by those that lead to the same play, with the row that the board is to show for it. */
function buttonsOf(row: Row) {
  const labels = labelsOf(row, row.first);
  return row.line.flatMap(({ others = [] }, index) => {
    if (index < row.first) return [];
    const besides = others.map((other) => {
      const line = row.line.with(index, other);
      return { shown: { ...row, line }, index, label: `/${movesText(row.setting, line.slice(0, index + 1))[index]}` };
    });
    return [{ shown: row, index, label: labels[index] }, ...besides];
  });
}

function Line({ row }: { row: Row }) {
  const item = useRef<HTMLLIElement>(null);
  const { row: inView, played = 0 } = review.value?.row.id === row.id ? review.value : {};
  useLayoutEffect(() => {
    item.current?.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' });
  }, [inView, played]);
  const moves = useMemo(() => buttonsOf(row), [row]).map(({ shown, index, label }, place) => (
    <button
      key={place}
      type="button"
      class={`move${index === row.leavesAt ? ' departure' : ''}${shown === row ? '' : ' other'}`}
      aria-current={played === index + 1 && inView?.line[index].move.code === shown.line[index].move.code}
      onClick={() => {
        review.value = { row: shown, played: index + 1 };
      }}
    >
      {label}
    </button>
  ));
  return (
    <li ref={item} class="line" data-tone={row.tone} style={{ '--depth': Math.min(row.depth, 6) }}>
      {row.tag && <span class="tag">{row.tag}</span>}
      <div class="moves">
        {moves}
        {row.note && <span class="hint">{row.note}</span>}
        {row.message && <p>{row.message}</p>}
      </div>
      {row.offer && (
        <Button
          icon="star"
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

const isOpen = ({ status, stopped }: SettingVerdict): boolean =>
  soFar.value !== undefined && status === 'undecided' && stopped === 'cancelled';

export function Play() {
  const verdict = known.value?.verdict;
  if (!verdict) return null;
  const remarks = unassumed([...new Set([...(problem.value?.remarks ?? []), ...verdict.remarks])], verdict.assumptions);
  return (
    <section class={isStale.value ? 'card stale' : 'card'} aria-label="Play" inert={isStale.value}>
      <div class="row heading">
        <h2 class="grow">{soFar.value ? 'Found so far' : 'Play'}</h2>
        <Check
          label="Compact"
          checked={isCompact.value}
          onCheck={(on) => {
            endReview();
            isCompact.value = on;
          }}
        />
      </div>
      {listings.value.map(({ setting, verdict: own, lists }, index, all) => (
        <div key={index} class="stack">
          {all.length > 1 && (
            <p class="row">
              <Badge status={isOpen(own) ? 'waiting' : own.status} />
              <span class="setting-name">{settingName(setting) || 'diagram'}</span>
              <span class="hint">{isOpen(own) ? '' : own.summary}</span>
            </p>
          )}
          {lists.map((list, place) => (
            <List key={place} list={list} />
          ))}
          <Remarks
            remarks={[
              ...(own.unlisted > 0 && !listsAll(setting, own)
                ? [`And ${grouped(exactCount(own, 'unlisted'))} more.`]
                : []),
              ...(soFar.value ? [] : unassumed(own.remarks, verdict.assumptions)),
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
