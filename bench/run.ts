// Times the project's own problems, one whole process each, on one thread: `npm run bench [-- REGEX]`.
// With POPEYE=/path/to/py it times Popeye too, and fails unless both find the same play.

import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { here, peakMebibytes, REPORT_PEAK, STAND_IN } from './program.js';

interface Case {
  readonly group: string;
  readonly pieces: string;
  readonly stipulation: string;
  readonly condition?: string;
}

interface Growth extends Case {
  readonly lengths: readonly number[];
}

const { cases, growth }: { cases: Case[]; growth: Growth[] } = JSON.parse(readFileSync(here('problems.json'), 'utf8'));
const wanted = new RegExp(process.argv[2] ?? '');
const popeye = process.env.POPEYE;
const folder = mkdtempSync(join(tmpdir(), 'fairymate-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

const FAIRYMATE = [STAND_IN, '-threads', '1', '-nocheckpoint'];
const MEMORY = ['-maxmem', '1024M'];

function run(program: string, args: readonly string[], { pieces, stipulation, condition }: Case) {
  const file = join(folder, 'problem.inp');
  const commands = [
    'Option NoBoard',
    `Pieces ${pieces}`,
    `Stipulation ${stipulation}`,
    condition && `Condition ${condition}`,
  ];
  writeFileSync(file, ['BeginProblem', ...commands.filter(Boolean), 'EndProblem', ''].join('\n'));
  const start = performance.now();
  const { stdout, stderr, error } = spawnSync(program, [...args, ...MEMORY, file], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  const seconds = (performance.now() - start) / 1000;
  if (error || !stdout.includes('solution finished'))
    throw new Error(`${program} failed on ${pieces}: ${error?.message ?? stderr}`);
  const moves = stdout.split('\n').filter((line) => /^\s*\d+\./.test(line));
  return { seconds, stderr, lines: [...new Set(moves.map((line) => line.replace(/\s+/g, '')))].sort() };
}

function time(problem: Case) {
  const ours = run(process.execPath, FAIRYMATE, problem);
  const theirs = popeye ? run(popeye, [], problem) : undefined;
  const agrees = !theirs || `${theirs.lines}` === `${ours.lines}`;
  if (!agrees) process.exitCode = 1;
  const times = [ours, theirs ?? []].flat().map(({ seconds }) => `${seconds.toFixed(2)} s`);
  console.error(problem.group, problem.stipulation, problem.condition ?? '', ...times, agrees ? '' : 'WRONG PLAY');
  return { group: problem.group, ours: ours.seconds, theirs: theirs?.seconds ?? 0, agrees };
}

const geometricMean = (values: number[]) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

function printTable(head: readonly string[], rows: readonly (readonly unknown[])[]): void {
  for (const row of [head, head.map(() => '---'), ...rows]) console.log(`| ${row.join(' | ')} |`);
  console.log();
}

function printGroups(timings: readonly ReturnType<typeof time>[]): void {
  const rows = [...new Set(timings.map(({ group }) => group))].map((name) => {
    const group = timings.filter((timing) => timing.group === name);
    const ratios = group.map(({ ours, theirs }) => theirs / ours);
    const mean = (solver: 'ours' | 'theirs') => `${geometricMean(group.map((timing) => timing[solver])).toFixed(2)} s`;
    const speedUps = [geometricMean(ratios), Math.min(...ratios)].map((ratio) => `${ratio.toFixed(1)}x`);
    const same = group.every(({ agrees }) => agrees) ? 'yes' : 'NO';
    return [name, group.length, mean('ours'), ...(popeye ? [mean('theirs'), ...speedUps, same] : [])];
  });
  console.log('Geometric means:\n');
  printTable(['Group', 'Problems', 'fairymate', ...(popeye ? ['Popeye', 'Speed-up', 'Least', 'Same play'] : [])], rows);
}

function printGrowth(problem: Growth): void {
  const rows = problem.lengths.map((length) => {
    const stipulation = problem.stipulation + length;
    const { seconds, stderr, lines } = run(process.execPath, [...REPORT_PEAK, ...FAIRYMATE], {
      ...problem,
      stipulation,
    });
    return [stipulation, lines.length, `${seconds.toFixed(2)} s`, `${peakMebibytes(stderr)} MiB`];
  });
  console.log(`${[problem.pieces, problem.condition ?? []].flat().join('; ')}:\n`);
  printTable(['Stipulation', 'Solutions', 'Time', 'Peak memory'], rows);
}

console.log(`${cpus()[0]?.model}, Node ${process.version}, one thread, whole process.\n`);
const timings = cases.filter(({ group }) => wanted.test(group)).map(time);
if (timings.length > 0) printGroups(timings);
for (const problem of growth) if (wanted.test(problem.group)) printGrowth(problem);
