// Times the searches over positions on cooked Circe helpmates in two: seeded random positions of 8 to 16 men, with one
// line taken as intended. Build first. Further flags, such as --threads 1, go after `--`.
//   npx tsx bench/repair.ts [--problems 5] [--search single|pairs|place] [--orthodox]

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

const { values: flags, positionals } = parseArgs({
  options: { problems: { type: 'string', default: '5' }, search: { type: 'string' }, orthodox: { type: 'boolean' } },
  allowPositionals: true,
});

/** The placings may have any play, so each that replay does not refute is searched. */
const SEARCHES = {
  single: ['repair'],
  pairs: ['repair', '--changes', '2', '--add', 'pawns'],
  place: ['place', '--men', 'wS bB', '--any-play'],
};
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

function secondsFor(command: readonly string[], problem: Problem): number {
  const input = writeProblems([problem], { format: 'olv', catalogue });
  const start = performance.now();
  const options = { input, encoding: 'utf8', maxBuffer: 2 ** 28 } as const;
  const { stdout, stderr } = spawnSync(process.execPath, [PROGRAM, ...command, ...positionals], options);
  const seconds = (performance.now() - start) / 1000;
  console.log(`  ${seconds.toFixed(2)} s  ${problem.men.length} men: ${stderr || stdout.trim().split('\n').at(-1)}`);
  return seconds;
}

const conditions = flags.orthodox ? [] : [{ name: 'Circe', parameters: [] }];
const problems = Array.from({ length: Number(flags.problems) }, () => cooked(conditions));
for (const [name, command] of Object.entries(SEARCHES)) {
  if (name !== (flags.search ?? name)) continue;
  console.log(`fairymate ${command.join(' ')}`);
  const times = problems.map((problem) => secondsFor(command, problem)).sort((a, b) => a - b);
  console.log(`  median ${times[times.length >> 1].toFixed(2)} s, slowest ${times.at(-1)?.toFixed(2)} s`);
}
