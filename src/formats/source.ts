import { InputError, type Location } from '../problem/error.js';
import type { Catalogue } from '../rules/condition.js';

export interface ReadOptions {
  /** Named in the location of errors. */
  readonly file?: string;
  readonly catalogue: Catalogue;
  /** For positions that come without one, as in FEN. */
  readonly stipulation?: string;
}

/** A text without what only tells how it was saved or pasted: its line ends, its accents' form, a code fence. */
export function cleaned(text: string): string {
  return text
    .normalize()
    .replace(/\r\n?/g, '\n')
    .replace(/^(?:\uFEFF|```\w*$)/gm, '');
}

/** The marks of a quoted reply. Before a digit, `>` is a threat. */
export const QUOTING = /^(?:>(?:[^\S\n]|(?!\d))){1,9}/gm;

export type Locate = (offset: number) => Location;

/** A text that knows where its lines begin. */
export class SourceText {
  readonly text: string;
  /** Found as far as they have been needed. */
  private readonly lineStarts = [0];

  constructor(
    text: string,
    private readonly file?: string,
    private readonly firstLine = 1,
  ) {
    this.text = cleaned(text);
  }

  locate(offset: number): Location {
    for (let last = this.lineStarts[this.lineStarts.length - 1]; last <= offset; this.lineStarts.push(last)) {
      last = this.text.indexOf('\n', last) + 1 || Number.POSITIVE_INFINITY;
    }
    let low = 0;
    for (let high = this.lineStarts.length; high - low > 1; ) {
      const middle = (low + high) >>> 1;
      if (this.lineStarts[middle] <= offset) low = middle;
      else high = middle;
    }
    return {
      ...(this.file && { file: this.file }),
      line: low + this.firstLine,
      column: offset - this.lineStarts[low] + 1,
    };
  }
}

/** A part of a text, and where it begins. */
export interface Span {
  readonly text: string;
  readonly offset: number;
}

/** Cuts a text before each match of a global pattern, and leaves out the parts that are blank. */
export function* cutBefore(text: string, pattern: RegExp): Generator<Span> {
  let offset = 0;
  for (const { index } of text.matchAll(pattern)) {
    if (/\S/.test(text.slice(offset, index))) yield { text: text.slice(offset, index), offset };
    offset = index;
  }
  if (/\S/.test(text.slice(offset))) yield { text: text.slice(offset), offset };
}

/** The lines that are not blank. */
export function* textLinesOf(text: string): Generator<Span> {
  for (const { 0: line, index } of text.matchAll(/[^\n]+/g)) if (/\S/.test(line)) yield { text: line, offset: index };
}

/** Undoes what word processors and mail programs do to spaces and dashes. Every character keeps its place. */
export function typewritten(text: string): string {
  return text.replace(/[^\S\n ]|[\u200B\u2060]/g, ' ').replace(/[\u2010-\u2015\u2212]/g, '-');
}

/** Quotes the user's text in a message, cut short. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}...` : text);
}

/** Gives a place to an InputError that has none, and lets any other error through. */
export function located(error: unknown, location: Location | undefined): InputError {
  if (!(error instanceof InputError)) throw error;
  return error.location ? error : new InputError(error.message, location);
}
