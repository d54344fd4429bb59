import { blocksText, solutionBlocks } from '../award/solution.js';
import { composersText, makeSource } from '../formats/credit.js';
import { counted } from '../problem/wording.js';
import { unpainted } from '../report/paint.js';
import { locationText } from '../report/text.js';
import { headlineOf, verdictText } from '../report/verdict.js';
import type { Catalogue } from '../rules/condition.js';
import { VERSION } from '../version.js';
import type { Agreement } from './duplicates.js';
import type { CheckedEntry, Duplicate, SetAside, Tourney } from './tourney.js';

export const PROGRAM = `fairymate ${VERSION}`;

const AGREEMENTS: Record<Agreement, string> = {
  same: 'the same solutions',
  shared: 'some solutions in common',
  different: 'other solutions',
  unknown: 'solutions not compared, as a search is incomplete',
};

const STANDINGS = ['sound', 'tested elsewhere', 'unsound', 'undecided'] as const;

/** Another program's test counts where fairymate leaves the verdict open. */
export const standingOf = ({ verdict: { status }, testedBy }: CheckedEntry): (typeof STANDINGS)[number] =>
  testedBy && status === 'undecided' ? 'tested elsewhere' : status;

/** `✓ sound (C+)`. It quotes nothing of the entry. */
export const verdictOf = (entry: CheckedEntry): string =>
  standingOf(entry) === 'tested elsewhere'
    ? `✓ tested by ${entry.testedBy} (${entry.lackingRules.length > 0 ? '' : 'fairymate: '}${entry.verdict.summary})`
    : verdictText({ ...entry.verdict, asRecorded: false }, unpainted);

/** What the verdict rests on. Only `withQuotes` are the lines shown that were not read, as they may name somebody. */
export function groundsOf({ verdict }: CheckedEntry, withQuotes: boolean): string[] {
  const { unread, assumptions } = headlineOf(verdict);
  return [...(withQuotes ? unread : []), ...assumptions];
}

/** Whether every search was complete, and if not, which were not. */
export function searchText({ entries }: Tourney): string {
  const stopped = entries.filter(({ verdict }) => !verdict.complete);
  if (stopped.length === 0) return 'complete for every entry';
  const clause = (standing: string, cause: string) => {
    const numbers = stopped.filter((entry) => standingOf(entry) === standing).map(({ number }) => number);
    return numbers.length > 0 && `incomplete for no. ${numbers.join(', ')}${cause}`;
  };
  return [
    clause('undecided', ''),
    clause('unsound', ' (stopped when already proved unsound)'),
    clause('tested elsewhere', ' (tested by another program)'),
    stopped.length < entries.length && 'complete for the rest',
  ]
    .filter(Boolean)
    .join('; ');
}

/** `12 entries: 9 sound, 3 unsound; 1 not eligible`. */
export function summaryText({ entries, refused }: Tourney): string {
  const having = (test: (entry: CheckedEntry) => boolean) => entries.filter(test).length;
  const listed = (counts: [number, string][]) =>
    counts.flatMap(([count, label]) => (count > 0 ? `${count} ${label}` : [])).join(', ');
  const verdicts = listed([
    ...STANDINGS.map((standing): [number, string] => [having((entry) => standingOf(entry) === standing), standing]),
    [refused.length, 'refused'],
  ]);
  const others = listed([
    [having(({ breaches }) => breaches.length > 0), 'not eligible'],
    [having(({ duplicates }) => duplicates.length > 0), 'with duplicates'],
    [having(({ isLeftOut }) => isLeftOut), 'left out of the packet'],
  ]);
  const total = entries.length + refused.length;
  return `${total} ${total === 1 ? 'entry' : 'entries'}: ${[verdicts, others].filter(Boolean).join('; ')}`;
}

export function collectionText({ collection }: Tourney): string {
  if (!collection) return 'sought among the entries only';
  const unread = collection.refused > 0 ? `; ${collection.refused} more could not be read, and were not compared` : '';
  return `sought among the entries and in a collection of ${counted(collection.searched, 'problem')}${unread}`;
}

/** Where a problem of the collection is found, and whose it is. */
function referenceOf({ problem: { credit, location } }: Duplicate): string {
  return [composersText(credit), makeSource(credit.source ?? {}), location && locationText(location)]
    .filter(Boolean)
    .join(', ');
}

/** `b) is like no. 4 (mirrored), with the same solutions`. Only `withCredit` does it name anybody. */
export function duplicateText(duplicate: Duplicate, withCredit: boolean): string {
  const { number, letters, differences, solutions } = duplicate;
  const inCollection = `a problem in the collection${withCredit ? ` [${referenceOf(duplicate)}]` : ''}`;
  const other = (letters[1] ? `${letters[1]}) of ` : '') + (number ? `no. ${number}` : inCollection);
  const likeness = differences.length > 0 ? `like ${other} (${differences.join(', ')})` : `identical to ${other}`;
  return `${letters[0] ? `${letters[0]}) is ` : ''}${likeness}: ${AGREEMENTS[solutions]}`;
}

/** The ledger, the report and each packet ask for it. */
const solutionTexts = new WeakMap<CheckedEntry, string>();

/** Written anew from the moves, so that none of the author's words is in it. */
export function solutionText(entry: CheckedEntry, catalogue: Catalogue): string {
  const text =
    solutionTexts.get(entry) ?? blocksText(solutionBlocks(entry, { catalogue, cut: '… (cut: what follows fails)' }));
  solutionTexts.set(entry, text);
  return text;
}

/** `replaced by its correction, no. 3`. */
export function setAsideText({ reason, number }: SetAside): string {
  if (reason === 'replaced') return `replaced by its correction${number ? `, no. ${number}` : ''}`;
  return number ? `${reason}, no. ${number}` : reason;
}
