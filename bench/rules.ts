// Times each rule beside Popeye, on a random helpmate that is made longer until Popeye needs `--seconds` for it. Build first.
//   POPEYE=/path/to/py npx tsx bench/rules.ts [--folder NAME] [--only REGEX] [--rules 'A; B + C'] [--variants] [--each 1]
// Both are timed by the processor, and fairymate without its start-up and with the JIT warm. `--again FILE` takes the
// problems and Popeye's times from an earlier output.
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { type Case, randomCase, randomFor, textOf } from './differential/cases.js';
import { LISTS, nameOf, type RuleSet, setNamed } from './differential/runs.js';
import { askFairymate, popeyeExecutable } from './differential/solvers.js';
import { here } from './program.js';

const { values: flags } = parseArgs({
  options: {
    seconds: { type: 'string', default: '0.2' },
    seed: { type: 'string', default: '1' },
    each: { type: 'string', default: '1' },
    folder: { type: 'string' },
    rules: { type: 'string' },
    only: { type: 'string', default: '' },
    variants: { type: 'boolean' },
    again: { type: 'string' },
  },
});
const seconds = Number(flags.seconds);
const LENGTHS = [2, 2.5, 3, 3.5, 4, 4.5, 5, 5.5, 6];
const [FEWEST_MEN, MOST_ATTEMPTS, MOST_SIZINGS] = [6, 40, 3];
/** With more lines than this, the time is that of printing them. */
const MOST_LINES = 2000;
/** A search is given up when it has taken so many times as long as Popeye's. */
const MOST_LOSS = 3;
/** One that is so many times as fast is not timed again with a warmer JIT. */
const CLEAR_GAIN = 2;

interface Timed {
  readonly name: string;
  readonly text: string;
  readonly theirs: number;
}

const problemOf = (text: string) => `BeginProblem option NoBoard ${text} EndProblem`;

/** Undefined if Popeye refuses the problem, finds too much, or needs far too long. */
function popeyeSeconds(text: string): number | undefined {
  const script = `ulimit -t ${Math.ceil(5 * seconds)}; "$0" -maxmem 256M; times`;
  const { stdout } = spawnSync('sh', ['-c', script, popeyeExecutable()], { input: problemOf(text), encoding: 'utf8' });
  const lines = stdout.trim().split('\n');
  if (!stdout.includes('solution finished') || lines.length > MOST_LINES) return undefined;
  const [, minutes, rest] = lines.at(-1)?.match(/^(\d+)m([\d.]+)s/) ?? [];
  return 60 * Number(minutes) + Number(rest);
}

function ourSeconds({ text, theirs }: Timed): number {
  const args = [here('warm-time.js'), String(theirs / CLEAR_GAIN), String(MOST_LOSS * theirs)];
  return Number(execFileSync(process.execPath, args, { input: problemOf(text), encoding: 'utf8' }));
}

const isPlayable = (found: Case): boolean =>
  found.men.length >= FEWEST_MEN &&
  found.men.some((man) => /^black (K|Royal )/.test(man)) &&
  typeof askFairymate(textOf({ ...found, stipulation: 'h#1' })) !== 'string';

function lengthened(name: string, found: Case): Timed | undefined {
  for (const length of LENGTHS) {
    const text = textOf({ ...found, stipulation: `h#${length}` });
    const theirs = popeyeSeconds(text);
    if (theirs === undefined) break;
    if (theirs >= seconds) return { name, text, theirs };
  }
  return undefined;
}

function* problemsOf(set: RuleSet): Generator<Timed> {
  const random = randomFor(set, Number(flags.seed));
  const orthodox = set.map((trial) => ({ ...trial, neutrals: false, fairyPieces: false }) as const);
  let left = Number(flags.each);
  for (let [attempts, sizings] = [MOST_ATTEMPTS * left, MOST_SIZINGS * left]; attempts > 0 && sizings > 0; attempts--) {
    const found = { ...randomCase(random, orthodox, 'h#2'), options: '' };
    if (!isPlayable(found)) continue;
    sizings--;
    const timed = lengthened(nameOf(set), found);
    if (timed) yield timed;
    if (timed && --left === 0) return;
  }
  console.error(`${nameOf(set)}: no problem of that size was found`);
}

function* problems(): Generator<Timed> {
  const only = new RegExp(flags.only);
  if (flags.again) {
    for (const line of readFileSync(flags.again, 'utf8').trim().split('\n').slice(1)) {
      const [, theirs, , name, text] = line.split('\t');
      if (only.test(name)) yield { name, text, theirs: Number(theirs) };
    }
    return;
  }
  const listed = (flags.folder?.split(',') ?? Object.keys(LISTS))
    .flatMap((folder) => LISTS[folder])
    .filter(({ isVariant }) => flags.variants || !isVariant)
    .map((trial) => [trial]);
  for (const set of flags.rules?.split(/;\s*/).map(setNamed) ?? listed)
    if (only.test(nameOf(set))) yield* problemsOf(set);
}

console.log(['gain', 'Popeye', 'ours', 'rule', 'problem'].join('\t'));
for (const timed of problems()) {
  const { name, text, theirs } = timed;
  const ours = ourSeconds(timed);
  console.log([...[theirs / ours, theirs, ours].map((figure) => figure.toFixed(2)), name, text].join('\t'));
}
