import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError } from '../problem/error.js';
import { REPORT_FILES } from '../tourney/files.js';
import { LEDGER_FILE } from './out-folder.js';

export const RULES_FILE = 'tourney.yaml';
export const DECISIONS_FILE = 'decisions.yaml';

/** Where a path leads once its links are followed, so that two names of one file are equal. It need not exist yet. */
function realPath(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  const whole = resolve(path);
  return dirname(whole) === whole ? whole : join(realPath(dirname(whole)), basename(whole));
}

function* filesBelow(folder: string, isExcluded: (path: string) => boolean): Generator<string> {
  for (const child of readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const path = join(folder, child.name);
    if (child.name.startsWith('.') || isExcluded(path)) continue;
    if (child.isDirectory()) yield* filesBelow(path, isExcluded);
    else yield path;
  }
}

/** The files of a tourney's folder and its subfolders, but for hidden ones, `others`, and the output of any run. */
export function entryFiles(folder: string, out: string, others: readonly string[]): string[] {
  const [realOut, inputs] = [out, join(out, 'popeye')].map(realPath);
  if ([realOut, inputs].includes(realPath(folder))) throw new InputError('--out must not be the folder of the entries');
  const reports = [...REPORT_FILES, LEDGER_FILE].map((name) => join(out, name));
  const excluded = new Set([realOut, inputs, ...[...reports, ...others].map(realPath)]);
  const isExcluded = (path: string) => {
    const real = realPath(path);
    return excluded.has(real) || dirname(real) === inputs || existsSync(join(path, LEDGER_FILE));
  };
  return [...filesBelow(folder, isExcluded)];
}
