import { describe, expect, test } from 'vitest';
import { builtIn as catalogue } from '../../src/catalogue.js';
import { makeCommands } from '../../src/formats/popeye/write.js';
import { readProblems } from '../../src/formats/read.js';
import { captures, movesFrom, play } from './support.js';

const endsOf = (moves: string[]) => moves.map((move) => move.replace(/^.*?[a-h][1-8]-?/, '')).join(' ');

describe('other armies', () => {
  test.each([
    ['ChineseChess', 'B LE MA PA Q R S VA'],
    ['Leofamily', 'LE MA PA VA'],
    ['MarineChess', 'MS ND SI TR'],
    ['ArgentinianChess', 'FA LO SA SE'],
    ['CavalierMajeur', 'B N Q R'],
  ])('under %s a pawn becomes %s', (condition, officers) =>
    expect(play(condition, 'white Pa7').map((move) => move.slice(6))).toEqual(officers.split(' ')),
  );

  test('the pieces take over the home squares, and an orthodox one counts as a fairy piece', () => {
    expect(captures('MarineChess Circe', 'white Sd4 black TRc6 Rb3')).toEqual(['Sd4*b3[+bRb1]', 'Sd4*c6[+bTRa8]']);
  });

  test('the triton castles, with poseidon in Ultramarine chess', () => {
    const castlings = (condition, king) =>
      play(condition, `white ${king}e1 Ra1 TRh1`).filter((move) => move[0] === '0');
    expect([
      castlings('MarineChess', 'K'),
      castlings('UltramarineChess', 'K'),
      castlings('UltramarineChess', 'PO'),
    ]).toEqual([['0-0'], [], ['0-0']]);
  });

  test('two armies are refused', () =>
    expect(() => play('Leofamily MarineChess', 'white Pa7')).toThrow('not supported'));
});

describe('hoppers that act on their hurdles', () => {
  test('kings and neutrals keep their colour', () => {
    expect(movesFrom('d2', '', 'white HurdleColourChanging Gd2 black Kd3 Pc3 neutral Pe3')).toEqual([
      'hccGd2-b4[c3=w]',
      'hccGd2-d4',
      'hccGd2-f4',
    ]);
  });

  test('a moose may have two hurdles for one square', () => {
    const moves = play('', 'white HurdleColourChanging Md2 black Pd3c3');
    expect(moves.filter((move) => move.includes('c4'))).toEqual(['hccMd2-c4[c3=w]', 'hccMd2-c4[d3=w]']);
  });

  test('the hurdle of a Bul hops, and that of a Dob makes its own move', () => {
    expect(play('', 'white Bul Gd4 black Pd5')).toEqual(['bGd4-d6[bPd5->d7]']);
    expect(play('', 'white Dob Gd4 black Pd5')).toEqual(['dGd4-d6[bPd5->d4]']);
  });

  test('a hurdle that cannot move allows neither the hop nor a check', () => {
    expect(movesFrom('d4', '', 'white Dob Gd4 white Pe4 black Pe5 Kf6').filter((move) => move.includes('f6'))).toEqual(
      [],
    );
  });

  test('a promoted hopper is of a sort that the diagram has', () => {
    const hoppers = (more) => play('', `white Pa7 white Bul Gh1 ${more}`).filter((move) => move.includes('=G'));
    expect([hoppers(''), hoppers('black Gc2')]).toEqual([['a7-a8=G=b'], ['a7-a8=G', 'a7-a8=G=b']]);
  });

  test('other pieces cannot have them', () =>
    expect(() => play('', 'white Bul Ra1')).toThrow('only these pieces can be Bul'));
});

describe('pieces', () => {
  test.each([
    ['a scarabeus leaves its hurdle by a knight step', 'SCd4 black Pd5', 'c7 e7'],
    ['a bouncer bounces off men and the rim', 'B1c3 black Pc4e3d4', 'a3 b2 c2'],
    ['a radial leaper needs an enemy hurdle', 'RKd4 Pc3 black Pd5', 'c5 d6 e5'],
    ['an ubiubi needs empty squares', 'UUa1 black Pb3c2', '*b3 *c2'],
    ['a hunter goes forward as one piece and back as another', 'WE/FEd4', 'c3 d5 e3'],
    ['an orphan moves as its attacker', 'Oa1 black Sb3', '*b3 c2'],
    ['an enemy orphan passes on the walk by which it attacks', 'Oa1 Sd4 black Ob3', '*b3 c2'],
    ['but no other walk', 'Oa1 Rb8 black Ob3', ''],
    ["an orphan takes a pawn's step from the first rank", 'Od1 black Pe2', '*e2 d2'],
    ['a friend moves as its guard', 'Fa1 Sb3', 'c2'],
  ])('%s', (_, men, ends) => expect(endsOf(movesFrom(/[a-h][1-8]/.exec(men)[0], '', `white ${men}`))).toBe(ends));

  test.each([
    ['a friend that a pawn guards', 'black Pe5 Ff4', 1],
    ['a friend that a dragon guards', 'black DRe6 Ff4', 1],
    ['a friend that a bishop guards', 'black Bh6 Ff4', 0],
    ['an orphan that a pawn attacks', 'Pg3 black Of4 Fa8', 0],
  ])('captures en passant by %s', (_, men, count) => {
    const lines = play('', `white Pe2 ${men}`, 'h~1', 'HalfDuplex');
    expect(lines.filter((line) => line.includes(' ep.'))).toHaveLength(count);
  });

  test("a black hunter's forward is White's backward", () => {
    expect(endsOf(play('', 'black WE/FEd4', '~1', 'HalfDuplex'))).toBe('c5 d3 e5');
  });

  test('a hunter has the letters of its language', () => {
    const text = 'AnfangProblem Steine weiss Ka1 T/Lb7 schwarz Kh8 Forderung h#2 EndeProblem';
    const [{ problem }] = readProblems(text, { catalogue });
    expect(problem.men[1].piece).toBe('R/B');
    expect(makeCommands(problem, { catalogue, language: 'french' })).toContain('T/Fb7');
  });

  test('a marine pawn passes over the square that its victim skipped', () => {
    expect(play('', 'white MPc5 black Pb7', 'hep1')).toEqual(['b7-b5 MPc5*a7 ep.']);
  });

  test('a marine pawn has promotions of its own', () => {
    expect(play('', 'white MPd7 Pb7 black Rh1').join(' ').replace(/\S+=/g, '')).toBe('MS ND R SI TR B Q R S');
  });

  test('a hunter that goes forward as a pawn knows en passant', () => {
    expect(play('', 'white P/Be5 black P/Bd7', 'hep1')).toEqual(['P/Bd7-d5 P/Be5*d6 ep.']);
  });

  test('a reverse pawn that has become a rook may castle', () => {
    expect(play('', 'white Ke1 PPa2', 'ser-002')).toEqual(['PPa2-a1=R 2.0-0-0']);
  });
});
