import { expect, test } from 'vitest';
import { builtIn as catalogue } from '../../src/catalogue.js';
import { countLines } from '../../src/problem/play.js';
import { searchSetting } from '../../src/search/search.js';
import { settingOf } from './support.js';

// Made for this test, but for the last: reconstructed after B. Gelpernas, British Chess Magazine 1977.
const PROBLEMS = [
  'h#3 pieces white Kb3 Rg2 Sf3 black Kd5 Bb8 Pe6',
  'h#3 condition Circe pieces white Kf2 Nb1 Ga4 black Kh1 Rd6 Pg4',
  'h=4 pieces white Kc6 Pg2 black Ka8 Sb7 Ph4',
  'h#2.5 condition AntiCirce pieces white Kc6 Rg1 black Ka8 Bb8 Pe5',
  'ser-h#7 pieces white Kc2 Sd4 black Kf3 Pd6 Ph5',
  'ser-=5 pieces white Ke4 Sa1 Pb5 black Kh8 neutral Pg5',
  '#4 pieces white Ke4 Rb1 Bc3 Sg5 black Kg8 Ra8 Pg6h7',
  's#3 pieces white Ka1 Qc6 Rb1 Bd3 black Ka3 Pa4c3 Bh8',
  'ser-s#15 pieces white Ka6 Pe7g4g6h7 black Ka8 Rh6',
];

// Any change to the search shows here. If it is meant, accept the new counts with `npx vitest run signature -u`.
test('the search visits the same positions as before', () => {
  const signature = PROBLEMS.map((text) => {
    const statistics = { nodes: 0, prunings: {} };
    const { solutions } = searchSetting(settingOf(`stipulation ${text}`), { catalogue, statistics });
    return `${text.split(' ')[0]}: ${countLines(solutions)} lines, ${statistics.nodes} nodes`;
  });
  expect(signature).toMatchInlineSnapshot(`
    [
      "h#3: 24 lines, 352 nodes",
      "h#3: 13 lines, 7963 nodes",
      "h=4: 0 lines, 1600 nodes",
      "h#2.5: 521 lines, 3240 nodes",
      "ser-h#7: 0 lines, 7 nodes",
      "ser-=5: 0 lines, 97 nodes",
      "#4: 0 lines, 2374 nodes",
      "s#3: 0 lines, 578 nodes",
      "ser-s#15: 1 lines, 5853 nodes",
    ]
  `);
});
