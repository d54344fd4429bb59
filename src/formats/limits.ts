import { InputError, type Location } from '../problem/error.js';
import type { Entry } from '../problem/problem.js';

/** In characters. */
export const MAX_FILE_LENGTH = 200_000_000;
export const MAX_PROBLEM_LENGTH = 1_000_000;
/** Of YAML collections and of PGN variations. */
export const MAX_NESTING = 32;
export const MAX_TWINS = 500;

export function tooLong(what: string, limit: number, location: Location): Entry {
  const digits = String(limit).replace(/\B(?=(\d{3})+$)/g, ',');
  return { errors: [new InputError(`${what} is too long: the limit is ${digits} characters`, location)] };
}

/** Why a text cannot hold problems at all, if that is so. */
export function refusalOf(text: string, file: string | undefined): Entry | undefined {
  const location = { ...(file && { file }), line: 1, column: 1 };
  if (text.length > MAX_FILE_LENGTH) return tooLong('the file', MAX_FILE_LENGTH, location);
  if (/^content-(?:type: *multipart\/|transfer-encoding: *base64)/im.test(text.slice(0, 1 << 17))) {
    return { errors: [new InputError('this is an encoded mail: read it as a file, or with readBytes', location)] };
  }
  if (!text.includes('\0')) return undefined;
  return { errors: [new InputError('this is not text, or it is UTF-16 without a byte-order mark', location)] };
}
