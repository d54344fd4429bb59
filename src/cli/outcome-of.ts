import { InputError } from '../problem/error.js';
import type { Entry } from '../problem/problem.js';
import type { Outcome } from '../report/outcome.js';
import { checkProblem } from '../run/check.js';
import type { Runner } from '../run/runner.js';

/** An entry's result, or why it has none. */
export async function outcomeOf(
  entry: Entry,
  runner: Runner,
  options: Parameters<typeof checkProblem>[2],
): Promise<Outcome> {
  if (entry.errors) return entry;
  try {
    return await checkProblem(entry.problem, runner, options);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { errors: [error], credit: entry.problem.credit };
  }
}
