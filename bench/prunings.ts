// Measures what each pruning earns: the time of a search without it, as a multiple of the time with all.
//   npx tsx bench/prunings.ts [--seconds 1] [--only REGEX] FILE...
// A file holds problems in any format, or JSON lines with Popeye's commands under `input`.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { builtIn as catalogue } from '../src/catalogue.js';
import { readProblems } from '../src/formats/read.js';
import { InputError } from '../src/problem/error.js';
import type { Setting } from '../src/problem/problem.js';
import { settingsOf } from '../src/problem/twins.js';
import { PRUNINGS, type PruningName } from '../src/search/prunings.js';
import { searchSetting } from '../src/search/search.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seconds: { type: 'string', default: '1' }, only: { type: 'string', default: '' } },
});
/** A shorter search is mostly set-up. */
const LEAST_SECONDS = 0.04;
/** A search without a pruning is given up at this multiple. */
const MOST_GAIN = 4;

const processorSeconds = () => process.cpuUsage().user / 1e6;

function timed(setting: Setting, limit: number, without: PruningName[] = []) {
  const statistics = { nodes: 0, prunings: {} };
  const start = processorSeconds();
  const poll = () => (processorSeconds() - start > limit ? 'time' : undefined);
  const { stopped } = searchSetting(setting, { catalogue, statistics, without, poll });
  const seconds = stopped === 'time' ? limit : processorSeconds() - start;
  return { seconds, used: Object.keys(statistics.prunings) };
}

function settingsIn(file: string): Setting[] {
  const text = readFileSync(file, 'utf8');
  const commands = () =>
    text
      .trim()
      .split('\n')
      .map((line) => `BeginProblem\n${JSON.parse(line).input}\nEndProblem`);
  const entries = (file.endsWith('.jsonl') ? commands() : [text]).flatMap((one) => readProblems(one, { catalogue }));
  return entries.flatMap(({ problem }) => (problem ? settingsOf(problem)[0] : []));
}

const names = (Object.keys(PRUNINGS) as PruningName[]).filter((name) => new RegExp(values.only).test(name));
const gains = new Map(names.map((name) => [name, [] as number[]]));

function measure(setting: Setting): void {
  const limit = Number(values.seconds);
  // The first run warms the JIT up.
  const { seconds: cold, used } = timed(setting, limit);
  if (cold >= limit || cold < LEAST_SECONDS) return;
  const all = Math.min(cold, timed(setting, limit).seconds);
  for (const name of all < LEAST_SECONDS ? [] : names.filter((one) => used.includes(one))) {
    const gainOf = () => timed(setting, MOST_GAIN * all, [name]).seconds / all;
    const gain = gainOf();
    // A small gain may be noise, or the JIT's, so it has to repeat.
    gains.get(name)?.push(gain > 1.1 && gain < 2 ? Math.min(gain, gainOf()) : gain);
  }
}

for (const setting of positionals.flatMap(settingsIn)) {
  try {
    measure(setting);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}
console.log('| Pruning | Problems | With 10% or more | Mean gain | Best gain |\n| --- | --- | --- | --- | --- |');
for (const [name, all] of gains) {
  const mean = Math.exp(all.reduce((sum, gain) => sum + Math.log(gain), 0) / all.length);
  const cells = [all.length, all.filter((gain) => gain >= 1.1).length, mean.toFixed(2), Math.max(...all).toFixed(2)];
  console.log(`| \`${name}\` | ${cells.join(' | ')} |`);
}
