import { describe, test } from 'vitest';
import { keepsLine } from './support.js';

// The positions are made for these tests. Each line rests on one exception that stands beside the pruning's code.

describe('the last moves', () => {
  test.each([
    ['castling', 'white Ke1 Rh1 black Kf8 stip +1', '0-0'],
    ['a capture with side effects', 'white Kb6 Sb5 black Ka8 Sc7 stip #1 cond Circe', 'Sb5*c7[+bSb8]'],
    ['a capture beyond its victim', 'white Kh1 Rb1 Lh4 black Kb8 Pb4 stip +1', 'Lh4*b4-a4'],
    ['en passant is possible', 'white Ka1 Ra5 Pe5 black Kh5 Pd5 stip +1 option enpassant d7d6d5', 'e5*d6 ep.'],
    ['a neutral king', 'white Qf5 black Pd4 neutral Royal Gb2 stip +1', 'nrGb2-e5'],
    ['an absent king', 'white Ka1 Pa3 black Pa5 stip =1 option NoBk', 'a3-a4'],
  ])('%s', keepsLine);
});

describe('checkingMoves', () => {
  test.each([
    ["a hopper's victim returns as his hurdle", 'white Kh1 Gd1 black Ka8 Pd7 Sd8 stip +1 cond Circe', 'Gd1*d8[+bSb8]'],
    [
      'a capturer checks from where he goes on to',
      'white Kb6 Rh1 black Ka8 Bh3 Pb7 stip #1 cond Take&MakeChess CirceTake&Make',
      'Rh1*h3-c8[+bBf1]',
    ],
    [
      'his victim stood in the line of a check',
      'white Kh1 Ra1 Bc1 black Ka8 Sa3 stip +1 cond Take&MakeChess Circe',
      'Bc1*a3-c2[+bSb8]',
    ],
  ])('%s', keepsLine);
});

describe('evasions', () => {
  test.each([
    ['a victim returns into the route', 'white Kb3 Rh2 Ba5 black Ka1 Pb6 stip sx1 cond Circe', 'Rh2-h1'],
    ['a capture that may do more', 'white Kb3 Rh2 Ba5 black Ka1 Pb6 stip sx1 cond SuperCirce', 'Rh2-h1'],
    ['a capture that ends beyond its victim', 'white Kb6 Rh7 Pd7 black Ka8 Ld1 stip sx1', 'Rh7-h8'],
    ['en passant', 'white Kc5 Bb5 Pb2 black Ka5 Pc4 stip sx1', 'b2-b4'],
    [
      'the capture of a neutral king',
      'white Qf6 Bf3 Qf8 Re7 black Se6 neutral Kg5 stip sx1 cond Circe RexInclusive',
      'Re7-e8',
    ],
  ])('%s', keepsLine);
});

describe('quietReplies', () => {
  test.each([
    ['a man who screens his king', 'white Kb6 Rh8 Pg2 black Ka8 Bb8 stip =1', 'Kb6-a6'],
    ["a move over an attacker's man", 'white Ke3 Qb6 Sh3 black Ka8 Gh1 stip =1', 'Sh3-f2'],
    ['a man who would be the hurdle of a check', 'white Kf1 Ga8 Pa2 black Kh1 Ph2 Pg3 stip =1', 'a2-a3'],
    [
      "a move to the king's home",
      'white Kh4 Sb3 black Ka1 Bf7 stip =1 cond Circe RexInclusive Hole a2b1b2e6g6g8',
      'Kh4-g3',
    ],
    [
      'a neutral that would check its own side',
      'white Ka1 Rg1 black Kh3 neutral Pg3 stip =1 cond Hole g4h4h2',
      'Ka1-a2',
    ],
    ['a neutral whose own move stops its reply', 'white Ke3 Qb6 Ph3 black Ka8 Sh4 neutral Pg3 stip =1', 'nPg3*h4'],
  ])('%s', keepsLine);
});

describe('stalematingMoves', () => {
  test.each([
    [
      'a victim returns into the way of a reply',
      'white Ke3 Qb6 Rg2 black Ka8 Bg8 Ph2 stip =1 cond Circe Hole f7h6',
      'Rg2*h2[+bPh7]',
    ],
  ])('%s', keepsLine);
});

