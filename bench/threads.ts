// Times long problems on one thread and on two, and projects 16 and 64 cores from the times of their units. Build first.
//   npx tsx bench/threads.ts [FILE...]
// Each FILE holds one problem in Popeye's language. Without any, it takes those listed under `threads` in problems.json.

import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { builtIn as catalogue } from '../src/catalogue.js';
import { parse } from '../src/library.js';
import { settingsOf } from '../src/problem/twins.js';
import { breathe } from '../src/run/breathe.js';
import { type Executor, Solver } from '../src/run/job.js';
import { Schedule } from '../src/run/schedule.js';
import { PositionTable } from '../src/search/table.js';
import { DividedSearch } from '../src/search/units.js';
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
 * Runs the real schedule on pretended cores, and returns the seconds on their clock. That runs while the schedule
 * plans. A job is searched at once, but reports only when its measured time has passed.
 */
async function pretend(setting, cores: number) {
  const table = new PositionTable();
  const solver = new Solver(catalogue, () => table);
  const underWay = new Map<() => void, number>();
  let origin = performance.now();
  const clock = () => performance.now() - origin;
  const executor: Executor = {
    size: cores,
    slice: 60,
    sharesTable: true,
    run(job) {
      const start = clock();
      const report = solver.run(job);
      const due = clock();
      origin += due - start;
      return new Promise((resolve) => underWay.set(() => resolve(report), due));
    },
  };
  let isOver = false;
  const leader = new DividedSearch(setting, { catalogue, table });
  const search = new Schedule({ setting }, { search: leader, others: async () => executor, taskId: 'a' })
    .run()
    .finally(() => {
      isOver = true;
    });
  for (await breathe(); !isOver; await breathe()) {
    if (underWay.size > 0) origin -= Math.max(0, Math.min(...underWay.values()) - clock());
    for (const [report, due] of underWay) if (due <= clock() && underWay.delete(report)) report();
  }
  await search;
  return clock() / 1000;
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
// All runs are timed first, as the projections leave this process much garbage to collect on the second core.
const timed = problems(process.argv.slice(2)).map(({ name, input }) => {
  const [one, two] = [1, 2].map((threads) => run(input, threads));
  if (two.stdout !== one.stdout) throw new Error(`${name}: two threads print something else than one`);
  return { name, input, one, two };
});
const rows: number[][] = [];
for (const { name, input, one, two } of timed) {
  const times = [two.seconds];
  for (const cores of CORES) times.push(await project(input, cores));
  rows.push(times.map((seconds) => one.seconds / seconds));
  printRow(name, `${one.seconds.toFixed(1)} s`, ...(rows.at(-1) ?? []).map(ratioText));
}
const mean = (column: number) => Math.exp(rows.reduce((sum, row) => sum + Math.log(row[column]), 0) / rows.length);
printRow('Geometric mean', '', ...[0, 1, 2].map(mean).map(ratioText));
