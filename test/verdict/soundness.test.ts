import { describe, expect, test } from 'vitest';
import { builtIn as catalogue } from '../../src/catalogue.js';
import { verifyProblem } from '../../src/verdict/verify.js';
import { kindsOf, problemOf, search, verdictOf } from './problems.js';

const ONE = 'h#2; Ke4 Rg3 Bh7; Kh1 Ra5';
const TWO = 'h#2; Ka1 Rc6 Bh1; Ka7 Rg4';
const [FIRST, SECOND] = ['1.Rb4 Rc8 2.Rb6 Ra8#', '1.Rg6 Rc8 2.Rb6 Ra8#'];
const BRANCHES = 'h#2; Kd7 Rf7 Be3; Kd2 Rc2';
const CHOICE = 'h#1; Kc7 Qb1; Ka7';
const TRANSPOSES = 'h#2; Kc7 Rd4 Bh2; Ka2 Rd1';
const BOTH_ORDERS = '1.Rb1 Be5 2.Ka1 Ra4#\n1.Ka1 Be5 2.Rb1 Ra4#';
const SET = 'h#2; Kc4 Rb8 Se2; Kc2 Rd2';
const TWINS = 'h#1; Kf7 Rg1; Kh7; twin move g1 g2';
const COOKED = '#2; Kb3 Qb8 Be8; Ka5 Pd7';
const THREATS = '#2; Kf6 Rg3 Ra4 Se6; Kh6 Bf7';
const THREE = '#3; Kf5 Ra2 Bb3; Kh4 Ph6';
const FORCED = 'Kh1 Qa8 Ph2; Kf1 Qg3 Bh3 Be1 Pe2f2';
const DUALS_FIRST = 'exact-ser-h#5; Kf1 Se4; Kh3 Ph4a3';
const MANY = 'ser-h#5; Kf7 Rg5; Kh7 Pa2';

const outcome = (verdict) => [verdict.status, ...new Set(kindsOf(verdict))].join(' ');

