import { builtIn } from './catalogue.js';
import { type Amendments, amended } from './formats/amend.js';
import { type Format, readProblems } from './formats/read.js';
import type { Problem } from './problem/problem.js';
import { outcomeJson } from './report/json.js';
import type { Result } from './report/outcome.js';
import type { Catalogue } from './rules/condition.js';
import { checkProblem, type VerdictOptions } from './run/check.js';
import { openRunner } from './run/node/open.js';
import type { RunOptions } from './run/options.js';

export interface ParseOptions {
  /** Named in the location of errors. */
  readonly file?: string;
  /** Recognised from the text if absent. */
  readonly format?: Format;
  /** The rules that the text may name: see `loadCatalogue` and `withPlugin`. */
  readonly catalogue?: Catalogue;
}

export interface SolveOptions extends RunOptions, VerdictOptions {}

/** Reads every problem of a text. Throws the InputError of the first that is wrong. */
export function parse(text: string, { catalogue = builtIn, ...options }: ParseOptions = {}): Problem[] {
  return readProblems(text, { ...options, catalogue }).map(({ problem, errors }) => {
    if (errors) throw errors[0];
    return problem;
  });
}

/** The problem with further conditions, options and twins, typed as on the command line. Throws an InputError. */
export const amend = (problem: Problem, additions: Amendments & Pick<ParseOptions, 'catalogue'>): Problem =>
  amended(problem, additions, additions.catalogue ?? builtIn);

async function run(problem: Problem, options: SolveOptions, whole: boolean): Promise<Result> {
  options.signal?.throwIfAborted();
  const runner = await openRunner(options, 'lent');
  try {
    const result = await checkProblem(problem, runner, { ...options, whole });
    options.signal?.throwIfAborted();
    return result;
  } finally {
    await runner.close();
  }
}

/** Finds all the play of a problem, and judges it. Rejects with an InputError, or with the reason of the signal. */
export const solve = (problem: Problem, options: SolveOptions = {}): Promise<Result> => run(problem, options, true);

/** Like `solve`, but stops once the verdict is settled and there are some faults to show, unless `all` is set. */
export const verify = (problem: Problem, options: SolveOptions = {}): Promise<Result> => run(problem, options, false);

/** A result as the JSON text that `--json` prints for one problem. */
export const toJson = (result: Result): string => [...outcomeJson(result)].join('');
