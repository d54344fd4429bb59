import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { normalizeEncoding } from '@exodus/bytes/encoding-lite.js';
import { decodeText, loadEncodings } from '../formats/decode.js';
import { MAX_FILE_LENGTH } from '../formats/limits.js';
import { InputError } from '../problem/error.js';
import { systemErrorText } from '../run/system-error.js';

function checkSize(bytes: number): void {
  if (bytes > MAX_FILE_LENGTH) throw new Error(`too long: the limit is ${MAX_FILE_LENGTH / 1e6} MB`);
}

const unreadable = (name: string, error: unknown) => new InputError(`${name}: ${systemErrorText(error)}`);

/** Standard input as it comes. */
export async function* pipedChunks(): AsyncGenerator<Buffer> {
  let size = 0;
  try {
    for await (const chunk of process.stdin) {
      size += chunk.length;
      checkSize(size);
      yield chunk;
    }
  } catch (error) {
    throw unreadable('stdin', error);
  }
}

export async function pipedBytes(): Promise<Buffer> {
  const chunks: Buffer[] = [];
  for await (const chunk of pipedChunks()) chunks.push(chunk);
  return Buffer.concat(chunks);
}

export function bytesOf(path: string): Buffer {
  try {
    checkSize(statSync(path).size);
    return readFileSync(path);
  } catch (error) {
    throw unreadable(path, error);
  }
}

export async function readText(path: string, encoding?: string): Promise<string> {
  if (encoding) await loadEncodings();
  return decodeText(bytesOf(path), encoding);
}

export function parseEncoding(flag: string, label: string): string {
  if (![null, 'replacement'].includes(normalizeEncoding(label))) return label;
  throw new InputError(`${flag} takes a name such as windows-1251, koi8-r or utf-16le, not "${label}"`);
}

const EXISTS = 'the file exists; --force replaces it';

/** For a command that would work long before it saves. */
export function refuseToReplace(file: string): void {
  if (existsSync(file)) throw new InputError(`${file}: ${EXISTS}`);
}

/** Replaces a file only by `force`. */
export function saveText(file: string, text: string, force = false): void {
  try {
    writeFileSync(file, text, { flag: force ? 'w' : 'wx' });
  } catch (error) {
    const exists = (error as NodeJS.ErrnoException).code === 'EEXIST';
    throw new InputError(`${file}: ${exists ? EXISTS : systemErrorText(error)}`);
  }
}
