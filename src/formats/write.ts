import type { InputError } from '../problem/error.js';
import type { Problem, Remains } from '../problem/problem.js';
import { makeEpd, makeFens } from './fen/write.js';
import { makeDocument } from './olive/write.js';
import { makeGames } from './pgn/write.js';
import { joinCommands, makeCommands, type WriteOptions } from './popeye/write.js';
import { located } from './source.js';

const WRITERS = { popeye: makeCommands, olv: makeDocument, pgn: makeGames, fen: makeFens, epd: makeEpd };

export type Target = keyof typeof WRITERS;
export const TARGETS = Object.keys(WRITERS) as Target[];

/**
 * Writes problems as one file. A problem that the format cannot hold throws an InputError,
 * or is left out if there is an `onError` to tell.
 */
export function writeProblems(
  problems: Iterable<Problem>,
  options: WriteOptions & { readonly format: Target; onError?(error: InputError): void },
): string {
  const parts: string[] = [];
  for (const problem of problems) {
    try {
      parts.push(WRITERS[options.format](problem, options));
    } catch (error) {
      if (!options.onError) throw located(error, problem.location);
      options.onError(located(error, problem.location));
    }
  }
  return options.format === 'popeye' && parts.length > 0 ? joinCommands(parts, options) : parts.join('');
}

/** Writes a collection, with the entries that cannot be read or solved in their places. */
export function writeEntries(
  entries: Iterable<Remains & { readonly problem?: Problem }>,
  options: Parameters<typeof writeProblems>[1],
): string {
  return writeProblems(
    [...entries].flatMap(({ problem }) => problem ?? []),
    options,
  );
}
