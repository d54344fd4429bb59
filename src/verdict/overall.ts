import type { Problem } from '../problem/problem.js';
import { counted } from '../problem/wording.js';
import { isInText } from './findings.js';
import { type IntendedPlay, quoted } from './intention.js';
import { isAsRecorded, recordedFaults } from './record.js';
import type { SettingVerdict, Verdict } from './verdict.js';

/** Sentences that go with a verdict. It rests on the assumptions, and not on the remarks. */
interface Notes {
  readonly remarks: readonly string[];
  readonly assumptions: readonly string[];
}

/** A setting's verdict, with the notes on its position. */
export interface Judged extends Notes {
  readonly verdict: SettingVerdict;
  readonly intended: IntendedPlay;
}

/** The remarks that are not among a verdict's assumptions, where those of one setting follow its name. */
export const unassumed = (remarks: readonly string[], assumptions: readonly string[]): string[] =>
  remarks.filter((remark) => !assumptions.some((assumption) => assumption.endsWith(remark)));

function nameOf({ letter, swapped }: SettingVerdict, { options }: Problem): string {
  return (letter ? `${letter}) ` : '') + (swapped && options.duplex ? 'duplex: ' : '');
}

/** What was searched may be another problem than the one that was sent, so nothing is held against it. */
function withheld(verdict: SettingVerdict): SettingVerdict {
  return { ...verdict, status: 'undecided', summary: 'not judged', faults: [], flaws: [], unlisted: 0, flawCount: 0 };
}

/** The verdict on a problem, from those on its settings and the notes on its solution. */
export function overallVerdict(problem: Problem, parts: readonly Judged[], notes: Notes): Verdict {
  const { unread = [], credit } = problem;
  const common = (kind: keyof Notes) =>
    parts[0][kind].filter((note) => parts.every((part) => part[kind].includes(note)));
  const own = (part: Judged, kind: keyof Notes) => part[kind].filter((note) => !common(kind).includes(note));
  const settings = parts.map((part) => ({
    ...(unread.length > 0 ? withheld(part.verdict) : part.verdict),
    remarks: [...own(part, 'remarks'), ...own(part, 'assumptions'), ...part.verdict.remarks],
  }));
  const status = (['unsound', 'undecided'] as const).find((worst) => settings.some(({ status }) => status === worst));
  const summaries = settings.flatMap((one) => (one.status === status ? nameOf(one, problem) + one.summary : []));
  const assumed = [...(problem.assumptions ?? []), ...common('assumptions'), ...notes.assumptions];
  const [recorded] = status ? [] : recordedFaults(credit);
  const isRecorded = (setting: SettingVerdict, index: number) =>
    setting.status !== 'undecided' && isAsRecorded(setting, parts[index].intended, credit);
  return {
    status: status ?? 'sound',
    asRecorded: status === 'unsound' && settings.every(isRecorded),
    complete: settings.every(({ stopped }) => !stopped),
    summary: unread.length > 0 ? `${counted(unread.length, 'line')} not read` : summaries.join('; ') || 'sound',
    cPlus: !status && settings.every(({ intention, flaws }) => intention !== 'none' && !flaws.some(isInText)),
    flawCount: settings.reduce((sum, { flawCount }) => sum + flawCount, 0),
    assumptions: [
      ...assumed,
      ...parts.flatMap((part) => own(part, 'assumptions').map((note) => nameOf(part.verdict, problem) + note)),
    ],
    unread,
    remarks: [
      ...common('remarks'),
      ...assumed,
      ...notes.remarks,
      ...(recorded ? [`It is recorded as ${quoted(recorded)}, but has no fault.`] : []),
    ],
    settings,
  };
}
