import { useState } from 'preact/hooks';
import { counted } from '../../problem/wording.js';
import { durationText } from '../../report/progress.js';
import { settingName } from '../../report/text.js';
import { headlineOf, unreadText } from '../../report/verdict.js';
import { exactCount } from '../../verdict/judge.js';
import type { SettingVerdict } from '../../verdict/verdict.js';
import type { Verification } from '../../verdict/verify.js';
import { withUnreadAsComment } from '../state/edits.js';
import { mistyped } from '../state/notice.js';
import type { BriefVerdict } from '../state/survey.js';
import { lastResult, progress, result, running, secondsRun, type TestResult, test } from '../state/test.js';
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
  const details = [
    // For a moment after an edit the last verdict stays up, and is of another problem.
    cPlus && last === result.value && 'C+',
    status === 'undecided' ? summary : solutions > 0 && (complete ? '' : 'at least ') + counted(solutions, 'solution'),
    flawCount > 0 && counted(flawCount, 'flaw'),
    asRecorded && 'as the file records',
    status !== 'undecided' && (complete ? 'searched in full' : 'search stopped early'),
    time,
  ];
  return {
    status,
    headline: status === 'undecided' ? status : summary,
    detail: details.filter(Boolean).join(' · '),
  };
}

function wordsOnProgress(seconds: number): Words {
  const { setting, share = 0, secondsLeft, solutions = 0 } = progress.value ?? {};
  const name = setting ? settingName(setting) : '';
  const details = [
    share > 0 && `${Math.floor(100 * share)}%`,
    seconds >= 1 && durationText(seconds),
    secondsLeft && seconds >= 2 && `about ${durationText(secondsLeft)} left`,
    solutions > 0 && `${counted(solutions, 'solution')} so far`,
  ];
  return { status: 'testing', headline: `Testing${name && ` ${name}`}…`, detail: details.filter(Boolean).join(' · ') };
}

function Sequel({ settings }: { settings: readonly SettingVerdict[] }) {
  if (settings.some(({ stopped }) => stopped === 'cancelled')) return <Button onClick={() => test()}>Go on</Button>;
  const hasMore = settings.some(({ stopped, unlisted }) => stopped === 'settled' || unlisted > 0);
  return hasMore ? <Button onClick={() => test(true)}>Find all</Button> : null;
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
          <Button removes onClick={() => edit((before) => withUnreadAsComment(before, index))}>
            Take as comment
          </Button>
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
          {isTesting && <progress aria-label="Share of the search done" value={progress.value?.share ?? 0} />}
        </div>
        {isTesting && <Button onClick={() => running.value?.abort()}>Stop</Button>}
        <Mending />
        {ended?.verdict && <Sequel settings={ended.verdict.settings} />}
      </div>
      <Grounds verdict={ended?.verdict} />
    </div>
  );
}
