// Holds the themes against the keywords of YACPDB collections: npx tsx bench/themes.ts MODE [--no-tries] FILE.olv...
// `labelled` counts the labelled problems that are found, `unlabelled` prints a sample of the other finds to be read,
// and `time` compares the CPU time of the themes with that of reading and verifying.
// `olive` compares the model mates with those of the Olive editor, whose folder is in the variable OLIVE.
import { parseArgs } from 'node:util';
import { makeSquare } from '../src/board/square.js';
import { builtIn as catalogue } from '../src/catalogue.js';
import { Random } from '../src/plugin/random.js';
import type { Entry } from '../src/problem/problem.js';
import { makeStipulation } from '../src/problem/stipulation.js';
import { findThemes } from '../src/themes/find.js';
import { themeLineText } from '../src/themes/text.js';
import { entriesOf, verified } from './themes/collection.js';
import { compareWithOlive } from './themes/olive.js';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { 'no-tries': { type: 'boolean' } },
});
const tries = !flags['no-tries'];

const SAMPLE = 20;
/** Every fourth entry is timed. */
const TIMED = 4;
const KEYWORDS: Record<string, readonly string[]> = {
  correction: ['Black correction'],
  'flight-giving key': [
    'Flight giving key',
    'Flight giving and taking key',
    '2 flights giving key',
    '3+ flights giving key',
  ],
  sacrifice: ['Active sacrifice'],
  'changed mates': ['Changed mates'],
  'transferred mates': ['Transferred mates'],
  switchback: ['Switchback'],
  'model mate': ['Model mates'],
  Grimshaw: ['Grimshaw'],
  Novotny: ['Novotny'],
  'star flights': ['King star flight'],
};

const hasLabel = (entry: Entry, theme: string): boolean =>
  (entry.problem ?? entry).credit?.keywords?.some((keyword) => KEYWORDS[theme].includes(keyword)) ?? false;

function countLabelled(entries: readonly Entry[]): void {
  const tallies = Object.keys(KEYWORDS).map((theme) => ({ theme, labelled: 0, found: 0 }));
  for (const entry of entries) {
    const own = tallies.filter(({ theme }) => hasLabel(entry, theme));
    const result = own.length > 0 && verified(entry);
    const shown = result ? findThemes(result, { catalogue, tries, most: 1 }).shown : [];
    for (const tally of own) {
      tally.labelled++;
      if (shown.some(({ name }) => name === tally.theme)) tally.found++;
    }
  }
  console.table(tallies.map((tally) => ({ ...tally, '%': ((100 * tally.found) / tally.labelled).toFixed(1) })));
}

function printUnlabelled(entries: readonly Entry[]): void {
  const finds = new Map(Object.keys(KEYWORDS).map((theme): [string, string[]] => [theme, []]));
  const random = new Random(1);
  const shuffled = entries.map((entry) => ({ entry, place: random.next() })).sort((a, b) => a.place - b.place);
  for (const { entry } of shuffled) {
    const only = [...finds].flatMap(([theme, { length }]) => (length < SAMPLE && !hasLabel(entry, theme) ? theme : []));
    const result = only.length > 0 && verified(entry);
    for (const { name, instances } of result ? findThemes(result, { catalogue, only, most: 1 }).shown : []) {
      const [{ text, lines }] = instances;
      const { men, stipulation, location } = result.searches[lines[0].setting].setting;
      const board = ['white', 'black'].map((colour) =>
        men.flatMap((man) => (man.colour === colour ? man.piece + makeSquare(man.square) : [])).join(' '),
      );
      const play = lines.map((line) => themeLineText(line, result.searches[line.setting].setting));
      const place = `${location?.file}:${location?.line}`;
      finds
        .get(name)
        ?.push(`${place} ${makeStipulation(stipulation)} ${board.join(' / ')}\n  ${text}: ${play.join('; ')}`);
    }
  }
  for (const [theme, texts] of finds) console.log(`\n# ${theme}\n${texts.join('\n')}`);
}

function compareTimes(entries: readonly Entry[]): void {
  const cpuSeconds = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;
  const reading = cpuSeconds() / entries.length;
  const [all, twoMovers] = ['all', '#2'].map((problems) => ({ problems, count: 0, verify: 0, themes: 0 }));
  for (const entry of entries.filter((_, index) => index % TIMED === 0)) {
    const start = cpuSeconds();
    const result = verified(entry);
    const middle = cpuSeconds();
    if (result) findThemes(result, { catalogue, tries, most: 3 });
    const end = cpuSeconds();
    const isTwoMover = entry.problem && makeStipulation(entry.problem.stipulation) === '#2';
    for (const row of isTwoMover ? [all, twoMovers] : [all]) {
      row.count++;
      row.verify += reading + middle - start;
      row.themes += end - middle;
    }
  }
  for (const { problems, count, verify, themes } of [all, twoMovers]) {
    const added = ((100 * themes) / verify).toFixed(1);
    console.log(`${problems}, ${count}: verify ${verify.toFixed(1)} s, themes ${themes.toFixed(1)} s: ${added}% more`);
  }
}

const MODES = {
  labelled: countLabelled,
  unlabelled: printUnlabelled,
  time: compareTimes,
  olive: (entries: readonly Entry[]) => compareWithOlive(entries, process.env.OLIVE ?? 'olive-gui'),
};
const [mode, ...files] = positionals;
MODES[mode](entriesOf(files));
