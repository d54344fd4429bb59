import { describe, expect, test } from 'vitest';
import { kindsOf, verdictOf } from '../verdict/problems.js';
import { captures, movesFrom, play } from './support.js';

describe('what is check', () => {
  test('in Bicolores a side may not attack its own king', () => {
    const moves = movesFrom('b2', 'Bicolores', 'white Ka1 Rb2');
    expect(moves).toContain('Rb2-b3');
    expect(moves).not.toContain('Rb2-b1');
  });

  test('in Brunner chess a pinned man does not check', () => {
    expect(movesFrom('a1', 'BrunnerChess', 'white Ka1 Rb2 black Kb8 Bg7')).toEqual(['Ka1-a2 +', 'Ka1-b1 +']);
  });

  test('in Vogtlaender chess a side must stop attacking the other king', () => {
    const moves = play('VogtlaenderChess', 'white Ka1 Ra8 black Kh8');
    expect(moves).toEqual(['a2', 'a3', 'a4', 'a5', 'a6', 'a7'].map((square) => `Ra8-${square}`));
  });

  test('an anti-king must stay attacked', () => {
    const men = 'white Ka1 Ra8 black Kh8 Rh1';
    expect(movesFrom('a1', 'AntiKings', men)).toEqual(['Ka1-b1']);
    expect(play('AntiKings', men)).toContain('Ra8-a7 +');
  });

  test('in Pepo one attack paralyses a king, and two check him', () => {
    expect(play('Pepo', 'white Ke1 Sh1 black Re8')).toEqual(['Sh1-f2', 'Sh1-g3']);
    expect(play('Pepo', 'white Ke1 Sh1 Pa2 black Re8 Bh4')).toEqual(['Sh1-f2', 'Sh1-g3']);
  });

  test('a shielded king checks the other', () => {
    expect(movesFrom('a1', 'ShieldedKings', 'white Ka1 Rb8 black Kc3')).toContain('Ka1-b2 +');
    expect(movesFrom('a1', 'ShieldedKings', 'white Ka1 black Kc3')).toEqual(['Ka1-a2', 'Ka1-b1']);
  });

  test('under LeseMajeste a waiting move keeps up the mate of the diagram', () => {
    const men = 'white Kg6 Ra8 Pa2 black Kh8';
    expect(play('LeseMajeste', men, '#1')).toContain('a2-a3 #');
    expect(captures('LeseMajeste', men)).toEqual([]);
    expect(() => play('', men, '#1')).toThrow('the black king is in check');
  });
});

describe('SAT', () => {
  const BOXED = 'white Ka1 Pa2b2h2 Sb1';

  test('a side may leave its king no flight', () => {
    expect(play('SAT', BOXED)).toEqual(['h2-h3', 'h2-h4']);
  });

  test('with a number his own square counts, unless it is attacked', () => {
    expect(play('SAT 1', BOXED)).toEqual(['h2-h3', 'h2-h4']);
    expect(play('SAT 1', `${BOXED} black Sb3`)).toContain('Sb1-d2');
  });

  test('in StrictSAT a king who was attacked must stay so', () => {
    const men = `${BOXED} Rb8 black Sb3`;
    expect(captures('SAT', men)).toEqual(['Rb8*b3']);
    expect(captures('StrictSAT', men)).toEqual([]);
  });

  test('it takes one number', () => {
    expect(() => play('SAT 2 3', BOXED)).toThrow('one number');
  });
});

describe('what is mate', () => {
  test('MAFF needs exactly one flight', () => {
    expect(play('MAFF', 'white Kf7 Qb1 black Kh8', '#1')).toEqual(['Qb1-a1 #', 'Qb1-b2 #', 'Qb1-b8 #', 'Qb1-h7 #']);
  });

  test('OWU needs exactly one enemy beside the king, in stalemate too', () => {
    expect(play('OWU', 'white Kf7 Qb1 Ph6 black Kh8', '=1')).toEqual(['h6-h7 =']);
    expect(play('OWU', 'white Kg6 Qa7 black Kh8', '#1')).toEqual(['Qa7-g7 #', 'Qa7-h7 #']);
  });

  test('under #C a mate stands only if the change of colour would check', () => {
    const men = 'white Kg6 Qa7 black Kh8';
    expect(play('#C', men)).toContain('Qa7-a8[a8=b]');
    expect(play('#C', men, '#1')).toEqual(['Qa7-g7 #', 'Qa7-h7 #']);
  });
});

