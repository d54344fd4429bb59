// Checks that searches keep to --memory and --max-time, and that two threads are not slower than one. Build first.
//   npx tsx bench/limits.ts [--seconds 15] [--memory 128]
// The drafts have more solutions than any memory holds. The last problem has none, and fills its table.

import { spawnSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { PROGRAM, peakMebibytes, REPORT_PEAK, STAND_IN } from './program.js';

const { values: flags } = parseArgs({
  options: { seconds: { type: 'string', default: '15' }, memory: { type: 'string', default: '128' } },
});
/** In seconds: how late a run may end, and by how much two runs of the same search differ. */
const LATE = 1;
const NOISE = 0.15;

const SERIES = 'Pieces White Ka1 Qb1 Rc1 Rd1 Black Kh8 Qg6 Rf5 Be6 Sd7 Stipulation ser-h#12';
const ROOK = 'Pieces White Kc7 Rh1 Black Ka8 Stipulation exact-ser-#25';
const CIRCE = 'Pieces White Kh7 Pa2 Black Kd5 Neutral Pa3 Pf5 Stipulation h#5.5 Condition Circe Option SetPlay';
const OPENING = 'Forsyth rsbqkbsr/pppppppp/8/8/8/8/PPPPPPPP/RSBQKBSR Stipulation h=9 Condition Circe';
const TRIFLE = 'Pieces White Kb6 Rc1 Black Kb8 Stipulation h#1';

function run(problem: string, command: string, threads: number, isLimited = true) {
  const [memory, time] = command === 'fairymate-py' ? ['-maxmem', '-maxtime'] : ['--memory', '--max-time'];
  const program =
    command === 'fairymate-py' ? [STAND_IN, '-nocheckpoint'] : [PROGRAM, ...command.split(' '), '--no-checkpoint'];
  const limits = isLimited ? [memory, `${flags.memory}M`, time, flags.seconds] : [];
  const start = performance.now();
  const { stderr, status } = spawnSync(
    process.execPath,
    [...REPORT_PEAK, ...program, ...limits, '--threads', `${threads}`],
    {
      input: `BeginProblem ${problem} EndProblem`,
      encoding: 'utf8',
      stdio: ['pipe', 'ignore', 'pipe'],
    },
  );
  if (status !== 0 && status !== 3) throw new Error(`${command} ended with ${status}: ${stderr}`);
  return { seconds: (performance.now() - start) / 1000, peak: peakMebibytes(stderr) };
}

const nameOf = (problem: string) => /Stipulation (\S+)/.exec(problem)?.[1];
const printRow = (...cells: unknown[]) => console.log(`| ${cells.join(' | ')} |`);
function printHead(title: string, ...cells: string[]): void {
  console.log(`\n${title}\n`);
  printRow(...cells);
  printRow(...cells.map(() => '---'));
}
function verdictOn(isKept: boolean): string {
  if (!isKept) process.exitCode = 1;
  return isKept ? 'yes' : 'NO';
}

const own = run(TRIFLE, 'solve', 1).peak;
const title = `Under --memory ${flags.memory}M --max-time ${flags.seconds}, where a trivial search takes ${own} MiB:`;
printHead(title, 'Problem', 'Command', 'Threads', 'Peak memory', 'Time', 'Within the limits');
for (const [problem, commands] of [
  [SERIES, ['solve', 'solve --brief', 'fairymate-py']],
  [ROOK, ['solve', 'solve --brief', 'fairymate-py']],
  [OPENING, ['solve']],
] as const) {
  for (const command of commands) {
    for (const threads of [1, 2]) {
      const { peak, seconds } = run(problem, command, threads);
      const isKept = peak <= Number(flags.memory) + own && seconds <= Number(flags.seconds) + LATE;
      printRow(nameOf(problem), `\`${command}\``, threads, `${peak} MiB`, `${seconds.toFixed(1)} s`, verdictOn(isKept));
    }
  }
}

printHead('`solve --brief` with no limits, the best of three:', 'Problem', 'One thread', 'Two threads', 'Not slower');
for (const problem of [ROOK, SERIES.replace('#12', '#8'), CIRCE]) {
  const [one, two] = [1, 2].map((threads) =>
    Math.min(...[1, 2, 3].map(() => run(problem, 'solve --brief', threads, false).seconds)),
  );
  printRow(nameOf(problem), `${one.toFixed(1)} s`, `${two.toFixed(1)} s`, verdictOn(two <= one + NOISE));
}
