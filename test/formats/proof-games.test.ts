import { describe, expect, test } from 'vitest';
import { writeProblems } from '../../src/formats/write.js';
import { solve } from '../conditions/support.js';
import { kindsOf } from '../verdict/problems.js';
import { catalogue, errorsOf, essenceOf, menOf, problemOf, stipulationOf, verdictOf } from './support.js';

// The positions are made for these tests, and Popeye confirms the answers.

const SCANDINAVIAN = 'rnb1kbnr/ppp1pppp/8/3q4/8/8/PPPP1PPP/RNBQKBNR';
const TWO_PAWNS = 'rnbqkbnr/1ppppppp/p7/8/8/PP6/2PPPPPP/RNBQKBNR';
const typed = (board: string, ...lines: string[]) => problemOf(['Composer A', board, ...lines].join('\n'));
const popeye = (text: string) => problemOf(`BeginProblem\n${text}\nEndProblem`);
const A_TO_B = 'pieces white Ka1 Pc2 black Kh8 stipulation a=>b1 pieces white Ka1 Pc4 black Kh7';

test.each([
  ['SPG 12.5', 'dia12.5'],
  ['PG 7.0', 'dia7'],
  ['PG in 7', 'dia7'],
  ['Shortest proof game in 6½ moves', 'dia6.5'],
  ['Proof game in exactly 4.0', 'exact-dia4'],
  ['Series proof game in 9', 'ser-dia9'],
  ['Beweispartie in 8', 'dia8'],
  ['Kürzeste Beweispartie in 15 Halbzügen', 'dia7.5'],
  ['Partie justificative en 7,5 coups', 'dia7.5'],
  ["Position after White's 7th move", 'exact-dia6.5'],
  ['pser-hdia10', 'pser-hdia10'],
  ['ser-h<>r5', 'ser-h<>r5'],
  ['hkd52', 'hkd52'],
])('"%s" is read', (demand, notation) => {
  expect(stipulationOf(typed(SCANDINAVIAN, demand))).toBe(notation);
});

describe('the verdict', () => {
  test.each([
    [SCANDINAVIAN, 'SPG 2.0', '1.e4 d5 2.exd5 Qxd5', 'sound', []],
    [SCANDINAVIAN, 'dia2', '1.e2-e4 d7-d5 2.e4*d5 Qd8*d5 dia', 'sound', []],
    [SCANDINAVIAN, 'SPG 2.0', '1.e4 d5 2.exd5 Qd6', 'unsound', ['intentionFails']],
    [TWO_PAWNS, 'SPG 1.5', '1.a3 a6 2.b3', 'unsound', ['cook']],
    [SCANDINAVIAN, 'SPG 3.0', '1.e3 d6 2.e4 d5 3.exd5 Qxd5', 'unsound', ['shortSolution']],
  ])('of %s, %s, %s', (board, demand, solution, status, kinds) => {
    const verdict = verdictOf(typed(board, demand, solution));
    expect(verdict.status).toBe(status);
    expect(kindsOf(verdict)).toEqual(expect.arrayContaining(kinds));
  });

  test('says nothing of promoted force or of the FEN', () => {
    const verdict = verdictOf(typed(`${SCANDINAVIAN} b - - 0 3`, 'SPG 2'));
    expect([verdict.status, verdict.remarks]).toEqual(['sound', []]);
  });
});

describe('position A', () => {
  test('is left alone by twins', () => {
    const lines = solve(`${A_TO_B} twin move c4 c3`);
    expect(lines).toEqual(['1.Kh8-h7 c2-c3 a=>b', '1.Kh8-h7 c2-c4 a=>b']);
  });

  test('may be typed', () => {
    const { start } = problemOf('White: Ka1 Pc4\nBlack: Kh7\nA=>B in 1 from wKa1 wPc2 bKh8');
    expect(menOf(start)).toBe('bKh8 wKa1 wPc2');
  });

  test('is asked for', () => {
    expect(() => solve('stipulation a=>b1 pieces white Ka1 black Kh7')).toThrow('a=>b needs position A');
  });

  test.each(['olv', 'popeye', 'pgn', 'epd'])('comes through %s', (format) => {
    const problem = popeye(A_TO_B);
    expect(essenceOf(problemOf(writeProblems([problem], { catalogue, format })))).toEqual(essenceOf(problem));
  });

  test.each(['olv', 'popeye'])('keeps its imitators and fairy men in %s', (format) => {
    const problem = popeye(
      'condition Imitator d4 pieces white Ka5 neutral Gh1 black Ka8 stipulation a=>b1 pieces white Ka6 black Kb8 condition Imitator e5',
    );
    expect(essenceOf(problemOf(writeProblems([problem], { catalogue, format })))).toEqual(essenceOf(problem));
  });
});

test.each(['olv', 'popeye', 'pgn', 'epd'])('a proof game stays sound in %s', (format) => {
  const text = writeProblems([typed(SCANDINAVIAN, 'SPG 2', '1.e4 d5 2.exd5 Qxd5')], { catalogue, format });
  expect(verdictOf(problemOf(text)).status).toBe('sound');
});

test('a PGN may hold the diagram and the game', () => {
  const text = `[Event "SPG 2.0"]\n[FEN "${SCANDINAVIAN} w KQkq - 0 3"]\n\n1. e4 d5 2. exd5 Qxd5 *`;
  expect(verdictOf(problemOf(text)).status).toBe('sound');
});

test('a proof game needs its length', () => {
  expect(errorsOf(`${SCANDINAVIAN}\nPartie justificative`)[0]).toContain('a proof game needs its number of moves');
});
