// Writes the test suite's small positions with answers that Popeye confirms, one file for each list of rules.
//   POPEYE=/path/to/py npx tsx bench/confirm.ts founding|pairs|circe|walks|...
import { readFileSync, writeFileSync } from 'node:fs';
import type { Random } from '../src/plugin/random.js';
import { type Case, randomCase, randomFor, textOf, withOneManLess } from './differential/cases.js';
import { hasPopeyeFault, LISTS, setNamed } from './differential/runs.js';
import { askFairymate, askPopeye } from './differential/solvers.js';
import type { Trial } from './differential/trial.js';

const FOUNDING = ['Circe', 'Circe RexInclusive', 'AntipodeanCirce', 'AntipodeanCirce RexInclusive', 'NormalPawn'];
const PLAYS = 'h#2 h#1.5 h=1.5 h=2 #2 =2 s#1 sx2 ser-#3 ser-=3 ser-h#2 ser-h=3 ser-s#2 1->ser-#2 exact-h#1.5';
const MOST_LINES = 16;
const ATTEMPTS = 60;

const answerTo = (found: Case) => askFairymate(textOf(found));

/** The same without the rule. A condition with keywords loses them only, unless it `mayGo` whole. */
function without(found: Case, mayGo: boolean): Case {
  const [word, name] = found.rules[0].split(' ');
  if (word === 'men') return { ...found, men: found.men.map((man) => man.replace(`${name} `, '')) };
  if (word === 'piece') return { ...found, men: found.men.filter((man) => !man.slice(0, -2).endsWith(` ${name}`)) };
  return { ...found, rules: name && !mayGo ? [word] : [] };
}

/** Takes men away until the answer is short, for as long as the case `matters`. */
function shortened(found: Case, random: Random, matters: (found: Case, answer: string) => boolean): Case | undefined {
  const lengthOf = (candidate: Case) => {
    const answer = answerTo(candidate);
    return typeof answer !== 'string' && matters(candidate, answer.join()) ? answer.length : undefined;
  };
  let [best, length] = [found, lengthOf(found)];
  let untried = withOneManLess(best);
  while (length !== undefined && length > MOST_LINES && untried.length > 0) {
    const [candidate] = untried.splice(random.below(untried.length), 1);
    const shorter = lengthOf(candidate);
    if (shorter !== undefined) [best, length, untried] = [candidate, shorter, withOneManLess(candidate)];
  }
  return length && length <= MOST_LINES ? best : undefined;
}

/** Positions in which the rule changes the play. */
function casesOf(trial: Trial): Case[] {
  const random = randomFor([trial], 1);
  const cases: Case[] = [];
  const plays = trial.stipulations ?? (trial.memory ? ['hx1.5', 'ser-x3', 'h~1', 'h+1.5'] : ['~1', 'hx1', 'h+1', '~1']);
  for (let attempt = 0; attempt < ATTEMPTS && cases.length < (trial.isVariant ? 2 : 4); attempt++) {
    const found = randomCase(random, [trial], plays[attempt % plays.length]);
    const matters = (it: Case, answer: string) => String(answerTo(without(it, attempt > ATTEMPTS / 2))) !== answer;
    cases.push(...[shortened(found, random, matters) ?? []].flat());
  }
  if (cases.length === 0) console.log(`no position for ${trial.rule}`);
  return cases;
}

/** Each kind of play under each founding rule. */
function foundingCases(): Case[] {
  return [[], ...FOUNDING.map(setNamed)].flatMap((set) => {
    const random = randomFor(set, 1);
    return PLAYS.split(' ').flatMap((stipulation) => {
      for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
        const found = randomCase(random, set, stipulation);
        const short = shortened({ ...found, men: found.men.slice(0, 7) }, random, (_, answer) => answer !== '');
        if (short) return short;
      }
      return [];
    });
  });
}

const fileOf = (name: string) => new URL(`../test/conditions/confirmed/${name}.txt`, import.meta.url);

/** The positions of `pairs` are those in its file, to which each mended difference is added as a line. */
function textsOf(name: string): string[] {
  if (name === 'founding') return foundingCases().map(textOf);
  if (name !== 'pairs')
    return LISTS[name]
      .filter((trial) => !hasPopeyeFault([trial]))
      .flatMap(casesOf)
      .map(textOf);
  const [, ...lines] = readFileSync(fileOf(name), 'utf8').trim().split('\n');
  return lines.map((line) => line.split(' => ')[0]);
}

for (const name of process.argv.slice(2)) {
  const texts = textsOf(name);
  const lines = askPopeye(texts).flatMap((answer, index) => {
    const [theirs, ours] = [answer, askFairymate(texts[index])].map((it) => [it].flat().join(' / '));
    if (theirs === ours) return `${texts[index]} => ${theirs}`;
    console.log(`differs: ${texts[index]}\n  Popeye: ${theirs}\n  fairymate: ${ours}`);
    process.exitCode = 1;
    return [];
  });
  const heading = '# Random positions with the answers of Popeye 4.104, written by bench/confirm.ts.';
  writeFileSync(fileOf(name), [heading, ...lines, ''].join('\n'));
  console.log(`${name}: ${lines.length} positions confirmed`);
}
