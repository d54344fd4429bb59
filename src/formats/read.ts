import { InputError } from '../problem/error.js';
import type { Entry } from '../problem/problem.js';
import type { Catalogue } from '../rules/condition.js';
import { detectFormat, type Format, holdsPosition } from './detect.js';
import { readFens } from './fen/read.js';
import { MAX_PROBLEM_LENGTH, refusalOf } from './limits.js';
import { readOlive } from './olive/read.js';
import { readPgn } from './pgn/read.js';
import { readPopeye } from './popeye/read.js';
import { forwardedText, withoutQuoted } from './quoting.js';
import { QUOTING, type ReadOptions } from './source.js';
import { readText } from './text/read.js';

export { FORMATS, type Format } from './detect.js';

const READERS = { popeye: readPopeye, olv: readOlive, pgn: readPgn, fen: readFens, text: readText };

type ReadProblemsOptions = ReadOptions & { readonly format?: Format };

const ONLY_QUOTED =
  'the only position is in quoted text, which is no entry: take its quotation marks or its heading away';

/** A mail's own text. What it passes on is the entry, if it has none itself. */
function ownTextOf(text: string, { file, catalogue, format }: ReadProblemsOptions): string | undefined {
  if (text.length > MAX_PROBLEM_LENGTH) return text;
  const own = withoutQuoted(text);
  if (own === text || /olv|pgn/.test(format ?? detectFormat(text, file, catalogue))) return text;
  if (holdsPosition(own, catalogue)) return own;
  return forwardedText(text) ?? (holdsPosition(text.replace(QUOTING, ''), catalogue) ? undefined : own);
}

/** Whether a text gives a position outside what it quotes. */
export const holdsEntry = (text: string, catalogue: Catalogue): boolean =>
  holdsPosition(ownTextOf(text, { catalogue }) ?? '', catalogue);

/** Reads problems as they are asked for, so that a large collection need not be held whole. */
export function eachEntry(whole: string, options: ReadProblemsOptions): Iterable<Entry> {
  const { file, catalogue } = options;
  const refusal = refusalOf(whole, file);
  if (refusal) return [refusal];
  const text = ownTextOf(whole, options);
  if (text === undefined)
    return [{ errors: [new InputError(ONLY_QUOTED, { ...(file && { file }), line: 1, column: 1 })] }];
  return READERS[options.format ?? detectFormat(text, file, catalogue)](text, options);
}

/** Reads every problem of a text. A problem that cannot be read gives its errors, and the rest goes on. */
export const readProblems = (text: string, options: ReadProblemsOptions): Entry[] => [...eachEntry(text, options)];
