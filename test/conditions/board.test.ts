import { describe, expect, test } from 'vitest';
import { makeSquare } from '../../src/board/square.js';
import { builtIn as catalogue } from '../../src/catalogue.js';
import { vocabularyOf } from '../../src/formats/popeye/vocabulary.js';
import { makeCommands } from '../../src/formats/popeye/write.js';
import { popeyeBoard } from '../../src/report/popeye-board.js';
import { markingsOf } from '../../src/rules/markings.js';
import { kindsOf, problemOf, verdictOf } from '../verdict/problems.js';
import { captures, movesFrom, play } from './support.js';

const FULL_BOX = 'Qh1 Rg1g2 Bh2h3 Sf1f2';

describe('imitators', () => {
  test.each([
    ['stay on the board', 'Imitator h3', 'white Sb1', ['Sb1-a3[Ig5]']],
    ['need an empty way', 'Imitator h5', 'white Pa2 black Ph6', []],
    ['may pass the square that the man leaves', 'Imitator a1', 'white Pa2', ['a2-a3[Ia2]', 'a2-a4[Ia3]']],
    ['need a hurdle of their own', 'Imitator c1', 'white Ga1 black Pa3b2c3', ['Ga1-a4[Ic4]']],
    ['all follow', 'Imitator f3c3', 'white Pa3', ['a3-a4[If4,c4]']],
  ])('%s', (_, condition, men, moves) => expect(play(condition, men)).toEqual(moves));

  test('a pawn may become one, unless NoIProm says otherwise', () => {
    expect(play('Imitator c3 PromOnly Q', 'white Pa7')).toEqual(['a7-a8[Ic4]=I', 'a7-a8[Ic4]=Q']);
    expect(play('Imitator c3 PromOnly Q NoIProm', 'white Pa7')).toEqual(['a7-a8[Ic4]=Q']);
    expect(play('Imitator c3', 'white Pa7 black Ph6', 'h~1', 'HalfDuplex')).toContain('a7-a8[Ic4]=I h6-h5[Ic3,a7]');
  });

  test('a check that they could not follow is none', () => {
    expect(play('Imitator c1', 'white Rb1 black Ka4', '+1')).toContain('Rb1-a1[Ib1] +');
    expect(play('Imitator c1', 'white Rb1 black Ka4 Pb3', '+1')).toEqual([]);
  });

  test('in castling they follow the king and then the rook', () => {
    expect(play('Imitator d4', 'white Ke1 Ra1h1', '001')).toEqual(['0-0-0[Ie4]', '0-0[Id4]']);
    expect(play('Imitator d1', 'white Ke1 Ra1', '001')).toEqual([]);
  });

  test('no man is reborn on one', () => {
    expect(captures('Imitator a6 Circe', 'white Pa4 black Pb5')).toEqual([]);
    expect(captures('Imitator a5 Circe', 'white Pa4 black Pb5')).toEqual(['a4*b5[Ib6][+bPb7]']);
  });

  test('they turn with the board in a twin, but are not shifted', () => {
    expect(play('Imitator c3', 'white Pa3', '~1', 'twin mirror a1<-->h1')).toContain('h3-h4[If4]');
    expect(play('Imitator c3', 'white Pa3', '~1', 'twin shift a1 b1')).toContain('b3-b4[Ic4]');
  });

  test('none stands on a man', () => expect(() => play('Imitator a2', 'white Pa2')).toThrow('a2 is not empty'));
});

describe('wormholes', () => {
  test.each([
    ['lead to any that is empty', 'a4c5h8', 'white Pa3 black Sh8', ['a3-a4[wPa4->c5]']],
    ['are closed if none is', 'a4h8', 'white Pa3 black Sh8', []],
    ['never lead just back', 'a3a4', 'white Pa3', []],
    ['may lead back after a capture', 'a3b4', 'white Pa3 black Pa4b4', ['a3*b4[wPb4->a3]']],
    ['let a pawn on one move from its first rank', 'a1h5', 'white Pa1b1', ['a1-a2']],
  ])('%s', (_, squares, men, moves) => expect(play(`Wormholes ${squares}`, men)).toEqual(moves));

  test('a pawn promotes where it comes out', () =>
    expect(play('Wormholes a4h8 PromOnly S', 'white Pa3')).toEqual(['a3-a4[wPa4->h8=S]']));

  test('a king on one is in check only while there is an exit', () => {
    expect(play('Wormholes b5h1', 'white Pa3 black Kb5', '+1')).toEqual(['a3-a4 +']);
    expect(play('Wormholes b5h1', 'white Pa3 black Kb5 Sh1', '+1')).toEqual([]);
  });

  test('a pawn is taken en passant wherever it has gone', () =>
    expect(play('Wormholes b5h3', 'white Pa5 black Pb7', 'hep1')).toEqual(['b7-b5[bPb5->h3] a5*b6 ep.']));
});

