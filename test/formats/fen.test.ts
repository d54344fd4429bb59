import { validateFen } from 'chess.js';
import { expect, it } from 'vitest';
import { readOneLiner } from '../../src/formats/one-liner.js';
import { writeProblems } from '../../src/formats/write.js';
import {
  catalogue,
  conditionsOf,
  entriesOf,
  errorsOf,
  essenceOf,
  menOf,
  problemOf,
  stipulationOf,
  twinsOf,
  unreadOf,
  verdictOf,
} from './support.js';

const BOARD = '4k2r/8/8/8/8/8/8/N3K2R';

it.each([
  ['w Kk - dm 3;', '#3', { rightsGiven: true }],
  ['b K - bm #2; ep; 00:00;', '#2', { halfDuplex: true, noCastling: [63], rightsGiven: true }],
  ['b Kk - bm #-2;', '#3', { postKeyPlay: true, rightsGiven: true }],
  ['w Kk - bm #-2;', '#3', { postKeyPlay: true, halfDuplex: true, rightsGiven: true }],
  ['w - - 0 1 h#2', 'h#2', {}],
  ['s#3', 's#3', {}],
])('reads %s', (rest, stipulation, options) => {
  const problem = problemOf(`${BOARD} ${rest}`);
  expect([menOf(problem), stipulationOf(problem), problem.options]).toEqual([
    'bKe8 bRh8 wKe1 wRh1 wSa1',
    stipulation,
    options,
  ]);
});

it('keeps the best moves, the name and the comments of a record', () => {
  const { intention, credit } = problemOf(`${BOARD} w - - bm Rxh8+ Nb3; dm 9; id "One; two"; c0 "A comment";`);
  expect([intention.solution, credit]).toEqual(['1.Rxh8+\n1.Nb3', { title: 'One; two', comments: ['A comment'] }]);
});

it('takes a stipulation from the caller only where there is none', () => {
  const entries = entriesOf(`${BOARD} w - - 0 1\n${BOARD} w - - dm 4;`, { stipulation: 'h#2' });
  expect(entries.map(({ problem }) => stipulationOf(problem))).toEqual(['h#2', '#4']);
});

it('locates each bad record', () => {
  expect(
    errorsOf(`A title\n${BOARD} w - - dm 2;\n${BOARD}\n8/8/8/8/8/8/8 #2\nwords\n4k2r/N3K2R w - - dm 2;\n${BOARD} #2`),
  ).toEqual([
    expect.stringMatching(/^3:1 the stipulation is missing/),
    '4:1 the position "8/8/8/8/8/8/8" has 56 squares, not 64',
    '6:1 the position "4k2r/N3K2R" has 16 squares, not 64',
  ]);
});

it('reads a one-liner', () => {
  const given = {
    fen: `${BOARD} w - - 0 1`,
    stipulation: 'hm 2',
    conditions: ['king-circe'],
    options: ['set'],
    twins: ['a1-a2'],
  };
  const { problem } = readOneLiner(given, { catalogue });
  expect([stipulationOf(problem), conditionsOf(problem), problem.options, twinsOf(problem)]).toEqual([
    'h#2',
    ['Circe RexInclusive'],
    { setPlay: true },
    ['Move a1 a2'],
  ]);
});

it('takes N for a nightrider only beside S', () => {
  const { problem } = readOneLiner({ fen: '7k/8/8/8/8/8/8/NS5K', stipulation: '#2' }, { catalogue });
  expect(menOf(problem)).toBe('bKh8 wKh1 wNa1 wSb1');
});

it('writes who starts, who may castle and the square passed', () => {
  const problem = problemOf(
    'stip h#2 pieces white Ke1 Ra1h1 Pe4 Sb1 black Ke8 Rh8 Pd4 opt nocast a1 enp e3 twin move h8 h7',
  );
  const fens = writeProblems([problem], { format: 'fen', catalogue }).trim().split('\n');
  expect(fens).toEqual(['4k2r/8/8/8/3pP3/8/8/RN2K2R b Kk e3 0 1', '4k3/7r/8/8/3pP3/8/8/RN2K2R b K e3 0 1']);
  expect(fens.map((fen) => validateFen(fen).ok)).toEqual([true, true]);
});

it.each(['b K - dm 2; id "a \\"b\\"";', 'w - - bm #-2;'])('writes the record %s back', (rest) => {
  const problem = problemOf(`${BOARD} ${rest}`);
  const epd = writeProblems([problem], { format: 'epd', catalogue });
  expect(epd).toBe(`${BOARD} ${rest}\n`);
  expect(essenceOf(problemOf(epd))).toEqual(essenceOf(problem));
});

