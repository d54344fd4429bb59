import { composersText, makeSource } from '../formats/credit.js';
import { makeSolution } from '../notation/write-solution.js';
import { type Branch, countExactly, countLines, type Play } from '../problem/play.js';
import { turnsOf } from '../problem/turns.js';
import { counted } from '../problem/wording.js';
import { unpainted } from '../report/paint.js';
import { locationText, settingName } from '../report/text.js';
import { headlineOf, verdictText } from '../report/verdict.js';
import type { Catalogue } from '../rules/rule.js';
import type { SettingSearch } from '../verdict/verify.js';
import { VERSION } from '../version.js';
import type { Agreement } from './duplicates.js';
import type { CheckedEntry, Duplicate, Tourney } from './tourney.js';

export const PROGRAM = `fairymate ${VERSION}`;

/** The most lines of the program's own play that are printed as a solution. */
const MAX_LINES = { cooperative: 12, battle: 200 };

const AGREEMENTS: Record<Agreement, string> = {
  same: 'the same solutions',
  shared: 'some solutions in common',
  different: 'other solutions',
  unknown: 'solutions not compared, as a search is incomplete',
};

/** `✓ sound (C+)`. It quotes nothing of the entry. */
export const verdictOf = ({ verdict }: CheckedEntry): string =>
  verdictText({ ...verdict, asRecorded: false }, unpainted);

/** What the verdict rests on. Only `withQuotes` are the lines shown that were not read, as they may name somebody. */
export function groundsOf({ verdict }: CheckedEntry, withQuotes: boolean): string[] {
  const { unread, assumptions } = headlineOf(verdict);
  return [...(withQuotes ? unread : []), ...assumptions];
}

/** Whether every search was complete, and if not, which were not. */
export function searchText({ entries }: Tourney): string {
  const stopped = entries.filter(({ verdict }) => !verdict.complete);
  if (stopped.length === 0) return 'complete for every entry';
  const numbers = (isSettled: boolean) =>
    stopped
      .filter(({ verdict }) => (verdict.status === 'unsound') === isSettled)
      .map(({ number }) => number)
      .join(', ');
  return [
    numbers(false) && `incomplete for no. ${numbers(false)}`,
    numbers(true) && `incomplete for no. ${numbers(true)} (stopped when already proved unsound)`,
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
    ...['sound', 'unsound', 'undecided'].map((status): [number, string] => [
      having(({ verdict }) => verdict.status === status),
      status,
    ]),
    [refused.length, 'refused'],
  ]);
  const others = listed([
    [having(({ breaches }) => breaches.length > 0), 'not eligible'],
    [having(({ duplicates }) => duplicates.length > 0), 'with duplicates'],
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

/** The author's play, with the variations that were found if he gives only a key; else what was found. */
function shownPlay({ setting, play, intended }: SettingSearch): Play | undefined {
  const cooperative = turnsOf(setting).isCooperative;
  const isBrief = (branches: readonly Branch[]) =>
    countLines(branches) <= MAX_LINES[cooperative ? 'cooperative' : 'battle'];
  const withPlay = (key: Branch) => {
    const found = play.solutions.find(({ move }) => move.code === key.move.code);
    return found && key.next.length === 0 && !key.threats?.length && isBrief([found]) ? found : key;
  };
  if (intended.solutions.length > 0)
    return cooperative ? intended : { ...intended, solutions: intended.solutions.map(withPlay) };
  if (isBrief(play.solutions)) return play;
  const keys = play.solutions.map(({ move, goal }) => ({ move, goal, next: [] }));
  return cooperative ? undefined : { solutions: keys, tries: [], setPlay: [] };
}

/** Written anew from the moves, so that none of the author's words is in it. */
export function solutionText({ searches }: CheckedEntry, catalogue: Catalogue): string {
  const texts = searches.map((search) => {
    const play = shownPlay(search);
    const text = play
      ? makeSolution(play, search.setting, { catalogue })
      : `${counted(search.play.total ?? countExactly(search.play.solutions), 'line')} found`;
    return `${settingName(search.setting)} ${text}`.trim();
  });
  return texts.join('\n');
}