describe('blockingMoves', () => {
  test.each([
    ['the hurdle leaves', 'white Sb2 black Ga1 stip =1 option nowk nobk', 'Sb2-c4'],
    [
      'a victim returns into the way',
      'white Ra2 Ph6 black Ph8 Ph2 stip =1 cond Circe NormalPawn option nowk nobk',
      'Ra2*h2[+bPh7]',
    ],
  ])('%s', keepsLine);
});

describe('emptyHomes', () => {
  test.each([
    [
      'castling fills two homes',
      'white Ke1 Rh1 Sa3 Sd3 black Kb5 stip #1 cond AntipodeanCirce RexInclusive Hole a4a5a6b4b6c4c6',
      '0-0',
    ],
    [
      'a capture en passant fills two homes',
      'white Ke1 Sb7 Sc8 Pe5 Pc4 black Ka5 Pa4 Pa6 Pb4 Pb5 Pd5 stip #1 cond KingsNextDoor option enpassant d7d6d5',
      'e5*d6 ep.[+bPc5]',
    ],
    [
      'a capture sends the king to a new field',
      'white Kh1 Sb3 Sf3 black Ke5 stip #1 cond AntipodeanCirce RexInclusive Hole a2b1b2',
      'Sf3*e5[+bKa1]',
    ],
  ])('%s', keepsLine);
});

describe('forcingMoves', () => {
  test.each([
    ["the king's flight opens a line", 'white Kb3 Qh8 Sd6 black Kb6 Rb7 stip hs+1', 'Qh8-d4 Kb6-a5'],
    ['the king becomes a hurdle', 'white Kb8 Qc6 Ph2 black Ka5 LIb1 stip hs+1', 'Qc6-a8 Ka5-b4'],
    [
      'the king steps beside a king who is reborn',
      'white Kc1 Se1 Ph2 black Ka1 stip hs+1 cond Circe RexInclusive Hole a2b2',
      'h2-h3 Ka1-b1',
    ],
    [
      'the king captures with side effects',
      'white Kh1 Qc6 Sb4 Ph2 black Ka5 Gd1 stip hs+1 cond Circe',
      'Qc6-a6 Ka5*b4[+wSg1]',
    ],
    ["a step of the side's own king", 'white Kh1 Qb6 black Ka8 Pg4 stip hs+1', 'Kh1-h2 g4-g3'],
    ['a step to where a reply is the hurdle of a check', 'white Ka5 Qb6 black Ka8 Gd1 Pb4 stip hs+1', 'Ka5-a4 b4-b3'],
    [
      'a step whose victim returns behind a reply',
      'white Ka2 Qb6 black Ka8 Ba3 Pe7 stip hs+1 cond Circe Hole g7',
      'Ka2*a3[+bBf8] e7-e5',
    ],
    [
      'a neutral checks and is moved away',
      'white Kc2 Rh4 black Ka5 Pg6 neutral Pb2 stip hs+1 cond Hole a4a6b5b6',
      'nPb2-b4 nPb4-b3',
    ],
    [
      'a neutral comes to bear on his own king',
      'white Kg4 Qc7 black Ka8 Pa3 Pe4 neutral La2 stip hs+1',
      'nLa2*a3-a4 e4-e3',
    ],
    ['a pawn is taken en passant', 'white Kc2 Qc6 Pb2 Pa3 black Ka5 Pc4 Pa4 stip hs+1', 'b2-b4 a4*b3 ep.'],
    [
      'a victim returns into the way of a reply',
      'white Ke3 Qb6 Rg2 black Ka8 Bg8 Ph2 Pf5 stip hs+1 cond Circe Hole f7h6',
      'Rg2*h2[+bPh7] f5-f4',
    ],
    [
      'a victim returns where he bears on the king',
      'white Ka3 Qb6 Rh1 black Ka8 Pe7 Bh2 stip hs+1 cond Circe Hole g7g1g3',
      'Rh1*h2[+bBf8] e7-e5',
    ],
    [
      "a move fills the home of the side's own king",
      'white Kh1 Re2 black Ka8 Pg3 stip hs+1 cond Circe RexInclusive Hole a7b7b8',
      'Re2-e1 g3-g2',
    ],
    ['a king that is not plain', 'white Rd6 Rd8 white Royal Sc5 black Kc7 stip hs+1', 'rSc5-a6 Kc7-b7'],
  ])('%s', keepsLine);
});
