// Times `repair` on cooked helpmates in two: seeded random positions of 8 to 16 men, with one line taken as intended.
// Build first.
//   npx tsx bench/repair.ts [--problems 10]

import { spawnSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { builtIn as catalogue } from '../src/catalogue.js';
import { writeProblems } from '../src/formats/write.js';
import { lineShapeOf } from '../src/notation/line-shape.js';
import { makeLine } from '../src/notation/write-line.js';
import { Random } from '../src/plugin/random.js';
import { randomPosition } from '../src/plugin/random-position.js';
import { linesOf } from '../src/problem/play.js';
import type { ConditionUse, Problem } from '../src/problem/problem.js';
import { searchSetting } from '../src/search/search.js';
import { PositionTable } from '../src/search/table.js';
import { PROGRAM } from './program.js';

const { values: flags } = parseArgs({ options: { problems: { type: 'string', default: '10' } } });
const random = new Random(1);
const table = new PositionTable(1 << 20);

function cooked(conditions: ConditionUse[]): Problem {
  for (;;) {
    const { setting } = randomPosition(random, { catalogue, conditions, men: [6, 14] });
    const play = searchSetting(setting, { catalogue, table, enough: 5 });
    const lines = play.stopped ? [] : [...linesOf(play.solutions)];
    if (play.solutions.length < 2 || lines.length === 0 || lines.some((line) => line.length < 4)) continue;
    const intention = { solution: makeLine(lineShapeOf(setting), lines[0]) };
    return { ...setting, twins: [], zeroposition: false, credit: {}, intention };
  }
}

const times = Array.from({ length: Number(flags.problems) }, (_, index) => {
  const problem = cooked(index % 2 === 0 ? [] : [{ name: 'Circe', parameters: [] }]);
  const input = writeProblems([problem], { format: 'olv', catalogue });
  const start = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, [PROGRAM, 'repair'], { input, encoding: 'utf8' });
  const seconds = (performance.now() - start) / 1000;
  const rules = problem.conditions[0]?.name ?? 'orthodox';
  console.log(
    `${seconds.toFixed(2)} s  ${problem.men.length} men, ${rules}: ${stderr || stdout.trim().split('\n').at(-1)}`,
  );
  return seconds;
}).sort((a, b) => a - b);
console.log(`median ${times[times.length >> 1].toFixed(2)} s, slowest ${times.at(-1)?.toFixed(2)} s`);
