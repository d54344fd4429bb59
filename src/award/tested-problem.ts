import type { Tested } from '../diagram/printed-caption.js';
import { LANGUAGES, type Language } from '../notation/letters.js';
import type { Problem } from '../problem/problem.js';
import type { Result } from '../report/outcome.js';
import { headlineOf } from '../report/verdict.js';
import type { Catalogue } from '../rules/condition.js';
import type { Status } from '../verdict/verdict.js';
import type { LackingRule } from './lacking-rules.js';
import { type SolutionBlock, shownPlay, solutionBlocks } from './solution.js';

/** All that is printed of a problem, as plain data, so that no search need be made again. */
export interface TestedProblem {
  readonly number: number;
  readonly section?: string;
  readonly problem: Problem;
  readonly tested: Tested;
  readonly solution: Readonly<Record<Language, readonly SolutionBlock[]>>;
  /** `sound` also where another program has found it so. */
  readonly status: Status;
  /** What whoever prints it should know, such as why it has no C+. */
  readonly warnings: readonly string[];
  readonly lackingRules?: readonly LackingRule[];
}

/** The problems of which an award or a column is made. */
export interface ProblemList {
  /** Of a tourney. */
  readonly name?: string;
  readonly problems: readonly TestedProblem[];
  /** Why a number that was given has no problem, as `is withdrawn`. */
  readonly gone?: Readonly<Record<number, string>>;
}

/** `testedBy` is the program that has found it sound, which counts where fairymate leaves that open. */
export function testOf({ verdict, searches, problem }: Result, testedBy?: string): Tested {
  const { cPlus, status, complete, settings, unread } = verdict;
  const isCounted = complete && unread.length === 0 && status !== 'unsound';
  const by = status === 'undecided' ? testedBy : undefined;
  return {
    cPlus: cPlus || by !== undefined,
    ...(by && { by }),
    ...(isCounted && { solutions: settings.map(({ solutions }) => solutions) }),
    hasSetPlay:
      searches.length > 0
        ? searches.some((search, index) => shownPlay(search, settings[index]).setPlay.length > 0)
        : problem.options.setPlay === true,
  };
}

function warningsOn({ verdict }: Result, tested: Tested): string[] {
  if (tested.cPlus) return [];
  const { text } = headlineOf(verdict);
  const isUnintended = verdict.settings.some(({ intention }) => intention === 'none');
  const cause = isUnintended ? 'its author gives no solution' : "a line of its author's is false, unread or unchecked";
  return [verdict.status === 'sound' ? `has no C+, as ${cause}` : `is ${text}`];
}

export function testedProblem(result: Result, number: number, catalogue: Catalogue, testedBy?: string): TestedProblem {
  const tested = testOf(result, testedBy);
  const solutions = LANGUAGES.map((language) => [language, solutionBlocks(result, { catalogue, language, cut: '…' })]);
  return {
    number,
    problem: result.problem,
    tested,
    solution: Object.fromEntries(solutions),
    status: tested.by ? 'sound' : result.verdict.status,
    warnings: warningsOn(result, tested),
  };
}
