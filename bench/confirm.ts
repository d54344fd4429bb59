// Writes the test suite's files of random positions with answers that Popeye confirms.
//   POPEYE=/path/to/py npx tsx bench/confirm.ts founding-rules|conditions
import { writeFileSync } from 'node:fs';
import { Random } from '../src/plugin/random.js';
import { summaryOf } from '../test/conditions/support.js';
import { type Case, POPEYE_FAULTS, RUNS, randomCase, textOf } from './differential/cases.js';
import { askFairymate, askPopeye } from './differential/solvers.js';

const FOUNDING = ['', 'Circe', 'Circe RexInclusive', 'AntipodeanCirce', 'AntipodeanCirce RexInclusive', 'NormalPawn'];
const PLAYS = 'h#2 h#1.5 h=1.5 h=2 #2 =2 s#1 sx2 ser-#3 ser-=3 ser-h#2 ser-h=3 ser-s#2 1->ser-#2 exact-h#1.5'.split(
  ' ',
);
const MOST_LINES = 400;

const random = new Random(1);

/** A case with some play, if one turns up soon. */
function withPlay(rules: readonly string[], attempts: number, adapt: (found: Case) => Case): string[] {
  for (let attempt = 0; attempt < attempts; attempt++) {
    const text = textOf(adapt(randomCase(random, rules)));
    const answer = askFairymate(text);
    if (typeof answer !== 'string' && answer.length > 0 && answer.length < MOST_LINES) return [text];
  }
  return [];
}

const sources: Record<string, () => string[]> = {
  'founding-rules': () =>
    FOUNDING.flatMap((rule) =>
      [...PLAYS, ...PLAYS].flatMap((stipulation) =>
        withPlay(rule ? [rule] : [], 60, (found) => ({
          ...found,
          stipulation,
          men: found.men.slice(0, 7),
          options: `${found.options} Variations`,
        })),
      ),
    ),
  conditions: () =>
    RUNS.singles
      .filter(([rule]) => !POPEYE_FAULTS.test(rule))
      .flatMap((rules) => [rules, rules])
      .flatMap((rules) =>
        withPlay(rules, 12, (found) => ({ ...found, stipulation: /Super/.test(rules[0]) ? '~1' : 'h~1' })),
      ),
};

const [name] = process.argv.slice(2);
const texts = sources[name]();
const lines = askPopeye(texts).flatMap((answer, index) => {
  const [theirs, ours] = [answer, askFairymate(texts[index])].map((it) =>
    typeof it === 'string' ? it : summaryOf(it),
  );
  if (theirs === ours) return `${texts[index].trim()} => ${theirs}`;
  console.log(`differs: ${texts[index]}\n  Popeye: ${theirs}\n  fairymate: ${ours}`);
  process.exitCode = 1;
  return [];
});
const heading = '# Random positions with the answers of Popeye 4.104, written by bench/confirm.ts.';
writeFileSync(new URL(`../test/conditions/${name}.txt`, import.meta.url), [heading, ...lines, ''].join('\n'));
console.log(`${lines.length} positions confirmed`);
