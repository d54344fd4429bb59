import { conditionText, manText, twinLines } from '../diagram/caption.js';
import type { Problem } from '../problem/problem.js';
import { makeStipulation } from '../problem/stipulation.js';
import { composersOf } from './composers.js';

/** What is remembered of an entry, to know it again. */
export interface Registration {
  readonly number: number;
  readonly file: string;
  readonly composers: string;
  readonly problem: string;
}

type Unnumbered = Omit<Registration, 'number'>;

/** Begins with what a judge would sort by. Ledgers store it, so its form must stay. */
function problemText(problem: Problem): string {
  const { stipulation, conditions, men } = problem;
  const placed = men.toSorted((a, b) => a.square - b.square).map(manText);
  const parts = [makeStipulation(stipulation), conditions.map(conditionText), men.length, placed, twinLines(problem)];
  return parts.join(' | ');
}

const menIn = (problem: string): string => problem.split(' | ')[3];

/** From the surest sign that an entry is an old one to the weakest. */
const SIGNS: readonly { readonly of: (entry: Unnumbered) => readonly string[]; readonly onlyIfAlone?: boolean }[] = [
  { of: ({ problem, file, composers }) => [problem, file, composers] },
  // The file was renamed.
  { of: ({ problem, composers }) => [problem, composers] },
  // The name was mended.
  { of: ({ problem, file }) => [problem, file] },
  // Its stipulation, conditions or twins were corrected, or a later release reads them otherwise.
  { of: ({ problem, file, composers }) => [menIn(problem), file, composers], onlyIfAlone: true },
  // The problem was corrected. Of several from one file we could not tell which replaces which.
  { of: ({ file, composers }) => [file, composers], onlyIfAlone: true },
];

function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

/**
 * Numbers entries. Those in the register keep their numbers, and a withdrawn entry's number is never given again.
 * New ones follow in an order that depends on the problems alone, so that it tells the judge nothing.
 */
export function assignNumbers(
  entries: readonly { readonly file: string; readonly problem: Problem }[],
  register: readonly Registration[],
): { numbers: number[]; register: Registration[] } {
  const applicants = entries.map(({ file, problem }) => ({
    file,
    composers: composersOf(problem.credit).sort().join('; '),
    problem: problemText(problem),
  }));
  const numbers = new Map<Unnumbered, number>();
  const unclaimed = new Set(register);
  const waiting = () => applicants.filter((applicant) => !numbers.has(applicant));
  for (const { of, onlyIfAlone } of SIGNS) {
    const keyOf = (entry: Unnumbered) => JSON.stringify(of(entry));
    const known = groupBy(unclaimed, keyOf);
    for (const [key, claimants] of groupBy(waiting(), keyOf)) {
      const places = known.get(key) ?? [];
      if (onlyIfAlone && (claimants.length > 1 || places.length > 1)) continue;
      places.slice(0, claimants.length).forEach((place, index) => {
        numbers.set(claimants[index], place.number);
        unclaimed.delete(place);
      });
    }
  }
  let last = register.reduce((highest, { number }) => Math.max(highest, number), 0);
  const { compare } = new Intl.Collator('en', { numeric: true });
  for (const applicant of waiting().sort((a, b) => compare(a.problem, b.problem))) numbers.set(applicant, ++last);
  const present = applicants.map((applicant) => ({ number: numbers.get(applicant) as number, ...applicant }));
  return {
    numbers: present.map(({ number }) => number),
    register: [...present, ...unclaimed].sort((a, b) => a.number - b.number),
  };
}
