// The median time of a whole process on a trivial problem, beside Node's own. Build first.
//   npx tsx bench/start-up.ts

import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PROGRAM, STAND_IN } from './program.js';

const RUNS = 21;
const folder = mkdtempSync(join(tmpdir(), 'fairymate-'));
// Olive names a file too.
const file = join(folder, 'trivial.inp');
writeFileSync(file, 'BeginProblem Pieces White Kc6 Rb1 Black Ka8 Stipulation #2 EndProblem');
const COMMANDS = {
  'node, doing nothing': ['--eval', ''],
  'fairymate-py': [STAND_IN, file],
  'fairymate verify': [PROGRAM, 'verify', file],
};

for (const [name, args] of Object.entries(COMMANDS)) {
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    if (spawnSync(process.execPath, args).status !== 0) throw new Error(`${name} failed`);
    return performance.now() - start;
  });
  console.log(`${name}: ${Math.round(times.sort((a, b) => a - b)[RUNS >> 1])} ms`);
}
rmSync(folder, { recursive: true });
