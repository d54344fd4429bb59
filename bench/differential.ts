// Compares fairymate with Popeye on seeded random positions, and shrinks each difference to a small example.
//   POPEYE=/path/to/py npx tsx bench/differential.ts [singles|pairs|options|variants]... [--each 20] [--seed 1] [--only REGEX] [--every 1]
// In place of the runs, --rules 'Circe; Madrasi + piece G' names the sets to try. --stipulation fixes the stipulation.
import { parseArgs } from 'node:util';
import { Random } from '../src/plugin/random.js';
import { type Case, POPEYE_FAULTS, RUNS, randomCase, textOf } from './differential/cases.js';
import { type Answer, askFairymate, askPopeye } from './differential/solvers.js';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    each: { type: 'string', default: '20' },
    seed: { type: 'string', default: '1' },
    every: { type: 'string', default: '1' },
    rules: { type: 'string' },
    stipulation: { type: 'string' },
    only: { type: 'string', default: '' },
  },
});
const ATTEMPTS = 12;

function differenceOf(ours: Answer, theirs: Answer): string | undefined {
  if (typeof ours === 'string') return undefined;
  if (typeof theirs === 'string') return `Popeye says: ${theirs}`;
  const only = (one: readonly string[], other: Set<string>) => one.filter((line) => !other.has(line));
  const [missing, extra] = [only(theirs, new Set(ours)), only(ours, new Set(theirs))];
  if (missing.length + extra.length === 0) return undefined;
  const show = (word: string, lines: string[]) => (lines.length > 0 ? `${lines.length} ${word}: ${lines[0]}` : []);
  return [show('missing', missing), show('extra', extra)].flat().join(' | ');
}

/** Takes men away for as long as the two still differ. */
function shrunk(found: Case, difference: string): string {
  const smaller = found.men.map((_, index) => ({ ...found, men: found.men.toSpliced(index, 1) }));
  const answers = askPopeye(smaller.map(textOf));
  for (const [index, candidate] of smaller.entries()) {
    if (typeof answers[index] === 'string') continue;
    const remaining = differenceOf(askFairymate(textOf(candidate)), answers[index]);
    if (remaining) return shrunk(candidate, remaining);
  }
  return `${textOf(found)}\n    ${difference}`;
}

/** A case that fairymate answers, unless it refuses these rules. */
function answered(random: Random, rules: readonly string[]): { found: Case; ours: Answer } | undefined {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const found = { ...randomCase(random, rules), ...(flags.stipulation && { stipulation: flags.stipulation }) };
    const ours = askFairymate(textOf(found));
    if (typeof ours !== 'string') return { found, ours };
  }
  return undefined;
}

const tally = { sets: 0, refused: 0, positions: 0, lines: 0, different: 0 };
const runs = positionals.length > 0 ? positionals : ['singles', 'pairs'];
const sets = flags.rules?.split(/;\s*/).map((set) => set.split(' + ')) ?? runs.flatMap((run) => RUNS[run]);
for (const [index, rules] of sets.entries()) {
  const name = rules.join(' + ');
  if (!new RegExp(flags.only).test(name) || POPEYE_FAULTS.test(name) || index % Number(flags.every) > 0) continue;
  const random = new Random(Number(flags.seed) * 1_000_003 + index * 7919);
  const first = answered(random, rules);
  tally[first ? 'sets' : 'refused']++;
  if (!first) continue;
  const cases = [first, ...Array.from({ length: Number(flags.each) - 1 }, () => answered(random, rules) ?? []).flat()];
  const answers = askPopeye(cases.map(({ found }) => textOf(found)));
  const faults = cases.flatMap(({ found, ours }, at) => {
    const difference = differenceOf(ours, answers[at]);
    tally.lines += typeof ours === 'string' ? 0 : ours.length;
    return difference ? { found, difference } : [];
  });
  tally.positions += cases.length;
  tally.different += faults.length;
  if (faults.length > 0)
    console.log(`${faults.length}/${cases.length} ${shrunk(faults[0].found, faults[0].difference)}`);
}
console.log(
  `${tally.positions} positions (${tally.lines} lines) under ${tally.sets} sets of rules: ${tally.different} differ.`,
  `${tally.refused} sets are refused.`,
);
process.exitCode = tally.different > 0 ? 1 : 0;
