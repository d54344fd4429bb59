import { useState } from 'preact/hooks';
import { makeStipulation } from '../../problem/stipulation.js';
import { counted } from '../../problem/wording.js';
import { durationText } from '../../report/progress.js';
import { settingName } from '../../report/text.js';
import { headlineOf, unreadText } from '../../report/verdict.js';
import type { SearchProgress } from '../../run/schedule.js';
import { exactCount } from '../../verdict/judge.js';
import type { Verification } from '../../verdict/verify.js';
import { withUnreadAsComment } from '../edits/credit.js';
import { mistyped } from '../state/notice.js';
import { listsAll } from '../state/rows.js';
import type { BriefVerdict } from '../state/survey.js';
import { lastResult, progress, result, running, secondsRun, soFar, type TestResult, test } from '../state/test.js';
import { desk, edit, problem } from '../state/workbench.js';
import { Button } from './controls.js';
import { Mend } from './dialogs.js';
import { Icon } from './Icon.js';

const toneOf = (status: BriefVerdict['status']) => (status === 'refused' ? 'undecided' : status);

export function Badge({ status }: Pick<BriefVerdict, 'status'>) {
  return (
    <span class="badge" data-tone={toneOf(status)}>
      <Icon name={status} />
    </span>
  );
}

interface Words {
  readonly status: BriefVerdict['status'];
  readonly headline: string;
  readonly detail: string;
}

function wordsOn(last: TestResult): Words {
  if (!last.verdict) return { status: 'refused', headline: 'Cannot be tested', detail: last.refusal };
  const { status, summary, complete, asRecorded, cPlus, flawCount, settings } = last.verdict;
  const solutions = settings.reduce((sum, setting) => sum + exactCount(setting, 'solutions'), 0n);
  const time = last.seconds >= 1 && durationText(last.seconds);
  // The summaries of several twins are too long for a headline.
  const isBrief = status !== 'undecided' && !summary.includes(';');
  const details = [
    !isBrief && summary,
    // For a moment after an edit the last verdict stays up, and is of another problem.
    cPlus && last === result.value && 'C+',
    status !== 'undecided' && solutions > 0 && (complete ? '' : 'at least ') + counted(solutions, 'solution'),
    flawCount > 0 && counted(flawCount, 'flaw'),
    asRecorded && 'as the file records',
    status !== 'undecided' && (complete ? 'searched in full' : 'search stopped early'),
    time,
  ];
  return {
    status,
    headline: isBrief ? summary : status,
    detail: details.filter(Boolean).join(' · '),
  };
}

/** `b) h#5`: the twin and the length that are being searched. */
function searchedText({ setting, round }: SearchProgress): string {
  const { stipulation } = setting;
  const shortBy = round?.shortBy ?? 0;
  const length =
    shortBy === 'setPlay' ? 'set play' : makeStipulation({ ...stipulation, moves: stipulation.moves - shortBy });
  return `${settingName(setting)} ${length}`.trim();
}

function wordsOnProgress(seconds: number): Words {
  const { round, secondsLeft, solutions = 0 } = progress.value ?? {};
  const found = soFar.value?.verdict;
  const details = [
    round && `${Math.floor(100 * round.share)}%`,
    seconds >= 1 && durationText(seconds),
    secondsLeft && seconds >= 2 && `about ${durationText(secondsLeft)} left`,
    solutions > 0 && `${counted(solutions, 'solution')} so far`,
    found?.status === 'unsound' && found.summary,
  ];
  const headline = progress.value ? `Testing ${searchedText(progress.value)}…` : 'Testing…';
  return { status: 'testing', headline, detail: details.filter(Boolean).join(' · ') };
}

function Sequel({ verdict: { settings }, searches, all }: Verification & { all: boolean }) {
  if (settings.some(({ stopped }) => stopped === 'cancelled')) return <Button onClick={() => test(all)}>Go on</Button>;
  const hasMore = settings.some(
    (own, index) => own.stopped === 'settled' || (own.unlisted > 0 && !listsAll(searches[index].setting, own)),
  );
  return hasMore && !all ? <Button onClick={() => test(true)}>Find all</Button> : null;
}

/** The lines that stand in the way of a verdict, and what it rests on. The entry's own lines need no search. */
function Grounds({ verdict }: Partial<Pick<Verification, 'verdict'>>) {
  const lines = (problem.value?.unread ?? []).map(unreadText);
  const { unread = [], assumptions = [] } = verdict ? headlineOf(verdict) : {};
  const others = [...(lines.length > 0 ? [] : unread), ...assumptions];
  if (lines.length + others.length === 0) return null;
  return (
    <ul class="grounds">
      {lines.map((line, index) => (
        <li key={index} class="row">
          <p class="grow">{line}</p>
          <Button onClick={() => edit((before) => withUnreadAsComment(before, index))}>Take as comment</Button>
        </li>
      ))}
      {others.map((sentence) => (
        <li key={sentence}>
          <p>{sentence}</p>
        </li>
      ))}
    </ul>
  );
}

function Mending() {
  const [isOpen, setOpen] = useState(false);
  const sheet = desk.current.value;
  if (!sheet?.errors || !sheet.original) return null;
  return (
    <>
      <Button onClick={() => setOpen(true)}>Edit the text</Button>
      {isOpen && <Mend sheet={sheet} text={sheet.original.text} onClose={() => setOpen(false)} />}
    </>
  );
}

function wordsOnRefusal(): Words | undefined {
  const errors = desk.current.value?.errors ?? mistyped.value.map(({ text }) => text);
  return errors.length > 0 ? { status: 'refused', headline: 'Cannot be read', detail: errors.join('\n') } : undefined;
}

export function Verdict() {
  const [seconds, refusal] = [secondsRun.value, wordsOnRefusal()];
  const ended = refusal || seconds !== undefined ? undefined : lastResult.value;
  const isTesting = !refusal && !ended;
  const { status, headline, detail } = refusal ?? (ended ? wordsOn(ended) : wordsOnProgress(seconds ?? 0));
  return (
    <div class="verdict" role="status" data-tone={toneOf(status)} aria-busy={running.value !== undefined}>
      <div class="row">
        <Badge status={status} />
        <div class="grow">
          <strong class={/^\w+\)/.test(headline) ? 'lettered' : undefined}>{headline}</strong>
          <p>{detail}</p>
          {isTesting && <progress aria-label="Share of this length done" value={progress.value?.round?.share ?? 0} />}
        </div>
        {isTesting && <Button onClick={() => running.value?.abort()}>Stop</Button>}
        <Mending />
        {ended?.verdict && <Sequel {...ended} />}
      </div>
      <Grounds verdict={ended?.verdict} />
    </div>
  );
}
