import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { digestOf } from '../identity.js';

const TITLE = 'fairymate checkpoint';
const FORMAT = 1;

/** By the digest of their task: packed values. */
export type Entries = Map<string, Uint8Array>;

/**
 * The entries of a checkpoint file: none if there is no file yet. A file is `foreign` if it is no checkpoint in this
 * format. Its first line gives the format and a digest of the rest, which is an entry on each line.
 */
export function readCheckpoint(path: string): Entries | 'damaged' | 'foreign' {
  if (!existsSync(path)) return new Map();
  if (!statSync(path).isFile()) return 'foreign';
  const text = readFileSync(path, 'latin1');
  const opening = `${TITLE} ${FORMAT} `;
  if (text === '') return new Map();
  if (!text.startsWith(opening)) return 'foreign';
  const end = text.indexOf('\n');
  const body = text.slice(end + 1);
  if (text.slice(opening.length, end) !== digestOf(body)) return 'damaged';
  const lines = body
    .split('\n')
    .filter(Boolean)
    .map((line) => line.split(' '));
  return new Map(lines.map(([key, value]) => [key, Buffer.from(value, 'base64')]));
}

/** The old file stands until the new one is whole and on the disk. */
export function writeCheckpoint(path: string, entries: Entries): void {
  const body = [...entries].map(([key, value]) => `${key} ${Buffer.from(value).toString('base64')}\n`).join('');
  const draft = `${path}.${process.pid}.tmp`;
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  try {
    writeFileSync(draft, `${TITLE} ${FORMAT} ${digestOf(body)}\n${body}`, { flush: true });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
