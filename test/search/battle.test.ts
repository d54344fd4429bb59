import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { builtIn as catalogue } from '../../src/catalogue.js';
import { makeLongMove } from '../../src/notation/write-move.js';
import { popeyePlay } from '../../src/report/popeye-play.js';
import { searchSetting } from '../../src/search/search.js';
import { options, settingWith } from './exceptions/support.js';
import { settingOf } from './support.js';

const sorted = (lines: Iterable<string>) =>
  [...lines]
    .map((line) => line.trimEnd())
    .filter(Boolean)
    .sort();

/** Random positions, each with the solution that Popeye 4.104 gives. */
const confirmed = readFileSync(new URL('battle-confirmed.txt', import.meta.url), 'utf8')
  .trimEnd()
  .split(/\r?\n\r?\n/)
  .map((entry) => entry.split(/\r?\n/))
  .map(([text, ...lines]) => [text, lines]);

describe('battle play', () => {
  it.each(confirmed)('%s', (text, lines) => {
    const setting = settingOf(text);
    expect(sorted(popeyePlay(setting, searchSetting(setting, { catalogue })))).toEqual(sorted(lines));
  });

  const COOKED = 'pieces white Kb3 Rd4 black Ka1 Ph5 stipulation #3';

  it('finds the shortest keys first, and stops when it has enough', () => {
    const play = searchSetting(settingOf(COOKED), { catalogue, enough: 2 });
    expect(play.stopped).toBe('settled');
    expect(play.solutions.map(({ goal, solvesIn }) => goal ?? solvesIn)).toEqual(['mate', 2]);
  });

  it('stops at MaxSolutions, and after a short solution if asked', () => {
    const search = (option) => searchSetting(settingOf(`${COOKED} option ${option}`), { catalogue });
    expect(search('MaxSolutions 3')).toMatchObject({ stopped: 'maxSolutions', solutions: { length: 3 } });
    expect(search('StopOnShortSolutions')).toMatchObject({ stopped: 'shortSolution', solutions: { length: 1 } });
    expect(search('Variations').stopped).toBeUndefined();
  });

  it('keeps the keys found when it is stopped', () => {
    const play = searchSetting(settingOf(COOKED.replace('#3', '#12')), { catalogue, poll: () => 'time' });
    expect(play.stopped).toBe('time');
    expect(play.solutions[0].goal).toBe('mate');
  });

  it('counts a direct mate in a reflexmate under Quodlibet', () => {
    const play = searchSetting(settingOf(`${COOKED.replace('#3', 'r#1')} option Quodlibet`), { catalogue });
    expect(play.solutions.map(({ goal }) => goal)).toEqual(['mate']);
  });
});

it('lists no try by a neutral that a double step takes back, with or without prunings', () => {
  const setting = settingWith('white Marked Pa3 neutral OPc5 stipulation =2 option nowk nobk variations defence 2');
  const triesOf = (plain) => searchSetting(setting, { ...options, plain }).tries.map(({ move }) => makeLongMove(move));
  expect(triesOf(true)).not.toContain('nOPc5-c7');
  expect(triesOf(true)).toEqual(triesOf(false));
});
