import { InputError } from '../problem/error.js';
import type { Entry, Problem, Setting } from '../problem/problem.js';
import { settingsOf } from '../problem/twins.js';
import type { Result } from '../report/outcome.js';
import { judgePosition } from '../retro/legality.js';
import type { Catalogue } from '../rules/rule.js';
import { inOrder } from '../run/batch.js';
import type { Verification } from '../verdict/verify.js';
import { composersOf } from './composers.js';
import { compareSolutions, DuplicateFinder, type Match, type SettingView, viewsOf } from './duplicates.js';
import { breachesOf, type History } from './eligibility.js';
import { differences } from './likeness.js';
import { assignNumbers, type Registration } from './numbering.js';
import type { TourneyRules } from './rules.js';
import type { CheckedEntry, Duplicate, RefusedEntry, Tourney } from './tourney.js';

type Several<Item> = Iterable<Item> | AsyncIterable<Item>;

export interface Submission {
  /** By this and its problem an entry is known again at the next run. */
  readonly file: string;
  readonly entry: Entry;
}

export interface TourneyOptions {
  readonly catalogue: Catalogue;
  readonly verify: (problem: Problem, options: { readonly all?: boolean }) => Promise<Verification>;
  /** How many problems to verify at once. */
  readonly width?: () => number;
  readonly rules?: TourneyRules;
  /** Problems to search for duplicates. It is gone through once, and only those found are kept. */
  readonly collection?: Several<Entry>;
  /** From the last run. */
  readonly register?: readonly Registration[];
}

type Verified = Result & { readonly file: string };
type NumberedEntry = Verified & { readonly number: number };

const settingsIn = ({ searches }: Verification): Setting[] => searches.map(({ setting }) => setting);

async function orInputError<Value>(work: () => Value | Promise<Value>): Promise<Value | InputError> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

async function verifyAll(submissions: Several<Submission>, { verify, width = () => 1 }: TourneyOptions) {
  const verified: Verified[] = [];
  const refused: RefusedEntry[] = [];
  const outcomes = inOrder(submissions, width, async ({ file, entry }): Promise<Verified | RefusedEntry> => {
    if (entry.errors) return { file, ...entry };
    const { problem } = entry;
    const found = await orInputError(() => verify(problem, {}));
    return found instanceof InputError
      ? { file, errors: [found], credit: problem.credit }
      : { file, problem, ...found };
  });
  for await (const outcome of outcomes) {
    if ('errors' in outcome) refused.push(outcome);
    else verified.push(outcome);
  }
  return { verified, refused };
}

async function searchCollection(collection: Several<Entry>, finder: DuplicateFinder<Problem>) {
  const count = { searched: 0, refused: 0 };
  for await (const { problem } of collection) {
    const isShown = problem && !(await orInputError(() => finder.show(problem, settingsOf(problem))));
    count[isShown ? 'searched' : 'refused']++;
  }
  return count;
}

function duplicateOf(match: Match<unknown>, entry: Verification, problem: Problem, other?: Verification): Duplicate {
  const { ours, theirs } = match;
  const playIn = ({ setting }: SettingView, verification?: Verification) =>
    verification?.searches.find((search) => search.setting.letter === setting.letter)?.play;
  return {
    problem,
    letters: [ours.setting.letter, theirs.setting.letter],
    differences: differences(ours.form, theirs.form),
    solutions: compareSolutions(match, playIn(ours, entry), playIn(theirs, other)),
  };
}

/** For each entry, the other entries and the problems of the collection that it resembles. */
async function findDuplicates(entries: readonly NumberedEntry[], options: TourneyOptions) {
  const views = entries.map((entry) => viewsOf(settingsIn(entry)));
  const [rivals, forerunners] = [
    new DuplicateFinder<NumberedEntry>(views.flat()),
    new DuplicateFinder<Problem>(views.flat()),
  ];
  for (const entry of entries) rivals.show(entry, settingsIn(entry));
  const collection = options.collection && (await searchCollection(options.collection, forerunners));
  const found = views.map((own) => forerunners.matches(own));
  const solved = new Map<Problem, Verification>();
  const solving = inOrder(
    new Set(found.flat().map(({ owner }) => owner)),
    options.width ?? (() => 1),
    async (problem) => {
      const verification = await orInputError(() => options.verify(problem, {}));
      return { problem, verification };
    },
  );
  for await (const { problem, verification } of solving) {
    if (!(verification instanceof InputError)) solved.set(problem, verification);
  }
  const duplicates = entries.map((entry, index) => [
    ...rivals
      .matches(views[index], entry)
      .map((match) => ({ number: match.owner.number, ...duplicateOf(match, entry, match.owner.problem, match.owner) })),
    ...found[index].map((match) => duplicateOf(match, entry, match.owner, solved.get(match.owner))),
  ]);
  return { duplicates, collection };
}

function historyOf(settings: readonly Setting[], catalogue: Catalogue): History {
  const judged = settings.map((setting) => judgePosition(setting, catalogue));
  const all = (kind: keyof History) => [...new Set(judged.flatMap((one) => one[kind]))];
  return { illegal: all('illegal'), promoted: all('promoted'), obtrusive: all('obtrusive') };
}

/** A joint entry counts for each of its composers. Which entries to withdraw is theirs to say, so all are marked. */
function quotaBreaches(entries: readonly Result[], limit = Infinity): string[][] {
  const composers = entries.map(({ problem }) => composersOf(problem.credit));
  const counts = new Map<string, number>();
  for (const composer of composers.flat()) counts.set(composer, (counts.get(composer) ?? 0) + 1);
  return composers.map((own) =>
    own.some((composer) => (counts.get(composer) ?? 0) > limit)
      ? [`its composer has too many entries (the limit is ${limit})`]
      : [],
  );
}

/** Verifies a tourney's entries, numbers them, holds them against its rules, and looks for duplicates. */
export async function checkTourney(submissions: Several<Submission>, options: TourneyOptions): Promise<Tourney> {
  const { catalogue, rules = {} } = options;
  const { verified, refused } = await verifyAll(submissions, options);
  const { numbers, register } = assignNumbers(verified, options.register ?? []);
  const numbered = verified
    .map((entry, index) => ({ ...entry, number: numbers[index] }))
    .sort((a, b) => a.number - b.number);
  const { duplicates, collection } = await findDuplicates(numbered, options);
  const overQuota = quotaBreaches(numbered, rules.entriesPerComposer);
  const entries = numbered.map((entry, index): CheckedEntry => {
    const settings = settingsIn(entry);
    const history = historyOf(settings, catalogue);
    const ownBreaches = breachesOf(entry.problem, settings, history, rules);
    const breaches = [...ownBreaches, ...overQuota[index]];
    return { ...entry, history, breaches, ownBreaches, duplicates: duplicates[index] };
  });
  return { rules, catalogue, entries, refused, collection, register };
}
