import { InputError } from '../../problem/error.js';
import type { Entry } from '../../problem/problem.js';
import type { Format } from '../detect.js';
import { located, type ReadOptions } from '../source.js';

export interface FileOptions extends ReadOptions {
  /** Of the text itself, or of a mail's body; attachments are always recognised. */
  readonly format?: Format;
  /** Of text that does not name its own. */
  readonly encoding?: string;
}

export interface Attachment {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** As its sender declares it. */
  readonly mimeType?: string;
  /** Of a text, where its sender declares one that cannot be told from the bytes. */
  readonly encoding?: string;
}

/** What one mail or one document holds. */
export interface Contents {
  readonly text: string;
  /** A mail's `From:` and `Subject:` lines. */
  readonly headers?: readonly string[];
  /** The line of the file on which the text begins, where it stands there as it is. */
  readonly firstLine?: number;
  /** What stands beside the text and bears on all of it: page headers, footnotes, comments in the margin. */
  readonly notes?: readonly string[];
  /** What it shows without words, such as `the picture a.png`. */
  readonly pictures?: readonly string[];
  readonly attachments?: readonly Attachment[];
}

/** In bytes, of one mail, Word document or PDF, and of a PDF without its pictures once it is unpacked. */
export const MAX_DOCUMENT_SIZE = 50e6;
/** In bytes, of a mail's HTML, and of a Word document's XML once it is unpacked. */
export const MAX_MARKUP_SIZE = 10e6;
/** Of the elements of that HTML or XML. */
export const MAX_MARKUP_NESTING = 200;
/** Of attachments in attachments. */
export const MAX_ATTACHMENT_NESTING = 8;
export const MAX_MAIL_PARTS = 1000;
export const MAX_PAGES = 500;

export function checkSize(what: string, size: number, limit: number): void {
  if (size > limit) throw new InputError(`${what} is too large: the limit is ${limit / 1e6} MB`);
}

/** A file that cannot be read is one entry, with the InputError that says why. */
export const refusal = (error: unknown, file: string | undefined): Entry => ({
  errors: [located(error, { ...(file && { file }), line: 1, column: 1 })],
});
