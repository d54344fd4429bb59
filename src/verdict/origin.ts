import type { Location } from '../problem/error.js';
import type { Intention } from '../problem/problem.js';

/** Where the text of a solution stands in its file. */
export interface Origin {
  readonly start: Location;
  /** The index at which each of its lines begins. */
  readonly rows: readonly number[];
}

export const textOriginOf = ({ solution = '', solutionLocation: start }: Intention): Origin | undefined =>
  start && { start, rows: [0, ...Array.from(solution.matchAll(/\n/g), ({ index }) => index + 1)] };

/** The place in the file of an index of the solution. */
export function locate({ start, rows }: Origin, at: number): Location {
  const row = rows.findLastIndex((index) => index <= at);
  return { ...start, line: start.line + row, column: start.column + at - rows[row] };
}
