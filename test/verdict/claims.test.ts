import { describe, expect, test } from 'vitest';
import { builtIn as catalogue } from '../../src/catalogue.js';
import { makeSolution } from '../../src/notation/write-solution.js';
import { verifyProblemSync } from '../../src/verdict/verify.js';
import { problemOf, search, verdictOf } from './problems.js';

/** After P. Morphy. */
const WAITER = '#2; Kc8 Ra1 Pb6; Ka8 Bb8 Pa7b7';
const THREE = '#3; Kf5 Ra2 Bb3; Kh4 Ph6';
const SELF = 's#1; Kh1 Qa8 Ph2; Kf1 Qg3 Bh3 Be1 Pe2f2';
const NO_PLAY = { solutions: [], tries: [], setPlay: [] };

const falsehoods = (verdict) =>
  verdict.settings[0].flaws.filter(({ kind }) => kind === 'wrongLine').map(({ message }) => message);

describe('true play is C+', () => {
  test.each([
    [WAITER, '1.Ra6! zz 1...bxa6 2.b7# 1...B~ 2.Rxa7#'],
    [WAITER, '1.Ra6! (zugzwang)\n1...~ 2.Rxa7#\n1...bxa6 2.b7#'],
    [WAITER, '1...B~ 2.Rxa7#\n1.Ra5? waiting 1...B~ 2.Rxa7# but 1...a6!\n1.Ra6!'],
    [WAITER, '1.R~? a6!\n1.Ra6!'],
    [WAITER, '1.Ra5? fails to 1...a6!\n1.Ra6! puts Black in zugzwang.\n1...bxa6 2.b7#'],
    [WAITER, 'Verführung: 1.Ta5? scheitert an 1...a6!\nLösung: 1.Ta6! Zzw. 1...b:a6 2.b7 matt'],
    [WAITER, 'Essai : 1.Ta5? mais 1…a6!\n1.Ta6! blocus\n1…F joue 2.T×a7‡'],
    [WAITER, 'Ensayo: 1.Ta5? pero 1...a6!\nClave: 1.Ta6! bloqueo 1...Ac7 2.Txa7#'],
    [WAITER, 'Ложный след: 1.Ла5? а6!\nРешение: 1.Ла6! - цугцванг, 1...b:а6 2.b7#, 1...С~ 2.Л:а7#.'],
    [WAITER, '1.Ta5? maar 1...a6!\n1.Ta6! zetdwang 1...Lc7 2.Txa7#'],
    [WAITER, '1.Va5? ale 1...a6!\n1.Va6! Sc7 2.Vxa7#'],
    [WAITER, '1.Ra5? Bc7 2.Rxa7# 1...a6! 2.Rxa6+? Ba7!\n1.Ra6!'],
    [THREE, '1.Kf4! (2.Rh2#) Kh3 2.Be6+ Kh4 3.Rh2#\n1...Kh5 2.Rg2 zz Kh4 3.Rh2#'],
    [WAITER, '1.Ra6! (2.Rxa7+? Bxa7!) bxa6 2.b7#'],
    [THREE, '1.Kf4! Kh3 2.Be6+ (2.Kf3? Kh4!) Kh4 3.Rh2#'],
    [THREE, '1.Kf4! hrozí 2.Rh2#'],
    [THREE, '1.Rb2? Kg3 2.Ke4 h5 3.Ke3 h4 4.Bd5\n1.Kf4!'],
    [SELF, '1.Qg2+! Bxg2/Qxg2#'],
  ])('%s: %j', (diagram, solution) => {
    const verdict = verdictOf(diagram, { solution });
    expect([falsehoods(verdict), verdict.cPlus]).toEqual([[], true]);
  });
});

