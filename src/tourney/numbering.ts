import { conditionText, manText, twinLines } from '../diagram/caption.js';
import { groupBy } from '../problem/group-by.js';
import type { Problem } from '../problem/problem.js';
import { makeStipulation } from '../problem/stipulation.js';
import { composersOf } from './composers.js';

/** What is remembered of an entry, to know it again. */
export interface Identity {
  readonly file: string;
  readonly composers: string;
  readonly problem: string;
}

export interface Registration extends Identity {
  readonly number: number;
  /** The problem that it has corrected. */
  readonly was?: string;
  /** It has turned out to be a correction of the entry with this number. */
  readonly now?: number;
}

/** Begins with what a judge would sort by. Ledgers store it, so its form must stay. */
export function problemText(problem: Problem): string {
  const { stipulation, conditions, men } = problem;
  const placed = men.toSorted((a, b) => a.square - b.square).map(manText);
  const parts = [makeStipulation(stipulation), conditions.map(conditionText), men.length, placed, twinLines(problem)];
  return parts.join(' | ');
}

/** Takes a `problemText` apart. */
export function partsOf(problem: string) {
  const [stipulation, conditions, , men = '', twins] = problem.split(' | ');
  return { stipulation, conditions, men: men.split(',').filter(Boolean), twins };
}

export const identityOf = (file: string, problem: Problem): Identity => ({
  file,
  composers: composersOf(problem.credit).sort().join('; '),
  problem: problemText(problem),
});

/** From the surest sign that an entry is an old one to the weakest. */
const SIGNS: readonly { readonly of: (entry: Identity) => readonly unknown[]; readonly isWeak?: boolean }[] = [
  { of: ({ problem, file, composers }) => [problem, file, composers] },
  // The file was renamed.
  { of: ({ problem, composers }) => [problem, composers] },
  // The name was mended.
  { of: ({ problem, file }) => [problem, file] },
  // Its stipulation, conditions or twins were corrected, or a later release reads them otherwise.
  { of: ({ problem, file, composers }) => [partsOf(problem).men, file, composers], isWeak: true },
  // The problem was corrected. Of several from one file we could not tell which replaces which.
  { of: ({ file, composers }) => [file, composers], isWeak: true },
];

/** The rows by which entries are known from earlier runs. A version that was `replaced` is known only unchanged. */
export function recognise(
  entries: readonly Identity[],
  register: readonly Registration[],
  replaced: readonly Registration[],
): Map<Identity, Registration> {
  const found = new Map<Identity, Registration>();
  const unclaimed = new Set([...replaced, ...register.filter(({ now }) => now === undefined)]);
  for (const { of, isWeak } of SIGNS) {
    if (isWeak) for (const row of replaced) unclaimed.delete(row);
    const keyOf = (entry: Identity) => JSON.stringify(of(entry));
    const known = groupBy(unclaimed, keyOf);
    const waiting = entries.filter((entry) => !found.has(entry));
    for (const [key, claimants] of groupBy(waiting, keyOf)) {
      const rows = known.get(key) ?? [];
      if (isWeak && (claimants.length > 1 || rows.length > 1)) continue;
      rows.slice(0, claimants.length).forEach((row, index) => {
        found.set(claimants[index], row);
        unclaimed.delete(row);
      });
    }
  }
  return found;
}

/** Orders new entries by their problems alone, so that their numbers tell the judge nothing. */
export function inOrderOfNumbers<Item>(items: readonly Item[], identityOf: (item: Item) => Identity): Item[] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  return items.toSorted((a, b) => compare(identityOf(a).problem, identityOf(b).problem));
}