describe('help and series play', () => {
  test.each([
    [ONE, {}, 'sound'],
    [ONE, { solution: '1.Ra1 Kf3 2.Rg1 Rh3#' }, 'sound'],
    [ONE, { solution: '1.Ra1' }, 'sound'],
    [ONE, { solution: '1.Ra2 Kf3' }, 'unsound intentionFails cook'],
    [ONE, { solution: '1.Ra1 Kf3 2.Rf1 Rh3#' }, 'unsound intentionFails dual'],
    [ONE, { solution: '1.Лa1 Крf3 2.Лg1 Лh3#' }, 'sound'],
    [ONE, { solution: '1.Πa1 Ρf3 2.Πg1 Πh3#' }, 'undecided unread'],
    [ONE, { count: '2' }, 'unsound wrongCount'],
    [TWO, {}, 'undecided'],
    [TWO, { count: '2' }, 'sound'],
    [TWO, { count: '2.1.1.1' }, 'sound'],
    [TWO, { count: '2.1...' }, 'sound'],
    [TWO, { count: '(2 ways)', solution: FIRST }, 'sound'],
    [TWO, { count: '1' }, 'unsound cook'],
    [TWO, { count: '1.2.1.1' }, 'unsound cook wrongCount'],
    [TWO, { solution: FIRST }, 'unsound cook'],
    [TWO, { solution: `${FIRST}\n${SECOND}` }, 'sound'],
    [TWO, { solution: `${FIRST}\n${SECOND}`, count: '1' }, 'unsound cook'],
    [TWO, { solution: `${FIRST}\n${SECOND} {Cook}` }, 'unsound cook'],
    [TWO, { solution: `${FIRST}\nCook: ${SECOND}` }, 'unsound cook'],
    [TWO, { solution: `${FIRST}\n${SECOND} {no cook}` }, 'sound'],
    [TWO, { solution: `${FIRST}\n${SECOND.replace(' ', '? ')}` }, 'unsound cook'],
    [BRANCHES, { count: '1.2.1.1' }, 'sound'],
    [BRANCHES, { count: '2' }, 'unsound dual wrongCount'],
    [BRANCHES, { solution: '1.Ke1 Rg7 2.Re2 Rg1#' }, 'unsound dual'],
    [BRANCHES, { solution: '1.Ke1 Rg7 2.Re2 Rg1#\n  1...Rh7 2.Re2 Rh1#' }, 'undecided'],
    [BRANCHES, { solution: '1.Ke1 Rg7 2.Re2 Rg1#\n  1...Rh7 2.Re2 Rh1#', count: '1.2.1.1' }, 'sound'],
    [CHOICE, { solution: '1.Ka8 Qa1/Qa2/Qb7/Qb8#\n1.Ka6 Qb6#' }, 'unsound dual'],
    [CHOICE, { solution: '1.Ka8 Qa1#\n1.Ka8 Qa2#\n1.Ka8 Qb7#\n1.Ka8 Qb8#\n1.Ka6 Qb6#' }, 'unsound dual'],
    [TRANSPOSES, { solution: BOTH_ORDERS }, 'unsound cook'],
    [TRANSPOSES, { solution: BOTH_ORDERS, count: '2' }, 'sound'],
    ['h#2; Ka1; Kh8', {}, 'unsound noSolution'],
    ['ser-h#4; Kf7 Rg1; Kh4', {}, 'unsound shortSolution'],
    ['ser-h#4; Kf7 Rg1; Kh4', { solution: '1-3.Kh7 Rh1#\n1-4.Kh8 Rh1#' }, 'unsound shortSolution'],
    ['exact-ser-h#4; Kf7 Rg1; Kh4', { solution: '1-4.Kh8 Rh1#' }, 'sound'],
    ['h#1; Kg6 Pa7; Kg8', {}, 'sound promotionDual'],
    ['h#1; Kg6 Pa7; Kg8', { solution: '1.Kh8 a8=R#' }, 'sound promotionDual'],
    ['ser-#5; Kg6 Pa2; Kh8', { solution: '1-5.a8=Q#' }, 'sound promotionDual'],
    ['ser-#3; Kg4 Ra1; Kh8', { solution: '1-2.Kg6 3.Ra8#' }, 'unsound dual'],
    [`ser-s#1; ${FORCED}`, {}, 'sound'],
    [`ser-s#1; ${FORCED}`, { solution: '1.Qg2+ Bxg2#' }, 'sound'],
    [`ser-s#1; ${FORCED}`, { solution: '1.Qg2+ Qxg2#', count: '1' }, 'sound'],
    [`hs#1; ${FORCED}`, { solution: '1.Qg2+' }, 'sound'],
    [SET, { count: '0.1.1.1', solution: '1...Sd4+ 2.Kd1 Rb1#' }, 'sound'],
    [SET, { count: '1*', solution: '1...Sd4+ 2.Kd1 Rb1#\n1.Kd1 Kc3 2.Rxe2 Rb1#' }, 'sound'],
    [SET, { count: '*', solution: '1...Sd4+ 2.Kc1 Rb1#\n1.Kd1 Kc3 2.Rxe2 Rb1#' }, 'unsound intentionFails'],
    [SET, { solution: '1...Sd4+ 2.Kc1 Rb1#\n1.Kd1 Kc3 2.Rxe2 Rb1#' }, 'sound wrongLine'],
    [ONE, { count: '*' }, 'unsound wrongCount'],
  ])('%s with %j is %s', (diagram, intention, expected) => {
    expect(outcome(verdictOf(diagram, intention))).toBe(expected);
  });

  test('a dual names the move at which it leaves the intended play', () => {
    const [dual] = verdictOf(BRANCHES, { solution: '1.Ke1 Rg7 2.Re2 Rg1#' }).settings[0].faults;
    expect(dual).toMatchObject({
      message: 'Dual: 1.Kd2-e1 Rf7-h7 2.Rc2-e2 Rh7-h1#, which leaves the intended play at 1...Rf7-h7.',
      leavesAt: 1,
    });
    expect(dual.line).toHaveLength(4);
  });

  test('several lines of unknown intention are counted', () => {
    expect(verdictOf(TWO).summary).toBe('2 solutions, intention unknown');
  });

  test('a switch makes a choice of promotions fatal', () => {
    const verdict = verdictOf('h#1; Kg6 Pa7; Kg8', { solution: '1.Kh8 a8=Q/R#' }, { strictPromotions: true });
    expect(outcome(verdict)).toBe('unsound dual');
  });

  test('a number with no meaning is refused', () => {
    for (const count of ['many', '0', '2.0.1'])
      expect(() => verdictOf(ONE, { count })).toThrow('unknown number of solutions');
  });
});

