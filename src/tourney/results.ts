import { type ProblemList, type TestedProblem, testedProblem } from '../award/tested-problem.js';
import type { Catalogue } from '../rules/condition.js';
import type { CheckedEntry, Tourney } from './tourney.js';

export const RESULTS_FILE = 'results.json';
export const RESULTS_VERSION = 1;

/** The rest of a mail, with its addresses and greetings, is not for print. */
function publishable(entry: CheckedEntry, catalogue: Catalogue): TestedProblem {
  const { number, section, testedBy, breaches, lackingRules } = entry;
  const { original, location, remarks, unread, assumptions, credit, intention, ...rest } = entry.problem;
  const title = /^\D{0,10}\d+\W*$/.test(credit.title ?? '') ? undefined : credit.title;
  const problem = { ...rest, credit: { authors: credit.authors, title }, intention: { count: intention.count } };
  const tested = testedProblem(entry, number, catalogue, testedBy);
  const warnings = [...tested.warnings, ...breaches.map((breach) => `is not eligible: ${breach}`)];
  return { ...tested, section, problem, warnings, lackingRules };
}

/** A tourney's entries as its award needs them. */
export function resultsOf({ rules, entries, register, catalogue }: Tourney): ProblemList {
  const numbers = new Set(entries.map(({ number }) => number));
  const gone = register
    .filter(({ number }) => !numbers.has(number))
    .map(({ number, now }) => [number, now ? `is now no. ${now}` : 'is withdrawn, or can no longer be read']);
  return {
    name: rules.name,
    problems: entries.map((entry) => publishable(entry, catalogue)),
    gone: Object.fromEntries(gone),
  };
}
