import { describe, expect, test } from 'vitest';
import { builtIn as catalogue } from '../../src/catalogue.js';
import { Random } from '../../src/plugin/random.js';
import { countLines, linesOf } from '../../src/problem/play.js';
import { popeyePlay } from '../../src/report/popeye-play.js';
import { Context } from '../../src/search/context.js';
import { NetCache } from '../../src/search/net-bound/net-cache.js';
import { searchSetting } from '../../src/search/search.js';
import { DividedSearch } from '../../src/search/units.js';
import { solveDivided } from './divided.js';
import { settingOf } from './support.js';

const search = (text: string, options = {}) => searchSetting(settingOf(text), { catalogue, ...options });
const linesIn = (text: string, options = {}) =>
  [...popeyePlay(settingOf(text), search(text, options))]
    .map((line) => line.trim().replace(/\s+/g, ' '))
    .filter(Boolean);

describe('where play ends', () => {
  test('a series-selfmate does not go on once the mate is forced', () => {
    expect(linesIn('pieces white Ka1 Pg4 Ga6 Rc3 black Ka3 Pa2b3c5g5 stip ser-s#2').sort()).toEqual([
      '1.Rc3*c5 2.Rc5-c4 b3-b2 #',
      '1.Rc3-c1 2.Rc1-c4 b3-b2 #',
      '1.Rc3-c2 2.Rc2-c4 b3-b2 #',
      '1.Rc3-c4 b3-b2 #',
    ]);
  });

  test('a capture ends play for a capture', () => {
    const lines = linesIn('pieces white Ka1 Rc1 black Kh8 Pc5c7 stip ser-x2');
    expect(lines.filter((line) => line.startsWith('1.Rc1*c5'))).toEqual(['1.Rc1*c5 x']);
  });

  test('so does the capture that a help-selfcapture is to force', () => {
    expect(
      linesIn('pieces white Kh1 DUb4c3 Ph3 black Pa5 DUa4b3 stip hsx2 option nobk').filter((line) =>
        line.includes('a5*b4 2.'),
      ),
    ).toEqual([]);
    expect(linesIn('pieces white Kh1 DUa4b4 black Pa5 stip hsx2 option nobk')).toContain('1.Kh1-h2 a5*b4 x');
  });

  test.each(['hr#2', 'ser-r#2'])(
    'a side that must mate at once in %s has no solution, and the mate is shown',
    (stipulation) => {
      expect(linesIn(`pieces white Kb6 Rc1 black Ka8 Rh2 stip ${stipulation}`)).toEqual(['1.Rc1-c8 # ?!?']);
    },
  );

  test('a stalemate does not end a series', () => {
    expect(linesIn('pieces white Kf7 Bc1 Pa2g5 black Kh8 stip ser-=2')).toEqual(
      expect.arrayContaining(['1.g5-g6 =', '1.g5-g6 2.Bc1-h6 =']),
    );
  });

  test('a line that returns to a position is listed with every way on from there', () => {
    expect(linesIn('pieces white Kc2 Sd4 black Ka1 Pa3 stip ser-h#1')).toEqual(['1.a3-a2 Sd4-b3 #']);
    const text = 'pieces white Kf7 Pg5 black Kh8 stip ser-h=4';
    expect(linesIn(text)).toEqual(['1.Kh8-h7 2.Kh7-h8 g5-g6 =', '1.Kh8-h7 2.Kh7-h8 3.Kh8-h7 4.Kh7-h8 g5-g6 =']);
  });
});

describe('a restricted search says that it stopped', () => {
  const draft = 'pieces white Kc3 Qd4 black Ka1 Rh8 Bh7 stip h#2';

  test('MaxSolutions gives exactly so many lines, the shortest first', () => {
    const play = search(`${draft} option maxsolutions 30`);
    const lengths = [...linesOf(play.solutions)].map((line) => line.length);
    expect(play.stopped).toBe('maxSolutions');
    expect(lengths).toHaveLength(30);
    expect(lengths).toEqual(lengths.toSorted());
  });

  test('StopOnShortSolutions lists the short ones only', () => {
    const play = search(`${draft} option stoponshort`);
    expect(play.stopped).toBe('shortSolution');
    expect(new Set([...linesOf(play.solutions)].map((line) => line.length))).toEqual(new Set([2]));
  });

  test('a poll stops it', () => {
    expect(search(draft.replace('h#2', 'h#4'), { poll: () => 'time' }).stopped).toBe('time');
  });
});