describe('battle play', () => {
  test.each([
    [COOKED, { solution: '1.Qa7+!' }, 'unsound cook'],
    [COOKED, { solution: '1.Qa7+! Kb5 2.Bxd7#\n1.Qb7!' }, 'unsound cook'],
    [COOKED, { solution: '1.Qa7+!\n1.Qb7!', count: '2' }, 'sound minorDual'],
    [COOKED, { solution: '1.Qb7! d5 2.Qb5#', count: '2' }, 'sound majorDual minorDual'],
    [COOKED, { solution: '1.Qb7! d5 2.Qb5#/Qa7#', count: '2' }, 'sound minorDual'],
    [COOKED, { count: '3' }, 'unsound wrongCount minorDual'],
    [THREATS, { solution: '1.Kxf7! (2.Rh3#/Rh4#) Kh5 2.Rh3#' }, 'sound'],
    [THREATS, { solution: '1.Kxf7! (2.Rh3#)' }, 'sound majorDual'],
    [THREATS, {}, 'sound minorDual'],
    [THREATS, { solution: '1.Kxf7! (2.Rh3#/Rh4#) Kh5 2.Rh4#' }, 'sound wrongLine'],
    [THREATS, { solution: '1.Kxf7? (2.Rh3#/Rh4#) but Kh5!' }, 'sound wrongLine minorDual'],
    [THREATS, { solution: '1.Ra1!' }, 'unsound intentionFails cook'],
    [THREATS, { solution: '1.Rb1!' }, 'unsound intentionFails cook'],
    [THREE, { solution: '1.Kf4! (2.Rh2#) Kh3 2.Ra1' }, 'sound wrongLine minorDual'],
    ['#3; Kf6 Rg3 Ra4 Se6; Kh6 Bf7', {}, 'unsound shortSolution'],
    ['#1; Kf6 Rg3 Ra4 Se6; Kh6 Bf7', {}, 'unsound noSolution'],
    [`s#1; ${FORCED}`, { solution: '1.Qg2+ Bxg2#' }, 'sound'],
  ])('%s with %j is %s', (diagram, intention, expected) => {
    expect(outcome(verdictOf(diagram, intention))).toMatch(
      expected.includes('short') ? expected : new RegExp(`^${expected}$`),
    );
  });

  test('two keys are a cook when nothing is intended', () => {
    expect(verdictOf(COOKED).summary).toBe('cooked');
  });

  test('the length of a key is known without its variations', () => {
    const keysOnly = (setting) => search({ ...setting, options: {} });
    expect(verdictOf(THREE, {}, { search: keysOnly }).status).toBe('sound');
    expect(verdictOf(THREE.replace('#3', '#4'), {}, { search: keysOnly }).summary).toBe('short solution');
  });

  test('a failing key is shown with its refutation', () => {
    const [fault] = verdictOf(THREE, { solution: '1.Ra1!' }).settings[0].faults;
    expect(fault.message).toMatch(/^The author's key 1\.Ra2-a1 fails: 1\.\.\.\S+ refutes it\.$/);
  });

  test.each([
    ['~1; Ke1 Ra1; Kh8', '1.0-0-0'],
    ['semi-r~1; Ke1 Ra1; Kh8', '1.0-0-0'],
  ])('in %s a key that an early stop leaves out does not fail', (problem, solution) => {
    expect(outcome(verdictOf(problem, { solution }))).toBe('unsound cook');
  });

  test('lists all faults only as far as there is room, and counts the rest', () => {
    const [{ faults, unlisted }] = verdictOf('~1; Ke1 Ra1; Kh8', {}, { all: true, mostListed: 12 }).settings;
    expect([faults.length, unlisted]).toEqual([12, 3]);
  });

  test('the play after a key proves nothing sound', () => {
    expect(verdictOf('#2; Kb3 Qb7 Be8; Ka5 Pd7; option postkeyplay').status).toBe('undecided');
  });
});

describe('twins', () => {
  test('a number counts for each twin, and decides nothing as their total', () => {
    expect(verdictOf(TWINS, { count: '1' })).toMatchObject({ status: 'sound', remarks: [] });
    expect(verdictOf(TWINS, { count: '2' })).toMatchObject({
      status: 'undecided',
      summary: expect.stringContaining('total'),
    });
    expect(verdictOf(TWINS, { count: '3' }).status).toBe('unsound');
  });

  test('the worst twin gives the verdict', () => {
    expect(verdictOf(`${TWINS}; twin remove g1`)).toMatchObject({ status: 'unsound', summary: 'c) no solution' });
    expect(verdictOf('h#1; Kf7 Rg1; Kh7; option duplex').summary).toBe('duplex: no solution');
  });

  test('a bad twin is refused before any search', () => {
    const never = () => expect.unreachable();
    expect(() => verdictOf(`${TWINS}; twin add black Qf1`, {}, { search: never })).toThrow('in check');
  });
});

describe('recorded faults', () => {
  test.each([
    [COOKED, {}, ['Cooked'], true],
    [COOKED, {}, ['Unsound'], true],
    [COOKED, {}, ['No solution'], false],
    [COOKED, {}, ['Cook-free'], false],
    [COOKED, { solution: '1.Qa7+!\n1.Qb7! {cook}' }, [], true],
    [COOKED, { solution: '1.Qa7+!\n1.Qb7!' }, [], false],
    ['h#2; Ka1; Kh8', {}, ['Cooked'], false],
    ['ser-h#4; Kf7 Rg1; Kh4', {}, ['Short solution'], true],
  ])('%s with %j and %j', (diagram, intention, keywords, asRecorded) => {
    expect(verdictOf(diagram, intention, {}, { keywords })).toMatchObject({ status: 'unsound', asRecorded });
  });

  test.each([
    ['#2; Kc6 Rh1; Ka8', '1.Kb6!\nCook: 1.Rh7', false],
    ['#2; Kc6 Rh1; Ka8', '1.Kb6!\nCook: 1.Kc7', true],
    [CHOICE, '1.Ka6 Qb6#\nCook: 1.Ka8 Qa1#', false],
    [CHOICE, '1.Ka6 Qb6#\nCook: 1.Ka8 Qa1/Qa2/Qb7/Qb8#', true],
    [CHOICE, '1.Ka6 Qb6#\nCook: 1.Ka8', true],
  ])('a claimed cook excuses only itself: %s with %j', (diagram, solution, asRecorded) => {
    expect(verdictOf(diagram, { solution })).toMatchObject({ status: 'unsound', asRecorded });
  });

  test('the search goes on past recorded faults while it might find another', () => {
    const recorded = (keyword, options = {}) =>
      verdictOf(DUALS_FIRST, { count: '1' }, options, { keywords: [keyword] });
    const outOfTime = { search: (setting) => ({ ...search(setting, { enough: 3 }), stopped: 'time' }) };
    expect(recorded('Dual')).toMatchObject({ summary: 'cooked', asRecorded: false });
    expect(recorded('Dual', outOfTime)).toMatchObject({ summary: 'dual', asRecorded: false });
    expect(recorded('Cooked')).toMatchObject({ asRecorded: true, complete: false });
  });

  test('a record that proves wrong gets a remark', () => {
    expect(verdictOf(ONE, {}, {}, { keywords: ['Cooked'] }).remarks).toEqual([expect.stringContaining('no fault')]);
  });
});

describe('a search that stops', () => {
  const outOfTime = (setting) => ({ ...search(setting), stopped: 'time' });
  const nothingYet = () => ({ solutions: [], tries: [], setPlay: [], stopped: 'time' });

  test('is never sound', () => {
    expect(verdictOf(ONE, {}, { search: outOfTime })).toMatchObject({ status: 'undecided', complete: false });
    expect(verdictOf(`${TWO}; option maxsolutions 1`, { solution: FIRST, count: '2' }).status).toBe('undecided');
  });

  test("still says whether the author's lines hold", () => {
    const settingWith = (diagram, solution) => verdictOf(diagram, { solution }, { search: nothingYet }).settings[0];
    expect(settingWith(TWO, FIRST)).toMatchObject({ status: 'undecided', replay: 'holds', faults: [] });
    expect(settingWith(TWO, '1.Rb4 Rc8 2.Rb5 Ra8#')).toMatchObject({ status: 'unsound', replay: 'fails' });
    expect(settingWith('ser-#3; Kg4 Ra1; Kh8', '1-2.Kg6 3.Ra8#').summary).toBe('dual');
  });

  test('stops once the verdict is settled, unless all is wanted', () => {
    const [early] = verdictOf(MANY, { count: '1' }).settings;
    expect(early).toMatchObject({ status: 'unsound', stopped: 'settled', summary: 'short solution' });
    expect(early.solutions).toBeLessThan(10);
    const [all] = verdictOf(MANY.replace('5', '3'), { count: '1' }, { all: true }).settings;
    expect([all.stopped, all.unlisted, all.faults.length]).toEqual([undefined, 0, all.solutions - 1]);
  });

  test('counts the faults that it does not list', () => {
    const [setting] = verdictOf(MANY, { count: '1' }, { search: (one) => search(one) }).settings;
    expect(setting.solutions).toBeGreaterThan(10_000);
    expect(setting.faults.length + setting.flaws.length + setting.unlisted).toBeGreaterThanOrEqual(
      setting.solutions - 1,
    );
    expect(setting.faults.length).toBeLessThanOrEqual(30);
  });

  test('counts exactly beyond 2^53, without walking the lines', () => {
    const [setting] = verdictOf(
      'exact-ser-#25; Kc7 Rh1; Ka8',
      { count: '1' },
      { search: (one) => search(one) },
    ).settings;
    expect(setting.exact.solutions).toMatch(/^15630136295417\d{16}$/);
    expect(BigInt(setting.exact.unlisted)).toBe(BigInt(setting.exact.solutions) - 1n - BigInt(setting.faults.length));
  });

  test('is complete, and still never sound, if it counted lines that it did not keep', () => {
    const counted = { search: (one) => ({ ...search(one), stopped: 'counted', total: 7n }) };
    expect(verdictOf(TWO, {}, counted)).toMatchObject({ summary: '7 solutions, intention unknown', complete: true });
    expect(verdictOf(TWO, { count: '2' }, counted).status).toBe('undecided');
    expect(verdictOf(TWO, { count: '1' }, counted).settings[0].unlisted).toBe(5);
  });

  test('goes on if the lines that it stopped at are no faults', () => {
    const tooSoon = (setting, { enough }) => search(setting, enough ? { enough: 1 } : {});
    expect(verdictOf('h#1; Kg6 Pa7; Kg8', {}, { search: tooSoon })).toMatchObject({ status: 'sound', complete: true });
  });
});

test('the search may be asynchronous, and the verdict is a plain value', async () => {
  const { verdict } = await verifyProblem(problemOf(TWO, { solution: FIRST }), {
    catalogue,
    search: async (...all) => search(...all),
  });
  expect(verdict.summary).toBe('cooked');
  expect(JSON.parse(JSON.stringify(verdict))).toEqual(verdict);
});
