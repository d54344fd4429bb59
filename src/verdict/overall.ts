import type { Problem } from '../problem/problem.js';
import { counted } from '../problem/wording.js';
import { isInText } from './findings.js';
import { type IntentionReading, inQuotes } from './intention.js';
import { recordedFaults } from './record.js';
import type { SettingVerdict, Verdict } from './verdict.js';

/** Sentences that go with a verdict. It rests on the assumptions, and not on the remarks. */
interface Notes {
  readonly remarks: readonly string[];
  readonly assumptions: readonly string[];
}

/** A setting's verdict, with the notes on its position. */
export interface Judged extends Notes {
  readonly verdict: SettingVerdict;
}

/** The remarks that are not among a verdict's assumptions, where those of one setting follow its name. */
export const unassumed = (remarks: readonly string[], assumptions: readonly string[]): string[] =>
  remarks.filter((remark) => !assumptions.some((assumption) => assumption.endsWith(remark)));

function nameOf({ letter, swapped }: SettingVerdict, { options }: Problem): string {
  return (letter ? `${letter}) ` : '') + (swapped && options.duplex ? 'duplex: ' : '');
}

/** What was searched may be another problem than the one that was sent, so nothing is held against it. */
function withheld(verdict: SettingVerdict): SettingVerdict {
  return {
    ...verdict,
    status: 'undecided',
    summary: 'not judged',
    faults: [],
    flaws: [],
    unlisted: 0,
    flawCount: 0,
    asRecorded: false,
  };
}

/** The verdict on a problem, from those on its settings and the notes on its solution. */
export function overallVerdict(problem: Problem, parts: readonly Judged[], notes: IntentionReading): Verdict {
  // A reader may have seen for itself that the solution has a part for a twin which the problem lacks.
  const unread = problem.unread?.length ? problem.unread : notes.unread;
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
  const unchecked = settings.reduce((sum, setting) => sum + setting.unchecked, 0);
  if (unchecked > 0)
    assumed.push(
      `${counted(unchecked, 'claim')} in the solution could not be checked in time (--all has no limit of its own).`,
    );
  const cPlus =
    !status &&
    unchecked === 0 &&
    settings.every(({ intention, flaws }) => intention !== 'none' && !flaws.some(isInText));
  if (notes.namesLine && !cPlus)
    assumed.push('A line that stands inside a sentence is taken as comment, and not as intended play.');
  const [recorded] = status ? [] : recordedFaults(problem.credit);
  return {
    status: status ?? 'sound',
    asRecorded: status === 'unsound' && settings.every((setting) => setting.status === 'sound' || setting.asRecorded),
    complete: settings.every(({ stopped }) => !stopped),
    summary: unread.length > 0 ? `${counted(unread.length, 'line')} not read` : summaries.join('; ') || 'sound',
    cPlus,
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
      ...(recorded ? [`It is recorded as ${inQuotes(recorded)}, but has no fault.`] : []),
    ],
    settings,
  };
}
