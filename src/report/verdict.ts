import type { UnreadLine } from '../problem/problem.js';
import { turnsOf } from '../problem/turns.js';
import { counted } from '../problem/wording.js';
import { isInText } from '../verdict/findings.js';
import { inQuotes } from '../verdict/intention.js';
import { exactCount } from '../verdict/judge.js';
import { unassumed } from '../verdict/overall.js';
import type { Finding, SettingVerdict, Status, Verdict } from '../verdict/verdict.js';
import type { Verification } from '../verdict/verify.js';
import { type Paint, type Style, unpainted } from './paint.js';
import { locationText, printable, settingName } from './text.js';

const MARKS: Record<Status, [mark: string, style: Style]> = {
  sound: ['✓', 'good'],
  unsound: ['✗', 'bad'],
  undecided: ['?', 'doubtful'],
};

const MAX_QUOTED = 200;

function findingLine({ message, location }: Finding, mark: string, paint: Paint): string {
  return `  ${mark} ${printable(message)}${location ? paint(printable(`  ${locationText(location)}`), 'dim') : ''}`;
}

export const remarkLines = (remarks: readonly string[], paint: Paint): string[] =>
  remarks.map((remark) => paint(`  · ${printable(remark)}`, 'dim'));

/** Of one setting. Its assumptions stand under the verdict. */
export function findingLines(setting: SettingVerdict, { assumptions }: Verdict, paint: Paint): string[] {
  const { faults, flaws, unlisted } = setting;
  const remarks = unassumed(setting.remarks, assumptions);
  return [
    ...faults.map((fault) => findingLine(fault, paint('✗', 'bad'), paint)),
    ...flaws.map((flaw) => findingLine(flaw, paint('!', 'doubtful'), paint)),
    ...remarkLines(
      [...(unlisted > 0 ? [`and ${exactCount(setting, 'unlisted')} more (--all lists them)`] : []), ...remarks],
      paint,
    ),
  ];
}

/** What every form of a verdict says, as plain text. */
export interface Headline {
  /** `sound (C+), 2 flaws`, `unsound: b) cooked`, `undecided: 3 solutions, intention unknown`. */
  readonly text: string;
  /** A sentence for each line of the entry that was not read. Only these quote the entry. */
  readonly unread: readonly string[];
  readonly assumptions: readonly string[];
}

function wordsOf({ status, summary, cPlus, asRecorded, complete, flawCount }: Verdict): [main: string, rest: string] {
  const rest = [
    cPlus ? ' (C+)' : '',
    asRecorded ? ', as the file records' : '',
    complete || summary.includes('incomplete') ? '' : ' (search incomplete)',
    flawCount > 0 ? `, ${counted(flawCount, 'flaw')}` : '',
  ];
  return [status === 'sound' ? summary : `${status}: ${summary}`, rest.join('')];
}

export const unreadText = ({ text, location }: UnreadLine): string =>
  `Not read${location ? ` (line ${location.line})` : ''}: ${inQuotes(text.trim(), MAX_QUOTED)}`;

export function headlineOf(verdict: Verdict): Headline {
  return { text: wordsOf(verdict).join(''), unread: verdict.unread.map(unreadText), assumptions: verdict.assumptions };
}

/** The headline's text after its mark: `✓ sound (C+)`. */
export function verdictText(verdict: Verdict, paint: Paint): string {
  const [mark, style] = MARKS[verdict.status];
  const [main, rest] = wordsOf(verdict);
  return paint(`${mark} ${printable(main)}`, verdict.asRecorded ? 'bold' : style) + rest;
}

/** What goes under `verdictText`: the lines that were not read, and the assumptions. */
export function groundLines(verdict: Verdict, paint: Paint): string[] {
  const { unread, assumptions } = headlineOf(verdict);
  return [
    ...unread.map((line) => `  ${paint('?', 'doubtful')} ${printable(line)}`),
    ...remarkLines(assumptions, paint),
  ];
}

/** The verdict, what it rests on, and a line for each fault and for each flaw that denies it C+. */
export function* verdictLines({ verdict, searches }: Verification, paint: Paint): Generator<string> {
  yield verdictText(verdict, paint);
  yield* groundLines(verdict, paint);
  for (const [index, { faults, flaws }] of verdict.settings.entries()) {
    const marked = (sign: string) => `${sign} ${settingName(searches[index].setting)}`.trimEnd();
    for (const fault of faults) yield findingLine(fault, marked(paint('✗', 'bad')), paint);
    for (const flaw of flaws.filter(isInText)) yield findingLine(flaw, marked(paint('!', 'doubtful')), paint);
  }
}

/** For a front end that never sends the author's intention: what was found, and no verdict. */
export function* foundLines({ verdict, searches }: Verification): Generator<string> {
  for (const [index, judged] of verdict.settings.entries()) {
    const { solutions, stopped, faults } = judged;
    const { setting, play } = searches[index];
    const { goal, moves } = setting.stipulation;
    // Front ends ask `~1` for the legal moves.
    if (play.postKey || (goal.name === 'any' && moves === 1)) continue;
    const count = counted(exactCount(judged, 'solutions'), turnsOf(setting).isCooperative ? 'solution' : 'key');
    const notes = [
      solutions === 0 ? 'no solution' : count,
      faults.some(({ kind }) => kind === 'shortSolution') && 'with a short solution',
      stopped && 'search incomplete',
    ];
    yield `${settingName(setting)} found: ${notes.filter(Boolean).join(', ')}`.trim();
  }
  yield* groundLines(verdict, unpainted);
}