const MORPHY = 'kbK5/pp6/1P6/8/8/8/8/R7 w - -';

it.each([
  'dm 2; bm Ra6; c0 "1.Ra5 was the game";',
  'dm 2; c0 "Solution by Rb1; not so"; c1 "In Circe it fails"; bm Ra6',
  'acd 12; ce 32764; am Rxa7+; dm 2; pv 1. Ra6 bxa6 2. b7#; bm Ra6!;',
  '0 1 dm 2;bm Ra6;id “One; two”;',
])('finds the record %s sound', (operations) => {
  const { status, settings } = verdictOf(problemOf(`${MORPHY} ${operations}`));
  expect([status, settings[0].replay, settings[0].flaws]).toEqual(['sound', 'holds', []]);
});

it('refuses a record with two lengths', () => {
  expect(errorsOf(`${MORPHY} dm 2; bm #3;`)).toEqual(['1:1 two lengths, 2 and 3']);
});

it.each([
  [`Madrasi\n${MORPHY} #2\n${MORPHY} #2`, [1, 1]],
  [`${MORPHY} #2\n${MORPHY} #2\nMadrasi`, [0, 1]],
  [`${MORPHY} #2\n\nMadrasi\n${MORPHY} #2\n${MORPHY} #2`, [0, 1, 1]],
  [`${MORPHY} dm 2; rules "Madrasi";\n${MORPHY} dm 2; c0 "Madrasi";`, [1, 1]],
  [`Composer A's best\n% Madrasi\n${MORPHY} #2\nPage 2\n${MORPHY} #2`, [0, 0]],
  [`Madrasi\n${MORPHY} #2 Madrasi\n${MORPHY} #2 Madrasi`, [0, 0]],
])('accounts for every line of %j', (text, counts) => {
  expect(entriesOf(text, { format: 'fen' }).map(({ problem }) => unreadOf(problem).length)).toEqual(counts);
});

it('takes a stipulation from the heading of its section, and a solution from under its position', () => {
  const text = `Mate in 2\n${MORPHY}\n1.Ra6!\n${MORPHY}\nMate in 3\n${MORPHY}`;
  const read = entriesOf(text, { format: 'fen' }).map(({ problem }) => [
    stipulationOf(problem),
    problem.intention.solution,
    unreadOf(problem),
  ]);
  expect(read).toEqual([
    ['#2', '1.Ra6!', []],
    ['#2', undefined, []],
    ['#3', undefined, []],
  ]);
});

it.each([
  [`${BOARD} w - - 0 1 #2`, /castling field .* NoCastling h1h8/],
  [`${BOARD} b Kk - 0 1 #2`, /^White starts, .* Black to move/],
  ['7k/8/8/3pP3/8/8/8/K7 w - d6 0 1 #2', /en passant field .* EnPassant d6/],
  [`${BOARD} w Hh - 0 1 #2`, /^$/],
  ['7k/8/8/3p4/8/8/8/K7 w - d6 0 1 #2', /^$/],
])('says where it overrules a field of %s', (text, assumption) => {
  expect(problemOf(text).assumptions?.join() ?? '').toMatch(assumption);
});

it("reads YACPDB's turned figures where their meaning is customary", () => {
  const problem = problemOf('7k/8/8/8/8/8/8/(Q2)(s2)(!q2)(!R)N2K #2');
  expect(menOf(problem)).toBe('bKh8 bNb1 nGc1 nRd1 wGa1 wKh1 wSe1');
  expect(problem.assumptions).toEqual([
    expect.stringMatching(/Q2.*grasshopper/),
    expect.stringMatching(/S2.*nightrider/),
  ]);
  expect(errorsOf('7k/8/8/8/8/8/8/(Q3)6K #2')).toEqual([expect.stringMatching(/"\(Q3\)" stands for several pieces/)]);
});

it('writes each opcode once, however many lines the solution has', () => {
  const solution = Array.from({ length: 25 }, (_, index) => `1.Ra${(index % 5) + 2}? {"try"; ${index}}`).join('\n');
  const epd = writeProblems([{ ...problemOf(`${MORPHY} #2`), intention: { solution } }], { format: 'epd', catalogue });
  const opcodes = epd.replace(/"(?:[^"\\]|\\.)*"/g, '').match(/(?<=; )\w+/g);
  expect(opcodes).toEqual([...new Set(opcodes)]);
  expect(problemOf(epd).intention.solution).toBe(solution);
});