describe('a false claim leaves a problem sound, and not C+', () => {
  test.each([
    [WAITER, '1.Ra6! (2.Rxa7#) 1...bxa6 2.b7#', 'threat fails at 2.Rxa7#'],
    [WAITER, '1.Ta6! droht 2.Txa7#', 'threat fails at 2.Txa7#'],
    [WAITER, '1.Ra6! ~ 2.Rxa7#', 'Rxa7#'],
    [WAITER, '1.Ra6! (2.Ra5)', 'not mate'],
    [WAITER, '1.Ra6! Bc7 2.bxc7', 'not mate'],
    [WAITER, '1.Ra6! Bc7/bxa6 2.Rxa7#', 'Rxa7#'],
    [WAITER, '1.Ra6! Bc7/Bd6 2.Rxa7/Ra1#', 'Ra1'],
    [WAITER, '1.Ra6! B~ 2.bxa7#', 'bxa7#'],
    [WAITER, '1.Ra5? but 1...Bd6!\n1.Ra6!', 'it refutes nothing, as Ra5*a7 meets it'],
    [WAITER, '1.Ra5? Bd6!\n1.Ra6!', 'it refutes nothing'],
    [WAITER, '1.Ла5? Сd6!\n1.Ла6!', 'it refutes nothing'],
    [WAITER, '1.Ra5? but 1...a6/Bd6!\n1.Ra6!', 'Bd6'],
    [WAITER, '1.Ra5? (2.Rxa7#) but 1...a6!\n1.Ra6!', 'threat fails'],
    [WAITER, '1.Rb2?\n1.Ra6!', 'cannot reach'],
    [WAITER, '1...a6 2.Rxa6+\n1.Ra6!', 'set play fails'],
    [WAITER, '1.Ra6!\nCook: 1.Ra5', 'does not solve'],
    [WAITER, '1.Ra6! Δ 2.Rxa7#\n1...bxa6 2.b7#', 'threat fails'],
    [WAITER, '1.Ra6! bxa6 2.b7# pawn mate, 1...Bc7 2.bxc7#', 'bxc7#'],
    [WAITER, '1.Ra6!\n1...else 2.b7#', 'b7#'],
    [WAITER, 'Key: Ra6! If 1...bxa6, 2.b7#; if 1...Bc7, 2.bxc7#.', 'bxc7#'],
    [THREE, '1.Rb2/Rc2? Kh5!\n1.Kf4!', 'refutes nothing'],
    [THREE, '1.Kf4! Kh5 2.Rg2 (2.Ra6? Kh4!)', 'it is not refuted'],
    [THREE, '1.Rb2? (2.Kf4) Kg3!\n1.Kf4!', 'Kh4-h3 refutes it'],
    [THREE, '1...Kg3 2.Ke4\n1.Kf4!', 'set play fails'],
    [THREE, '1.Kf4! (-)', 'no zugzwang'],
    [THREE, '1.Kf4!\nZugzwang\n1...Kh3 2.Be6+', 'no zugzwang'],
    [THREE, '1.Kf4! zz', 'it is no zugzwang, as it threatens Ra2-h2'],
    [THREE, '1.Kf4! (Zugzwang) Kh3 2.Be6+ Kh4 3.Rh2#', 'no zugzwang'],
    [THREE, '1.Kf4! Kh3 2.Be6+ zz Kh4 3.Rh2#', 'as it checks'],
    [THREE, '1.Kf4! Kh3 2.Rb2 Kh4 3.Rh2#', 'refutes it'],
    [THREE, '1.Kf4! Kh5 2.Rg2 (3.Rh2#)', 'threat fails'],
  ])('%s: %j', (diagram, solution, reason) => {
    const verdict = verdictOf(diagram, { solution, solutionLocation: { line: 1, column: 1 } });
    expect(verdict).toMatchObject({ status: 'sound', cPlus: false });
    expect(falsehoods(verdict)).toEqual([expect.stringContaining(reason)]);
    expect(verdict.settings[0].flaws[0].location).toBeDefined();
  });
});

test('a try with a second refutation is flawed, and not false', () => {
  const verdict = verdictOf(WAITER, { solution: '1.Ra4? but 1...a6!\n1.Ra6!' });
  expect(verdict).toMatchObject({ cPlus: true, flawCount: 1 });
  expect(verdict.settings[0].flaws[0].message).toContain('also refuted by 1...a7-a5');
});

test('a random move leaves out the moves that are listed apart', () => {
  const problem = problemOf(WAITER, { solution: '1.R~? a6!\n1.Ra5? a6!\n1.Ra6!' });
  const [{ intended, setting }] = verifyProblemSync(problem, { catalogue, search }).searches;
  const text = makeSolution(intended, setting, { catalogue });
  expect([text.match(/1\.Ra6./g), text.match(/1\.Ra5./g)]).toEqual([['1.Ra6!'], ['1.Ra5?']]);
});

test('a claim that cannot be checked in time denies C+, and the verdict says so', () => {
  const problem = problemOf('#8; Ke1 Ra1 Sb1 Bf1; Ke8 Qd8 Rh8 Pa7b7', { solution: '1.Ra2? but 1...Qd7!\n1.Ra3!' });
  const [{ intended }] = verifyProblemSync(problem, {
    catalogue,
    search: () => ({ ...NO_PLAY, stopped: 'time' }),
  }).searches;
  const keyFound = () => ({ ...NO_PLAY, solutions: [{ ...intended.solutions[0], solvesIn: 8 }] });
  const { verdict } = verifyProblemSync(problem, { catalogue, search: keyFound, poll: () => 'time' });
  expect(verdict).toMatchObject({
    status: 'sound',
    cPlus: false,
    assumptions: [expect.stringContaining('could not be checked')],
  });
});
