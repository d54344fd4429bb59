import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { builtIn as catalogue } from '../../src/catalogue.js';
import { readProblems } from '../../src/formats/read.js';
import { InputError } from '../../src/problem/error.js';
import type { Entry } from '../../src/problem/problem.js';
import { searchSetting } from '../../src/search/search.js';
import { PositionTable } from '../../src/search/table.js';
import { type Verification, verifyProblemSync } from '../../src/verdict/verify.js';

/** A limit on work and not on time, so that every run sees the same play. A poll is 1,024 positions. */
const MOST_POLLS = 150;
const table = new PositionTable(2 ** 26);

export const entriesOf = (files: readonly string[]): Entry[] =>
  files.flatMap((file) => readProblems(readFileSync(file, 'utf8'), { catalogue, file: basename(file) }));

/** Nothing for a study, or another entry that is refused. */
export function verified({ problem }: Entry): Verification | undefined {
  let polls = 0;
  const poll = () => (++polls > MOST_POLLS ? 'time' : undefined);
  const search = (setting, limits) => searchSetting(setting, { catalogue, table, poll, ...limits });
  try {
    return problem && verifyProblemSync(problem, { catalogue, poll, search });
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
