import { expect, test } from 'vitest';
import { builtIn } from '../../src/catalogue.js';
import { ORTHODOX } from '../../src/plugin/kit.js';
import { withPlugin } from '../../src/plugin/plugin.js';
import { countLines } from '../../src/problem/play.js';
import { searchSetting } from '../../src/search/search.js';
import { settingOf } from './support.js';
import { catalogue } from './unusual-rules.js';

const linesOf = (text, options) => countLines(searchSetting(settingOf(text, options.catalogue), options).solutions);

// The positions are made for these tests.
test.each([
  ['a rebirth square that an attribute decides', 'white Kb6 Sb5 Pg2 black Ka8 black Homing Sh4 stip exact-ser-#3'],
  ['a locust pawn that promotes and is sent home', 'white Kh4 XLf6 black Ka1 Pa2 Pa6 Pb2 Pg7 stip h#1 cond AntiCirce'],
  ['a locust that changes sides beyond its victim', 'white Kb6 Pg7 black Ka8 Lg2 stip h#1 cond AndernachChess'],
])('a true promise loses no solution: %s', (_, text) => {
  const all = linesOf(`pieces ${text}`, { catalogue, plain: true });
  expect(all).toBeGreaterThan(0);
  expect(linesOf(`pieces ${text}`, { catalogue, partials: 1e4 })).toBe(all);
});

test('the plain search trusts no promise, not even in the test for check', () => {
  // Every man checks, wherever it stands, which is not what the rule promises.
  const boast = {
    name: 'Boast',
    definition: 'A test.',
    create: () => ({ promises: ORTHODOX, checks: (_, side) => side === 0 }),
  };
  const rules = withPlugin(builtIn, { conditions: [boast] });
  const setting = settingOf('pieces white Ka1 black Kh8 condition Boast stipulation ~1 option HalfDuplex', rules);
  expect(searchSetting(setting, { catalogue: rules }).solutions).toHaveLength(3);
  expect(searchSetting(setting, { catalogue: rules, plain: true }).solutions).toHaveLength(0);
});
