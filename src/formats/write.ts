import { InputError } from '../problem/error.js';
import type { Credit, Problem, Remains } from '../problem/problem.js';
import { makeEpd, makeFens } from './fen/write.js';
import { keepDocument, makeCreditDocument, makeDocument } from './olive/write.js';
import { makeGames } from './pgn/write.js';
import { joinCommands, keepCommands, makeCommands, makeCreditCommands, type WriteOptions } from './popeye/write.js';
import { located } from './source.js';
import type { Target } from './targets.js';

interface Writer {
  write(problem: Problem, options: WriteOptions): string;
  /** The format whose entries it can copy though they cannot be read. */
  readonly copies: string;
  /** Gives nothing if that text cannot stand in this file. */
  copy(text: string, options: WriteOptions): string | undefined;
  /** An entry that has only a credit, in the formats that can hold one. */
  writeCredit?(credit: Credit, options: WriteOptions): string;
}

const WRITERS: Record<Target, Writer> = {
  popeye: { write: makeCommands, copies: 'popeye', copy: keepCommands, writeCredit: makeCreditCommands },
  olv: { write: makeDocument, copies: 'olv', copy: keepDocument, writeCredit: makeCreditDocument },
  pgn: { write: makeGames, copies: 'pgn', copy: (text) => `${text.trim()}\n\n` },
  fen: { write: makeFens, copies: 'fen', copy: (text) => `${text}\n` },
  epd: { write: makeEpd, copies: 'fen', copy: (text) => `${text}\n` },
};

type WriteEntriesOptions = WriteOptions & { readonly format: Target; onError?(error: InputError): void };

/** An entry that was not read is copied or, from another format, quoted in the comments under its credit. */
function makeRemains({ credit = {}, original }: Remains, writer: Writer, options: WriteEntriesOptions): string {
  const copy = original?.format === writer.copies ? writer.copy(original.text, options) : undefined;
  if (copy !== undefined) return copy;
  if (!original && Object.keys(credit).length === 0) return '';
  if (!writer.writeCredit) throw new InputError(`what could not be read is left out: ${options.format} cannot hold it`);
  const quotation = original ? [`fairymate could not read this entry:\n${original.text.trim()}`] : [];
  return writer.writeCredit({ ...credit, comments: [...(credit.comments ?? []), ...quotation] }, options);
}

/**
 * Writes a collection as one file, with the entries that could not be read in their places. An entry that the
 * format cannot hold throws an InputError, or is left out if there is an `onError` to tell.
 */
export function writeEntries(
  entries: Iterable<Remains & { readonly problem?: Problem }>,
  options: WriteEntriesOptions,
): string {
  const writer: Writer = WRITERS[options.format];
  const parts: string[] = [];
  for (const { problem, ...remains } of entries) {
    try {
      const part = problem ? writer.write(problem, options) : makeRemains(remains, writer, options);
      if (part) parts.push(part);
    } catch (error) {
      if (!options.onError) throw located(error, problem?.location);
      options.onError(located(error, problem?.location));
    }
  }
  return options.format === 'popeye' && parts.length > 0 ? joinCommands(parts, options) : parts.join('');
}

export function writeProblems(problems: Iterable<Problem>, options: WriteEntriesOptions): string {
  return writeEntries(
    Array.from(problems, (problem) => ({ problem })),
    options,
  );
}
