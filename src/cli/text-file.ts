import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { normalizeEncoding } from '@exodus/bytes/encoding-lite.js';
import { decodeText } from '../formats/decode.js';
import { MAX_FILE_LENGTH } from '../formats/limits.js';
import { InputError } from '../problem/error.js';
import { systemErrorText } from '../run/system-error.js';

function checkSize(bytes: number): void {
  if (bytes > MAX_FILE_LENGTH) throw new Error(`too long: the limit is ${MAX_FILE_LENGTH / 1e6} MB`);
}

async function readStandardInput(isLast?: (chunk: string) => boolean): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin) {
    chunks.push(chunk);
    size += chunk.length;
    checkSize(size);
    if (isLast?.(chunk.toString())) break;
  }
  return Buffer.concat(chunks);
}

/** The bytes of a file, or of standard input up to its end or to a chunk that `isLast`. */
export async function bytesOf(path?: string, isLast?: (chunk: string) => boolean): Promise<Buffer> {
  try {
    if (path === undefined) return await readStandardInput(isLast);
    checkSize(statSync(path).size);
    return readFileSync(path);
  } catch (error) {
    throw new InputError(`${path ?? 'stdin'}: ${systemErrorText(error)}`);
  }
}

export const readText = async (path?: string, isLast?: (chunk: string) => boolean): Promise<string> =>
  decodeText(await bytesOf(path, isLast));

export function parseEncoding(label: string): string {
  if (![null, 'replacement'].includes(normalizeEncoding(label))) return label;
  throw new InputError(`--encoding takes a name such as windows-1251, koi8-r or utf-16le, not "${label}"`);
}

/** Replaces a file only by `force`. */
export function saveText(file: string, text: string, force = false): void {
  try {
    writeFileSync(file, text, { flag: force ? 'w' : 'wx' });
  } catch (error) {
    const exists = (error as NodeJS.ErrnoException).code === 'EEXIST';
    throw new InputError(`${file}: ${exists ? 'the file exists; --force replaces it' : systemErrorText(error)}`);
  }
}
