// Times `verify`, `tourney` and `award` on 1,000 two-movers, and `tourney --against` on collections of growing size.
// The problems are seeded random positions. Build first.
//   npx tsx bench/tourney.ts [--entries 1000] [--collection 100000] [--two-movers FILE] [--keep]

import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { builtIn as catalogue } from '../src/catalogue.js';
import { writeProblems } from '../src/formats/write.js';
import { makeSolution } from '../src/notation/write-solution.js';
import { Random } from '../src/plugin/random.js';
import { randomPosition } from '../src/plugin/random-position.js';
import { InputError } from '../src/problem/error.js';
import type { Diagram, Problem } from '../src/problem/problem.js';
import { applyChange } from '../src/problem/twins.js';
import { searchSetting } from '../src/search/search.js';
import { PositionTable } from '../src/search/table.js';
import { PROGRAM } from './program.js';

const { values: flags } = parseArgs({
  options: {
    entries: { type: 'string', default: '1000' },
    collection: { type: 'string', default: '100000' },
    'two-movers': { type: 'string' },
    keep: { type: 'boolean' },
  },
});
const ENTRIES_AGAINST_COLLECTION = 60;
const FAMILY = 10;
const PRINT_USAGE = `import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.error('\\n' + JSON.stringify(process.resourceUsage())));`;

const random = new Random(1);
const position = () => randomPosition(random, { catalogue, stipulation: '#2', men: [12, 18] }).setting;

function problemOf(diagram: Diagram, index: number, solution?: string): Problem {
  const credit = { authors: [`Composer ${index}`], source: { name: 'Random position', number: String(index) } };
  return { ...diagram, options: {}, twins: [], zeroposition: false, credit, intention: { solution } };
}

const table = new PositionTable(1 << 20);

/** The position with its variations written out, if it is a two-mover with one key. */
function asTwoMover(diagram: Diagram, index: number): Problem | undefined {
  const setting = { ...diagram, swapped: false, options: { variations: true } };
  try {
    const play = searchSetting(setting, { catalogue, table, enough: 2 });
    if (play.solutions.length !== 1 || play.solutions[0].goal) return undefined;
    return problemOf(setting, index, makeSolution(play, setting, { catalogue }));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

/** Few random positions have just one key, so each is followed by some in which a man has been moved. */
function twoMovers(count: number): Problem[] {
  const problems: Problem[] = [];
  while (problems.length < count) {
    let diagram: Diagram = problems.length % FAMILY === 0 ? position() : problems[problems.length - 1];
    const [from, to] = [random.pick(diagram.men).square, random.between(8, 55)];
    if (diagram.men.some(({ square }) => square === to)) continue;
    diagram = applyChange(diagram, { type: 'move', from, to });
    const problem = asTwoMover(diagram, problems.length);
    if (problem) problems.push(problem);
  }
  return problems;
}

function measure(title: string, ...args: string[]): void {
  const start = performance.now();
  const hook = `--import=data:text/javascript,${encodeURIComponent(PRINT_USAGE)}`;
  const { stdout, stderr } = spawnSync(process.execPath, [hook, PROGRAM, ...args], {
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });
  const seconds = (performance.now() - start) / 1000;
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr.trim().split('\n').at(-1) ?? '');
  const cpu = (userCPUTime + systemCPUTime) / 1e6;
  const summary =
    stdout.split('\n').findLast((line) => /^[\d,]+ (entries|problems)/.test(line)) ??
    stderr.slice(0, stderr.lastIndexOf('{'));
  console.log(
    `${title}: ${seconds.toFixed(1)} s, ${cpu.toFixed(1)} s of CPU, ${Math.round(maxRSS / 1024)} MiB\n  ${summary}`,
  );
}

const root = mkdtempSync(join(tmpdir(), 'fairymate-bench-'));
const olv = (problems: readonly Problem[]) => writeProblems(problems, { format: 'olv', catalogue });

function folderOf(name: string, problems: readonly Problem[]): string {
  mkdirSync(join(root, name));
  for (const [index, problem] of problems.entries()) writeFileSync(join(root, name, `${index}.olv`), olv([problem]));
  return join(root, name);
}

try {
  const given = flags['two-movers'];
  const problems = twoMovers(given ? ENTRIES_AGAINST_COLLECTION : Number(flags.entries));
  const batch = folderOf('batch', given ? [] : problems);
  if (given) copyFileSync(given, join(batch, basename(given)));
  measure('verify', 'verify', '--brief', batch);
  measure('tourney', 'tourney', batch, '--out', join(root, 'out'));
  measure('award', 'award', join(root, 'out'), '--out', join(root, 'award.html'));

  // Every tenth entry is in the collection, mirrored. The rest of it are unsolved positions, with solutions as ballast.
  const ballast = Array.from({ length: 1000 }, position);
  const entries = problems.slice(0, ENTRIES_AGAINST_COLLECTION);
  const few = folderOf('few', entries);
  const mirrored = (entry: Problem) => ({
    ...entry,
    ...applyChange(entry, { type: 'mirror', mirror: 'a1<-->h1' }),
    intention: {},
  });
  const documents = entries.filter((_, index) => index % 10 === 0).map((entry) => olv([mirrored(entry)]));
  for (const size of [1 / 4, 1 / 2, 1].map((share) => Math.round(share * Number(flags.collection)))) {
    for (let index = documents.length; index < size; index++) {
      documents.push(
        olv([problemOf(ballast[index % ballast.length], index, random.pick(problems).intention.solution)]),
      );
    }
    const collection = join(root, 'collection.olv');
    writeFileSync(collection, documents.join(''));
    measure(`against ${size}`, 'tourney', few, '--against', collection, '--out', join(root, `out-${size}`));
  }
} finally {
  if (flags.keep) console.log(`The files are in ${root}`);
  else rmSync(root, { recursive: true });
}
