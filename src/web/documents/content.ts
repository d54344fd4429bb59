import type { Entry, Problem, Remains } from '../../problem/problem.js';
import { errorText } from '../../report/text.js';

/** A problem, or the reasons why its text could not be read: an entry as plain data. */
export type Content =
  | { readonly problem: Problem; readonly errors?: undefined }
  | ({ readonly problem?: undefined; readonly errors: readonly string[] } & Remains);

export const contentOf = (entry: Entry): Content =>
  entry.problem ? { problem: entry.problem } : { ...entry, errors: entry.errors.map(errorText) };
