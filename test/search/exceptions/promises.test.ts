import { describe, expect, test } from 'vitest';
import { keepsLine, linesIn } from './support.js';

// The positions were made for these tests.

describe('what a rule excepts from its promises', () => {
  test.each([
    [
      'a quiet move brings a victim back',
      'white Kb6 Rg6 Pa2 black Ka8 Ph7 stip h#1 cond ParrainCirce',
      'h7*g6 a2-a4[+wRg8]',
    ],
    [
      'a royal pawn would be reborn after a capture en passant',
      'white Royal Pf2 black Royal Pe4 stip ~1 cond Circe File RexInclusive',
      'rPf2-f4',
    ],
    ['a check gains a guard', 'white Kh1 Qd1 black Ka8 Rc7 stip #1 cond Masand', 'Qd1-d8[c7=w]'],
    ['a sentinel gives the check', 'white Kc7 Sb7 black Ka8 Pa7 stip #1 cond Sentinelles', 'Sb7-d6[+wPb7]'],
    [
      "the king's own sentinel guards a flight",
      'white Kc6 Rh1 black Ka7 Sa8 stip #1 cond Sentinelles PionAdvers',
      'Rh1-a1',
    ],
    ['a victim returns as a block', 'white Kc8 Sd5 black Ka8 Rb6 stip #1 cond SuperCirce', 'Sd5*b6[+bRa7]'],
    ['a king who is not attacked cannot step', 'white Ka1 Pb2 black Ke6 Ba3 stip =1 cond FunctionaryChess', 'b2-b3'],
    [
      'the only neutral is waiting to return',
      'white Kh4 Bh1 Bg1 Rg2 black Ka8 Pa6 stip h#1 cond ParrainCirce LastCapture Neutral Ra3',
      'a6-a5[+nRa2] Rg2*a2',
    ],
    [
      "the king's step would check, and turn his neighbour",
      'white royal Sc6 white Rh8 Sg8 black Ka8 Pa6 stip #1 cond Masand',
      'Sg8-e7',
    ],
    ['the mover checks as another piece', 'white Kc8 Bh2 black Ka8 Pa7 stip #1 cond EinsteinChess', 'Bh2-c7=S'],
    ['a king in check leaves his walk', 'white Kh2 Rh1 black Kh7 Bb8 stip +1 cond TransmutedKings', 'Kh2*b8'],
  ])('%s', keepsLine);

  test.each([
    ['the mover checks', 'white Kb6 Rh1 black Ka8 stip #1 cond HaanerChess', 'Rh1-h8'],
    ['he promotes', 'white Kb6 Pg7 black Ka8 stip #1 cond HaanerChess', 'g7-g8=R'],
    ['he opens a line', 'white Kb6 Rh8 Sg8 black Ka8 stip #1 cond Influencer', 'Sg8-e7'],
    ['he is the hurdle', 'white Kb6 Gh8 Sd7 black Ka8 stip +1 cond BlackChecks', 'Sd7-b8'],
    ['the rook of a castling checks', 'white Ke1 Rh1 black Kf8 stip +1 cond HaanerChess', '0-0'],
    ['an enemy is moved out of the line', 'white Kb6 Rh8 black Ka8 Sg8 stip +1 cond AllInChess', 'Sg8-e7'],
    ['the other king is moved into check', 'white Kh1 Rb1 black Ka8 stip +1 cond AllInChess', 'Ka8-b8'],
    ['the other king is exchanged into check', 'white Kh1 Rh2 black Ka8 stip +1 cond MessignyChess', 'Kh1<->Ka8'],
  ])('a quiet move that is only tame: %s', keepsLine);

  test.each(['Masand', 'MasandGeneralised'])(
    '%s ends its test for check where a reborn king is attacked again',
    (rule) => {
      const text = `white Kh6 black Kh4 Se6 Qf7 Rd2 stip hze62 cond PWC RexInclusive ${rule}`;
      expect(linesIn(text)).toEqual(linesIn(text, { plain: true }));
    },
  );

  test('a king keeps his walk under an attack that Isardam voids', () => {
    const text = 'white Kc3 Qc7 black Kf3 Qh8 stip h+1 cond Isardam TransmutedKings';
    expect(linesIn(text)).not.toEqual([]);
    expect(linesIn(text)).toEqual(linesIn(text, { plain: true }));
  });

  test('a goal is not forced while a move of no man is left', () => {
    const text = 'black Kh8 Qa1 Ph7 white Kf8 Qg6 Bh6 Be8 Pe7f7 stip s#1 opt HalfDuplex';
    expect(linesIn(text)).not.toEqual([]);
    expect(linesIn(`${text} cond RoleExchange`)).toEqual([]);
  });

  test('a check parries from afar', () => {
    const matesWith = (king: string) => linesIn(`white K${king} Qd1 black Ka8 Rc7 Sc5 stip #1 cond Masand`);
    expect(matesWith('h1')).toContain('Qd1-d8[c7=w]');
    expect(matesWith('g5')).not.toContain('Qd1-d8[c7=w]');
  });
});
