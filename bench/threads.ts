// Times long problems on one thread and on two, and projects 16 and 64 cores from the times of their units. Build first.
//   npx tsx bench/threads.ts [FILE...]
// Each FILE holds one problem in Popeye's language. Without any, it takes those listed under `threads` in problems.json.

import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { builtIn as catalogue } from '../src/catalogue.js';
import { parse } from '../src/library.js';
import { settingsOf } from '../src/problem/twins.js';
import { breathe } from '../src/run/inline.js';
import { type Executor, Solver } from '../src/run/job.js';
import { searchInUnits } from '../src/run/schedule.js';
import { PositionTable } from '../src/search/table.js';
import { here, STAND_IN } from './program.js';

const CORES = [16, 64];
/** In seconds: starting the process, the undivided first try, and a new thread's compiling. No core shortens these. */
const START = 1.3;

function run(input: string, threads: number) {
  const args = [STAND_IN, '-regression', '-nocheckpoint', '-threads', `${threads}`];
  const start = performance.now();
  const { stdout } = spawnSync(process.execPath, args, { input, encoding: 'utf8', maxBuffer: 2 ** 28 });
  return { stdout, seconds: (performance.now() - start) / 1000 };
}

/**
 * Runs the real schedule on pretended cores. Each job is searched at once, and reports when its measured time has
 * passed on a clock of their own. Returns the seconds on that clock, plus those of planning.
 */
async function pretend(setting, cores: number) {
  const table = new PositionTable();
  const solver = new Solver(catalogue, () => table);
  const underWay: { due: number; report: () => void }[] = [];
  let [clock, searching, isOver] = [0, 0, false];
  const executor: Executor = {
    size: cores,
    slice: 60,
    sharesTable: true,
    run(job) {
      const start = performance.now();
      const report = solver.run(job);
      const milliseconds = performance.now() - start;
      searching += milliseconds;
      return new Promise((resolve) => underWay.push({ due: clock + milliseconds, report: () => resolve(report) }));
    },
  };
  const start = performance.now();
  const search = searchInUnits({ setting }, { catalogue, executor, taskId: 'a' }).finally(() => {
    isOver = true;
  });
  while (!isOver) {
    const next = underWay.sort((a, b) => b.due - a.due).pop();
    clock = next?.due ?? clock;
    next?.report();
    await breathe();
  }
  await search;
  return (clock + performance.now() - start - searching) / 1000;
}

async function project(input: string, cores: number): Promise<number> {
  let seconds = START;
  for (const setting of settingsOf(parse(input)[0])) seconds += await pretend(setting, cores);
  return seconds;
}

function problems(files: readonly string[]) {
  if (files.length > 0) return files.map((name) => ({ name, input: readFileSync(name, 'utf8') }));
  return JSON.parse(readFileSync(here('problems.json'), 'utf8')).threads.map(({ pieces, stipulation, condition }) => ({
    name: `${stipulation} ${condition ?? ''}`.trim(),
    input: `BeginProblem Pieces ${pieces} Stipulation ${stipulation} ${condition ? `Condition ${condition}` : ''} EndProblem`,
  }));
}

const printRow = (...cells: unknown[]) => console.log(`| ${cells.join(' | ')} |`);
const ratioText = (ratio: number) => `${ratio.toFixed(2)}x`;
const head = ['Problem', 'One thread', 'Two threads', ...CORES.map((cores) => `${cores} cores, projected`)];
printRow(...head);
printRow(...head.map(() => '---'));
const rows: number[][] = [];
for (const { name, input } of problems(process.argv.slice(2))) {
  const [one, two] = [1, 2].map((threads) => run(input, threads));
  if (two.stdout !== one.stdout) throw new Error(`${name}: two threads print something else than one`);
  const times = [two.seconds];
  for (const cores of CORES) times.push(await project(input, cores));
  rows.push(times.map((seconds) => one.seconds / seconds));
  printRow(name, `${one.seconds.toFixed(1)} s`, ...(rows.at(-1) ?? []).map(ratioText));
}
const mean = (column: number) => Math.exp(rows.reduce((sum, row) => sum + Math.log(row[column]), 0) / rows.length);
printRow('Geometric mean', '', ...[0, 1, 2].map(mean).map(ratioText));