describe('Alice chess', () => {
  test('a man passes those of the other board, and does not arrive on them', () =>
    expect(play('', 'white Pa2 black AliceB Pa3b3')).toEqual(['a2-a4B']));

  test('a king does not step into check on the board that he leaves', () =>
    expect(movesFrom('a1', 'AliceChess', 'white Ka1 black Rb8')).toEqual(['Ka1-a2B']));

  test('a man from the other board may interpose', () =>
    expect(movesFrom('h2', '', 'white Ka1 white AliceB Rh2 black AliceA Ra8')).toEqual(['Rh2-a2A']));

  test('king and rook change boards in castling', () =>
    expect(play('', 'white Ke1 Ra1 black AliceB Sb1', '001')).toEqual(['0-0-0BB']));
});

describe('squares that change colour', () => {
  test.each([
    ['MagicSquares a4', 'white Pa3', ['a3-a4=b']],
    ['DarkSide', 'white Pa3b4', ['a3-a4', 'b4-b5=b']],
  ])('%s', (condition, men, moves) => expect(play(condition, men)).toEqual(moves));

  test('kings keep theirs', () => expect(play('MagicSquares a2', 'white Ka1')).toContain('Ka1-a2'));

  test('under Anticirce the square of the rebirth counts', () =>
    expect(captures('MagicSquares b2 AntiCirce', 'white Pa4 black Pb5')).toEqual(['a4*b5[wPb5->b2=b]']));

  test('magic squares stay where they are in a twin', () =>
    expect(play('MagicSquares h4', 'white Pa3', '~1', 'twin mirror a1<-->h1')).toContain('h3-h4=b'));
});

describe('single box', () => {
  test('a pawn becomes only what has been lost', () =>
    expect(movesFrom('a7', 'SingleBox', 'white Pa7 Qh1 Rg1g2 Bh2h3')).toEqual(['a7-a8=S']));

  test('with a full box it stays back and gives no check, or in the other types waits', () => {
    expect(movesFrom('a7', 'SingleBox', `white Pa7 ${FULL_BOX} black Kb8 Pg3`)).toEqual([]);
    expect(movesFrom('a7', 'SingleBox Type2', `white Pa7 ${FULL_BOX}`)).toEqual(['a7-a8']);
  });

  test('in Type2 a capture promotes it', () =>
    expect(captures('SingleBox Type2', `white Pa8 ${FULL_BOX} black Pg3`, 'HalfDuplex')).toEqual([
      'g3*f2[a8=S]',
      'g3*h2[a8=B]',
    ]));

  test('in Type3 it promotes before the next move of its side, and may make that move', () => {
    const moves = play('SingleBox Type3', 'white Pa8a2 Qh1 Rg1g2 Bh2h3 Sf1');
    expect(moves).toEqual(expect.arrayContaining(['[a8=S]Sa8-b6', '[a8=S]a2-a3']));
    expect(moves.every((move) => move.startsWith('[a8=S]'))).toBe(true);
  });
});

describe('revolutions', () => {
  test('the centre turns after a move to it', () =>
    expect(play('ActuatedRevolvingCentre', 'white Pd3 black Pe6', 'hx1', 'HalfDuplex')).toEqual(['d3-d4 e6*d5 x']));

  test('the board turns after every move', () =>
    expect(play('ActuatedRevolvingBoard', 'white Pc3 black Ph6', 'h~1')).toEqual(['h6-h5 c6-c7']));
});

describe('promotion', () => {
  test.each([
    ['GlasgowChess', ['a6-a7=Q', 'h7-h8']],
    ['WhitePromSquares a7', ['a6-a7=Q', 'h7-h8']],
    ['BlackPromSquares a7', ['a6-a7', 'h7-h8=Q']],
    ['NoWhitePromotion', ['a6-a7']],
  ])('%s', (condition, moves) => expect(play(`${condition} PromOnly Q`, 'white Pa6h7')).toEqual(moves));

  test('a pawn that promotes on a double step may be taken en passant', () =>
    expect(play('BlackPromSquares b5 PromOnly S', 'white Pa5 black Pb7', 'hep1')).toEqual(['b7-b5=S a5*b6 ep.']));
});

