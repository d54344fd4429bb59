import { expect, test } from 'vitest';
import { builtIn as catalogue } from '../../src/catalogue.js';
import { Random } from '../../src/plugin/random.js';
import { type Recipe, randomPosition } from '../../src/plugin/random-position.js';
import { sampleOfAttribute, samplesOfCondition } from '../../src/plugin/samples.js';
import { InputError } from '../../src/problem/error.js';
import type { Setting } from '../../src/problem/problem.js';
import { settingsOf } from '../../src/problem/twins.js';
import { findThemes } from '../../src/themes/find.js';
import { verifyProblemSync } from '../../src/verdict/verify.js';
import { search } from '../verdict/problems.js';

const problemOf = (setting: Setting) => ({ ...setting, twins: [], zeroposition: false, credit: {}, intention: {} });

function reportOf(setting: Setting, only?: string[]) {
  const result = verifyProblemSync(problemOf(setting), { catalogue, search, retro: false });
  return findThemes(result, { catalogue, only });
}

const settingOf = (random: Random, recipe: Recipe, stipulation: string): Setting =>
  randomPosition(random, { ...recipe, stipulation, men: [3, 5], huddle: 3 }).setting;

test('every condition and attribute leaves room to follow the men, and breaks no theme', { timeout: 120_000 }, () => {
  const samples = [
    ...catalogue.conditions.map((condition) => samplesOfCondition(condition, catalogue, false).at(-1)),
    ...catalogue.attributes.map((attribute) => sampleOfAttribute(attribute, catalogue)),
  ];
  const random = new Random(1);
  const shown = new Set<string>();
  for (const { title, recipe } of samples) {
    for (const stipulation of ['#2', 'h#1.5']) {
      let report: ReturnType<typeof reportOf>;
      try {
        report = reportOf(settingOf(random, recipe, stipulation));
      } catch (error) {
        if (error instanceof InputError) continue;
        throw new Error(`${title}, ${stipulation}`, { cause: error });
      }
      expect(
        report.inapplicable.map(({ name }) => name),
        title,
      ).not.toContain('switchback');
      for (const { name } of report.shown) shown.add(name);
    }
  }
  expect(shown.size).toBeGreaterThan(12);
});

test('a theme is found alone as among the others, and in the mirrored position', { timeout: 60_000 }, () => {
  const random = new Random(2);
  const namesIn = (setting: Setting, only?: string[]) => reportOf(setting, only).shown.map(({ name }) => name);
  let found = 0;
  for (let round = 0; round < 120; round++) {
    const setting = settingOf(random, { catalogue }, ['#2', 'h#2', 'h=1.5'][round % 3]);
    const twins = [{ continued: false, changes: [{ type: 'mirror', mirror: 'a1<-->h1' }] as const }];
    const mirrored = { ...setting, men: settingsOf({ ...problemOf(setting), twins })[1].men };
    const { shown, complete } = reportOf(setting);
    const names = shown.map(({ name }) => name);
    if (!complete) continue;
    expect(namesIn(mirrored)).toEqual(names);
    for (const name of names) expect(namesIn(setting, [name])).toEqual([name]);
    found += names.length;
  }
  expect(found).toBeGreaterThan(50);
});
