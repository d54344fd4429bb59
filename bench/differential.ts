// Compares fairymate with Popeye on seeded random positions, and shrinks each difference to a small example.
//   POPEYE=/path/to/py npx tsx bench/differential.ts [singles|pairs|variants|options]... [--folder NAME] [--each 20]
// docs/rules.md explains the runs and the other flags.
import { parseArgs } from 'node:util';
import { builtIn } from '../src/catalogue.js';
import { Random } from '../src/plugin/random.js';
import { REASONS } from '../src/rules/refusal.js';
import { type Case, randomCase, randomFor, textOf, withOneManLess } from './differential/cases.js';
import { hasPopeyeFault, LISTS, nameOf, RUNS, type RuleSet, samplePairs, setNamed } from './differential/runs.js';
import { type Answer, askFairymate, askPopeye, TOO_LONG } from './differential/solvers.js';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    each: { type: 'string', default: '20' },
    seed: { type: 'string', default: '1' },
    every: { type: 'string', default: '1' },
    folder: { type: 'string' },
    sample: { type: 'string' },
    rules: { type: 'string' },
    stipulation: { type: 'string' },
    only: { type: 'string', default: '' },
    unrefused: { type: 'boolean' },
    plain: { type: 'boolean' },
  },
});
const [each, seed] = [Number(flags.each), Number(flags.seed)];
const POSITIONS_A_PROCESS = 200;
/** Popeye lets two things stand on one square. */
const OVERLAP = /is not empty/;
const lasting = builtIn.refusals.filter(({ reason }) => reason !== 'unlikePopeye');
const search = { plain: flags.plain, catalogue: flags.unrefused ? { ...builtIn, refusals: lasting } : builtIn };

interface Asked {
  readonly found: Case;
  readonly ours: Answer;
}

const ask = (found: Case): Asked => ({ found, ours: askFairymate(textOf(found), search) });
const isRefusal = (answer: Answer): answer is string => typeof answer === 'string' && /not supported/.test(answer);

function differenceOf(ours: Answer, theirs: Answer): string | undefined {
  if (ours === TOO_LONG || theirs === TOO_LONG || isRefusal(ours)) return undefined;
  if (typeof ours === 'string')
    return typeof theirs !== 'string' || ours.startsWith('CRASH') ? `only fairymate says: ${ours}` : undefined;
  if (typeof theirs === 'string') return `only Popeye says: ${theirs}`;
  const only = (one: readonly string[], other: Set<string>) => one.filter((line) => !other.has(line));
  const [missing, extra] = [only(theirs, new Set(ours)), only(ours, new Set(theirs))];
  const show = (word: string, lines: string[]) => (lines.length > 0 ? `${lines.length} ${word}: ${lines[0]}` : []);
  return [show('missing', missing), show('extra', extra)].flat().join(' | ') || undefined;
}

/** Takes men away for as long as the two still differ in the same way. */
function shrunk(found: Case, difference: string): string {
  const smaller = withOneManLess(found);
  const answers = difference.includes('crashes') ? [] : askPopeye(smaller.map(textOf));
  const kindOf = (text: string) => text.match(/^only .{20}/)?.[0];
  for (const [index, theirs] of answers.entries()) {
    const remaining = differenceOf(ask(smaller[index]).ours, theirs);
    if (remaining && kindOf(remaining) === kindOf(difference)) return shrunk(smaller[index], remaining);
  }
  return `${textOf(found)}\n    ${difference}`;
}

/** The cases that fairymate answers, and a few that it does not, to see whether Popeye would. */
function casesOf(set: RuleSet): Asked[] {
  const random = randomFor(set, seed);
  const [answered, others]: Asked[][] = [[], []];
  for (let attempt = 0; attempt < 12 + 8 * answered.length && answered.length < each; attempt++) {
    const asked = ask(randomCase(random, set, flags.stipulation));
    if (typeof asked.ours !== 'string') answered.push(asked);
    else if (asked.ours !== TOO_LONG && !OVERLAP.test(asked.ours)) others.push(asked);
  }
  const crashes = others.filter(({ ours }) => String(ours).startsWith('CRASH'));
  return [...answered, ...(crashes.length > 0 ? crashes : others).slice(0, Math.max(2, each / 4))];
}

const tally = { sets: 0, positions: 0, lines: 0, different: 0, differentSets: 0, refused: 0 };
const refusals: Record<string, string[]> = {};

function noteRefusal(set: RuleSet, message: string, answers: Answer[]): void {
  tally.refused++;
  const plays = answers.some((answer) => typeof answer !== 'string');
  const [reason = 'other'] = Object.entries(REASONS).find(([, text]) => message.endsWith(text)) ?? [];
  if (!plays && reason !== 'unlikePopeye') return;
  const heading = `Refused (${reason}), ${plays ? 'though Popeye plays it' : 'and Popeye does not play it either'}`;
  refusals[heading] = [...(refusals[heading] ?? []), nameOf(set)];
}

function compare(set: RuleSet, cases: Asked[], answers: Answer[]): void {
  const answered = cases.filter(({ ours }) => typeof ours !== 'string');
  const refusal = cases.map(({ ours }) => ours).find(isRefusal);
  if (answered.length === 0 && refusal) {
    noteRefusal(set, refusal, answers);
    return;
  }
  tally.sets++;
  tally.positions += answered.length;
  for (const { ours } of answered) tally.lines += ours.length;
  const faults = cases.filter(({ ours }, at) => differenceOf(ours, answers[at]));
  // Popeye lets some rules outlive their problem, so a difference counts only if it shows in a process of its own.
  for (const { found, ours } of faults.slice(0, 3)) {
    const difference = differenceOf(ours, askPopeye([textOf(found)])[0]);
    if (!difference) continue;
    tally.different += faults.length;
    tally.differentSets++;
    console.log(`${nameOf(set)}: ${faults.length}/${cases.length}\n    ${shrunk(found, difference)}`);
    return;
  }
  if (answered.length === 0) console.log(`${nameOf(set)}: no position is answered (${cases[0]?.ours ?? TOO_LONG})`);
}

function setsToTry(): RuleSet[] {
  if (flags.rules) return flags.rules.split(/;\s*/).map(setNamed);
  const own = (flags.folder?.split(',') ?? Object.keys(LISTS)).flatMap((folder) => LISTS[folder]);
  const sets = flags.sample
    ? samplePairs(new Random(seed), own, Number(flags.sample))
    : (positionals.length > 0 ? positionals : ['singles']).flatMap((run) => RUNS[run](own));
  const only = new RegExp(flags.only);
  return sets
    .filter((set) => only.test(nameOf(set)) && !hasPopeyeFault(set))
    .filter((_, at) => at % Number(flags.every) === 0);
}

const sets = setsToTry();
while (sets.length > 0) {
  const batch = sets.splice(0, Math.ceil(POSITIONS_A_PROCESS / each)).map((set) => ({ set, cases: casesOf(set) }));
  const answers = askPopeye(batch.flatMap(({ cases }) => cases.map(({ found }) => textOf(found))));
  for (const { set, cases } of batch) compare(set, cases, answers.splice(0, cases.length));
}
for (const [heading, names] of Object.entries(refusals)) console.log(`${heading}: ${names.join('; ')}`);
console.log(
  `${tally.positions} positions (${tally.lines} lines) under ${tally.sets} sets of rules:`,
  `${tally.different} differ, under ${tally.differentSets} sets. ${tally.refused} more sets are refused.`,
);
process.exitCode = tally.different > 0 ? 1 : 0;