describe('several kings, or none', () => {
  test('in a dynasty only a sole king is royal', () => {
    expect(movesFrom('a7', 'RoyalDynasty', 'white Ka1 Pa7 black Rh1')).toEqual(['a7-a8=K']);
    expect(captures('RoyalDynasty', 'white Ra1 black Ka8h8')).toEqual(['Ra1*a8 +']);
    expect(play('RoyalDynasty', 'white Ke1 Rh1')).toContain('0-0');
    expect(play('RoyalDynasty', 'white Ke1c1 Rh1')).not.toContain('0-0');
  });

  test('in losing chess a king must be taken, and castles through attacks', () => {
    expect(play('LosingChess', 'white Ra1 Ph2 black Ka8')).toEqual(['Ra1*a8']);
    expect(play('LosingChess', 'white Ke1 Rh1 black Rf8')).toContain('0-0');
  });

  test('in extinction chess the last of a kind is in check, unless it would be reborn', () => {
    expect(play('ExtinctionChess', 'white Pa5d3 black Pe5', '+1')).toEqual(['d3-d4 +']);
    expect(play('ExtinctionChess Circe', 'white Pa5d3 black Pe5', '+1')).toEqual([]);
  });

  test('a republican mate of Type2 may be answered by another', () => {
    const men = 'white Ra1 Be6 Ph5 black Rg2g3';
    expect(play('RepublicanChess Type1', men, '#1')).toEqual(['Ra1-h1[+bKh3] #']);
    expect(play('RepublicanChess', men, '#1')).toEqual([]);
  });

  test('so may the mate of a king who stands in the diagram', () => {
    const men = 'white Rd7 Bc8 black Kh3 Rg2g3 Sf3 Pg6';
    expect(play('RepublicanChess Type1', men, '#1')).toEqual(['Rd7-h7 #']);
    expect(play('RepublicanChess', men, '#1')).toEqual([]);
  });
});

describe('kings that change places', () => {
  test('the test for check comes after the change, and with TypeB also before', () => {
    const men = 'white Ka1 black Kh8 Rb7';
    expect(play('WhiteOscillatingKings', men)).toContain('Ka1-b1[Kh8<->Kb1]');
    expect(play('WhiteOscillatingKings TypeB', men)).toEqual(['Ka1-a2[Kh8<->Ka2]']);
  });

  test('swapping kings change after a check, and before a rebirth', () => {
    expect(captures('SwappingKings Circe', 'white Ka1 Rc3 black Kh8 Ph3')).toEqual(['Rc3*h3[Kh8<->Ka1][+bPh7]']);
  });
});

test.each([
  ['SwappingKings', 'x1; Ka1 Rc3; Kh8 Ph3', '1.Rc3*h3[Kh8<->Ka1] x', '1.Rxh3(Kh8<->Ka1)'],
  ['RepublicanChess Type1', '#1; Ra1 Be6 Ph5; Rg2g3', '1.Ra1-h1[+bKh3] #', '1.Rh1(Kh3)#'],
  ['BGL 14.5 -', '#1; Kg6 Ra1; Kh8', '1.Ra1-a8 (7.5/-) #', '1.Ra8 (7.5/-)#'],
  ['BGL 20', 'h#1; Kg6 Ra1; Kg8', '1.Kg8-h8 (19) Ra1-a8 (12) #', '1.Kh8 (19) Ra8 (12)#'],
])('a solution under %s is read back', (condition, problem, long, short) => {
  for (const solution of [long, short]) {
    const verdict = verdictOf(`${problem}; condition ${condition}`, { solution });
    expect([verdict.status, kindsOf(verdict)]).toEqual(['sound', []]);
  }
});
