import { InputError, orInputError } from '../problem/error.js';
import type { Entry, Problem, Setting } from '../problem/problem.js';
import { settingsOf } from '../problem/twins.js';
import type { Result } from '../report/outcome.js';
import { inOrder } from '../run/batch.js';
import type { Verification } from '../verdict/verify.js';
import { compareSolutions, DuplicateFinder, type Match, type SettingView, viewsOf } from './duplicates.js';
import { differences } from './likeness.js';
import type { Duplicate } from './tourney.js';

export type Several<Item> = Iterable<Item> | AsyncIterable<Item>;

export interface DuplicateOptions {
  readonly verify: (problem: Problem, options: { readonly all?: boolean }) => Promise<Verification>;
  /** How many problems to verify at once. */
  readonly width?: () => number;
  /** Problems to search for duplicates. It is gone through once, and only those found are kept. */
  readonly collection?: Several<Entry>;
}

type NumberedEntry = Result & { readonly number: number; readonly settings: readonly Setting[] };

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
export async function findDuplicates(entries: readonly NumberedEntry[], options: DuplicateOptions) {
  const views = entries.map((entry) => viewsOf(entry.settings));
  const [rivals, forerunners] = [
    new DuplicateFinder<NumberedEntry>(views.flat()),
    new DuplicateFinder<Problem>(views.flat()),
  ];
  for (const entry of entries) rivals.show(entry, entry.settings);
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