// Each position has a fine point that a target must allow for. All were made for this test.
describe.each([
  ['a king that castles into his net', 'white Kb6 Qe2 black Ke8 Ra8 Pd7e7 stip h#2'],
  ['an en passant mate', 'white Kf7 Rh1 Ba1 Pd5 Pg6 black Kh8 Pe7 Ph7 stip h#2'],
  ['a pawn that must capture on its way', 'white Kc2 Sd4 Pa4 black Ka1 Pb6 stip ser-h#4'],
  ['a pinned man in a stalemate', 'white Kb3 Rh2 black Ka1 Bf5 stip h=1'],
  ['a reborn block', 'white Kg6 Rb1 Bc4 black Kh8 Sd5 stip h#2 condition Circe'],
  ['a block reborn from an en passant capture', 'white Kc3 Bh6e2 Pg5 black Kc1 Pf7 stip h#1 condition AntipodeanCirce'],
  ['a reborn king', 'white Kc3 Rh1 Bb5 black Ka1 Se8 stip h#2 condition Circe RexInclusive'],
  ['a neutral that promotes', 'white Kb3 Rd3 black Kb1 neutral Pc2 stip h=2'],
  ['a hurdle that arrives last', 'white Kc2 Ga8 Sc3 black Ka1 Pa3 Rb8 stip h#2'],
  ['a selfmate by zugzwang', 'white Ka1 Rh3 Pg4 black Ka3 Pa2b3c5g5 stip ser-s#3'],
])('%s', (_, text) => {
  test('is found alike with targets and without pruning', () => {
    const plain = linesIn(`pieces ${text}`, { plain: true }).sort();
    expect(plain.length).toBeGreaterThan(0);
    expect(linesIn(`pieces ${text}`, { partials: 1e6 }).sort()).toEqual(plain);
  });
});

test('a record of the net cache starts empty, whatever was written beyond its top', () => {
  const { game } = new Context(settingOf('pieces white Ka1 black Kh8 stip h#1'), { catalogue });
  const cache = new NetCache(1);
  cache.pool.fill(7, cache.top, cache.top + 200);
  const record = cache.recordOf(game.position, 0, 1);
  expect([...cache.pool.subarray(record, record + 64)]).toEqual(new Array(64).fill(0));
});

describe('units', () => {
  test.each([
    ['pieces white Kc2 Sd4 black Ka1 Pa4 stip h#3.5 option set', {}],
    ['pieces white Kc3 Rd4 black Ka2 Pb7 stip h#3.5', { enough: 25 }],
    ['pieces white Kc2 Sb5 black Ka1 Pd4 Pa5 stip 1->ser-h#5', {}],
    ['pieces white Kc3 Rd4 black Ka2 Pb7 stip h#4 option stoponshort', {}],
  ])('in any order give the undivided play: %s', (text, options) => {
    const whole = search(text, options);
    const runs = [1, 2, 3].map((seed) => solveDivided(settingOf(text), options, new Random(seed)));
    expect(runs.some(({ splits }) => splits > 0)).toBe(true);
    expect(countLines(whole.solutions)).toBeGreaterThan(0);
    for (const { play } of runs) {
      expect(play.stopped).toBe(whole.stopped);
      expect([...popeyePlay(settingOf(text), play)]).toEqual([...popeyePlay(settingOf(text), whole)]);
    }
  });

  test('that were stopped and begun again lose nothing', () => {
    const text = 'pieces white Kc4 Rb1 Nc2 black Ka8 Bf8 stip h=3 condition Circe';
    const lines = countLines(search(text).solutions);
    expect(lines).toBeGreaterThan(0);
    const { play, stops } = solveDivided(settingOf(text), { partials: 1e6 }, new Random(1));
    expect(stops).toBeGreaterThan(1);
    expect(countLines(play.solutions)).toBe(lines);
  });

  test('that are missing never give a complete play', () => {
    const search = new DividedSearch(settingOf('pieces white Kc3 Rd4 black Ka2 Pb7 stip h#3.5'), { catalogue });
    expect(search.assemble(new Map()).stopped).toBe('cancelled');
  });
});

test('the graph of many solutions holds each move once', () => {
  const { solutions } = search('pieces white Ke1 Ra1h1 black Ke8 stip exact-h#3');
  const moves = [...new Set([...linesOf(solutions)].flatMap((line) => line.slice(0, -1).map(({ move }) => move)))];
  expect(countLines(solutions)).toBeGreaterThan(moves.length);
  expect(new Set(moves.map((move) => JSON.stringify(move))).size).toBe(moves.length);
});

test('cross-checks that branch without end are decided in checkless chess', () => {
  const diagram = 'pieces white Kb1 Qc2 black Ka3 Qd4 AHb3 Pc4 condition ChecklessChess CirceTake&Make';
  const mates = (options) => countLines(search(`${diagram} stip exact-h#1.5`, options).solutions);
  expect(mates({})).toBeGreaterThan(0);
  expect(mates({})).toBe(mates({ plain: true }));
});
