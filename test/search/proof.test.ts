import { describe, expect, test } from 'vitest';
import { builtIn as catalogue } from '../../src/catalogue.js';
import { Random } from '../../src/plugin/random.js';
import { countLines } from '../../src/problem/play.js';
import { popeyePlay } from '../../src/report/popeye-play.js';
import { searchSetting } from '../../src/search/search.js';
import { PositionTable } from '../../src/search/table.js';
import { solve } from '../conditions/support.js';
import { solveDivided } from './divided.js';
import { plantedGame, plyCutOff } from './proof-games.js';
import { settingOf } from './support.js';

// The positions are made for these tests, and Popeye confirms the answers that are written out.

const effort = Number(process.env.FAIRYMATE_EFFORT ?? 1);
const table = new PositionTable(1 << 20);
const linesOf = (setting, options) => [
  ...popeyePlay(setting, searchSetting(setting, { catalogue, table, ...options })),
];
const uses = (names: string) => (names ? names.split(' ').map((name) => ({ name, parameters: [] })) : []);
const FAIRY = ['P', 'P', 'R', 'G', 'N', 'MA', 'BP', 'PA', 'L'];

function* plantedGames(seed: number, count: number, recipeOf) {
  const random = new Random(seed * effort);
  for (let round = 0; round < count * effort; round++) {
    const game = plantedGame(random, recipeOf(random));
    if (game) yield game;
  }
}

describe('no bound cuts off a game that was played', () => {
  const RULES = [
    'Circe',
    'AntiCirce',
    'PWC',
    'AndernachChess',
    'EinsteinChess',
    'GridChess',
    'Masand',
    'HaanerChess',
    'Make&TakeChess',
    'Sentinelles',
    'MessignyChess',
    'ParrainCirce',
    'PhantomChess',
  ];
  const KINGS = ['TransmutedKings', 'ReflectiveKings', 'VaultingKings'];

  test.each([['', 40], ...[...RULES, ...KINGS].map((name) => [name, 8])])('under the condition "%s"', (name, count) => {
    const recipe = (random) => ({
      conditions: uses(name),
      plies: random.between(3, 12),
      ...random.pick([
        {},
        { opening: random.between(2, 12) },
        { men: [4, 10], huddle: 3 },
        { men: [4, 8], pieces: name ? undefined : FAIRY },
      ]),
    });
    const games = [...plantedGames(1, count, recipe)];
    expect(games.length).toBeGreaterThan(count / 2);
    expect(games.filter((game) => plyCutOff(game) >= 0)).toEqual([]);
  });
});

describe('the play is as without prunings', () => {
  test.each([
    ['', ['assignments', 'aimlessMoves']],
    ['Circe', ['journeys', 'arrivals']],
    ['EinsteinChess', ['arrivals']],
    ['Masand', ['arrivals']],
    ['HaanerChess', ['assignments']],
    ['TransmutedKings', ['assignments', 'aimlessMoves']],
  ])('under the condition "%s"', (name, prunings) => {
    const statistics = { nodes: 0, prunings: {} };
    const recipe = () => ({ conditions: uses(name), plies: 4, men: [2, 4], huddle: 3, pieces: ['P', 'P', 'S', 'R'] });
    for (const { setting } of plantedGames(2, 8, recipe))
      expect(linesOf(setting, { statistics })).toEqual(linesOf(setting, { plain: true }));
    for (const pruning of prunings) expect(statistics.prunings[pruning].fired).toBeGreaterThan(0);
  });

  test('in units', () => {
    const setting = settingOf('forsyth rsbqkbsr/ppp2ppp/3pp3/8/8/3PP3/PPP2PPP/RSBQKBSR stipulation dia3');
    const { play, splits } = solveDivided(setting, {}, new Random(3));
    expect(splits).toBeGreaterThan(0);
    expect([...popeyePlay(setting, play)]).toEqual(linesOf(setting, {}));
  });
});

test.each([
  ['meetings', 'forsyth rsbqkbsr/1ppppppp/8/8/8/8/PPPPPPP1/RSBQKBSR stipulation dia4'],
  ['obstructions', 'forsyth rsbqkbsr/pppppppp/8/8/7P/R4S2/PPPPPPP1/RSBQKB2 stipulation ser-dia5'],
  ['lastSteps', 'forsyth rsbqkbsr/pppppppp/8/8/P6P/4P3/1PPP1PP1/RSBKQBSR stipulation ser-dia6'],
])('%s saves positions and loses no line', (name, text) => {
  const [all, without] = [[], [name]].map((off) => {
    const statistics = { nodes: 0, prunings: {} };
    const play = searchSetting(settingOf(text), { catalogue, table, statistics, without: off });
    return { nodes: statistics.nodes, lines: countLines(play.solutions) };
  });
  expect(all.lines).toBe(without.lines);
  expect(all.nodes).toBeLessThan(without.nodes);
});

describe('the exceptions', () => {
  const between = (a: string, stipulation: string, b: string, more = '') =>
    solve(`pieces ${a} stipulation ${stipulation} pieces ${b} option NoWk NoBk ${more}`);

  test('a pawn is taken en passant', () => {
    expect(between('white Pd5 black Pc7 Sh8', 'a=>b1', 'white Pc6 black Sh8')).toContain('1.c7-c5 d5*c6 ep. a=>b');
  });

  test('a side passes', () => {
    expect(between('white Pe3 black Kh1', 'a=>b1', 'white Pe4 black Kh1', 'condition BlackChecks')).toHaveLength(1);
  });

  test('the holes of Haaner chess are not asked for', () => {
    expect(between('white Pe3', 'ser-a=>b1', 'white Pe4', 'condition HaanerChess')).toHaveLength(1);
  });

  test('castling moves two men', () => {
    expect(between('white Ke1 Ra1', 'ser-a=>b1', 'white Kc1 Rd1')).toEqual(['1.0-0-0 a=>b']);
  });

  test('the rook of a castling stays as another piece', () => {
    const lines = between('white Ke1 Rh1', 'ser-a=>b1', 'white Kg1 Bf1', 'condition EinsteinChess');
    expect(lines).toEqual(['1.0-0=B a=>b']);
  });

  test('a check gives men to the other side', () => {
    const lines = between(
      'white Qd1 black Ka8 Rc7 Se7',
      'ser-a=>b1',
      'white Qd8 Rc7 Se7 black Ka8',
      'condition Masand',
    );
    expect(lines).toHaveLength(1);
  });

  test('a man in place is relieved by a like one', () => {
    expect(between('white Ra1 Ra2 Pb1 Pb2', 'ser-a=>b2', 'white Ra2 Ra3 Pb1 Pb2')).toEqual(['1.Ra2-a3 2.Ra1-a2 a=>b']);
  });

  test('a man in place steps aside and returns', () => {
    expect(between('white Ra1 Sa2 Pb1', 'ser-a=>b3', 'white Ra8 Sa2 Pb1')).toContain('1.Sa2-b4 2.Ra1-a8 3.Sb4-a2 a=>b');
  });

  test('a man who checks by a leap is taken at once', () => {
    const lines = between('white Sb5 black Ke8 Qd8', 'a=>b1.5', 'black Ke8 Qc7', 'WhiteToPlay');
    expect(lines).toEqual([]);
    expect(between('white Sb5 black Ke8 Qd8', 'a=>b1', 'black Ke8 Qc7', 'WhiteToPlay')).toEqual([
      '1.Sb5-c7 + Qd8*c7 a=>b',
    ]);
  });
});