test('a royal square is checked in place of a king', () => {
  expect(play('BlackRoyalSquare b5', 'white Pa3', '+1')).toEqual(['a3-a4 +']);
  expect(() => play('BlackRoyalSquare b5', 'white Pa3 black Kh8')).toThrow('may have no king');
});

describe('grids', () => {
  test.each([
    ['HorizontalShift', 'a1 a2 a3 b3 c3'],
    ['VerticalShift', 'a1 b1 c1 c2 c3'],
    ['DiagonalShift', 'a1 a2 a3 b1 c1'],
    ['Orthogonal b', 'c1 c2 c3'],
    ['Irregular b2a1a2a3 b1', 'b1 b3 c1 c2 c3'],
    ['Irregular GridLine Vc21', 'c1 c2 c3'],
  ])('%s', (options, squares) =>
    expect(play(`GridChess ${options}`, 'white Kb2')).toEqual(squares.split(' ').map((square) => `Kb2-${square}`)),
  );

  test('a castling king must cross a line', () =>
    expect(play('GridChess Orthogonal f', 'white Ke1 Ra1h1', '001')).toEqual(['0-0']));

  test('contact counts only across a line', () => {
    expect(play('ContactGridChess', 'white Pa2 black Pb5')).toEqual(['a2-a4']);
    expect(play('ContactGridChess', 'white Pa2 black Pb4')).toEqual([]);
  });

  test('cells of one square are written apart', () =>
    expect(makeCommands(problemOf('#1; Ka1; Kh8; condition Grid Irregular a1 b2'), { catalogue })).toContain('a1 b2'));
});

describe('diagrams', () => {
  const problem = problemOf('#1; Ka1; Kh8; condition Imitator b1 Hole c1 Wormholes e4e5 Grid Orthogonal d1');
  const board = (options = {}) => [...popeyeBoard({ ...problem, options }, vocabularyOf('english', catalogue))];

  test('each condition says what it marks', () => {
    const { holes, imitators, squares, gridLines } = markingsOf(problem.conditions, catalogue);
    expect([holes, imitators, squares].map((list) => list.map(makeSquare).join())).toEqual(['c1', 'b1', 'e4,e5']);
    expect(gridLines).toHaveLength(16);
  });

  test("Popeye's board shows imitators, holes and the grid", () => {
    expect(board()).toContain('1   K   I       . | .   .   .   .   1');
    expect(board()).toContain('|  --- --- --- --- --- --- --- ---  |');
    expect(board({ suppressGrid: true })).toContain('1   K   I       .   .   .   .   .   1');
    expect(board({ writeGrid: true })).toContain('2   2   2   2   2   3   3   3   3   2');
  });
});

describe('written moves are read back', () => {
  const slipsOf = (text: string, solution: string) => {
    const verdict = verdictOf(`${text}; option NoWk NoBk`, { solution });
    return kindsOf(verdict).filter((kind) => !/cook|dual/.test(kind));
  };
  const BOX = 'Pa8 Qh1 Rg1g2 Bh2h3 Sf1f2; Pg3';
  test.each([
    ['h~1; Pa7; Ph6; condition Imitator c3', '1.h6-h5[Ic2] a7-a8[Ic3]=I', '1.h5 (Ic2) a8(Ic3)=I', '1.h5(Ic4) a8=I'],
    ['h~1; Pa3; Ph6; condition Imitator c3e3', '1.h6-h5[Ic2,e2] a3-a4[Ic3,e3]', '1.h5(Ic2,e2) a4', '1.h5(Ic2,e1) a4'],
    ['h~1; Ke1 Rh1; Pa2; condition AliceChess', '1.a2-a1=SB 0-0BB', '1.a1=BB Rh3B', '1.a1=SB Rg2B'],
    ['h~1; Pa3; Ph6; condition Wormholes a4c5e8', '1.h6-h5 a3-a4[wPa4->e8=S]', '1.h5 a4(Pa4->c5)', '1.h5 a4(Pa4->d5)'],
    [`h~1; ${BOX}; condition SingleBox Type2`, '1.g3*f2[a8=S] Sa8-b6', '1.gxh2(a8=B) Bb7', '1.gxh2(a8=S) Sb6'],
    [`h~1; ${BOX}; condition SingleBox Type3`, '1.g3*f2 [a8=S]Sa8-b6', '1.gxh2 [a8=B]Se3', '1.gxh2 [a8=S]Sb6'],
  ])('%s', (text, long, short, wrong) => {
    expect([long, short].map((solution) => slipsOf(text, solution))).toEqual([[], []]);
    expect(slipsOf(text, wrong)).not.toEqual([]);
  });
});
