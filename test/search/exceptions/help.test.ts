import { describe, test } from 'vitest';
import { keepsLine } from './support.js';

// The positions are made for these tests. Each line rests on one exception that stands beside the pruning's code.

describe('netBound', () => {
  test.each([
    ['a block by rebirth', 'white Kb6 Sb1 black Ka8 Sc7 stip ser-#3 cond Circe', 'Sb1-a3 Sa3-b5 Sb5*c7[+bSb8]'],
    [
      'a block by the rebirth of a pawn taken en passant',
      'white Kg2 Bc7 Pf5 Sf2 black Kh4 Pg7 stip h#1.5 cond NextDoor',
      'Bc7-d8 g7-g5 f5*g6 ep.[+bPh5]',
    ],
    ['a block by the rook of a castling', 'white Kb6 Qa3 black Ke8 Ra8 stip exact-h#1.5', 'Qa3-f3 0-0-0 Qf3-b7'],
  ])('%s', keepsLine);
});

describe('lastDefences', () => {
  test.each([
    ["a neutral's move", 'white Ka6 Pd6 Rb3 black Kc8 Pc2 Qc5 neutral Ba1 stip exact-h#1.5', 'Rb3-b7 nBa1-f6 d6-d7'],
    [
      'a capture with side effects',
      'white Ke8 Rc5 Qb6 black Kf4 Pa5 stip exact-h#1.5 cond Circe',
      'Qb6-b4 a5*b4[+wQd1] Qd1-f3',
    ],
    ['castling', 'white Kh1 Qa1 black Ke8 Ra8 Pc7 Pd7 stip exact-h#1.5', 'Kh1-g1 0-0-0 Qa1-a8'],
    [
      'en passant',
      'white Kh1 Sb1 Pb2 black Kd4 Pa4 Pc3 stip exact-h#1.5 cond Circe Hole c4c5d5e5e4e3d3',
      'b2-b4 a4*b3 ep.[+wPb2] b2*c3[+bPc7]',
    ],
  ])('%s', keepsLine);
});

describe('knownSteps', () => {
  test.each([
    [
      'other steps lose the right to castle',
      'white Ke1 Rh1 Pa2 black Kf3 stip exact-ser-#3 cond Hole e2e3e4f4g4g3',
      'a2-a3 a3-a4 0-0',
    ],
    ['a promotion', 'white Kb6 Pg6 Pa2 black Ka8 stip exact-ser-#3', 'a2-a3 g6-g7 g7-g8=Q'],
    [
      'a step that is taken en passant',
      'white Kh1 Pe5 black Ka8 Pd7 Pa5 Ph5 stip exact-ser-hep3',
      'Ka8-a7 Ka7-a6 d7-d5 e5*d6 ep.',
    ],
    ['a step while en passant is possible', 'white Kb6 Rh1 Pb2 black Ka8 Pa4 stip exact-h#1.5', 'b2-b4 a4-a3 Rh1-h8'],
  ])('%s', keepsLine);
});

describe('targets', () => {
  test.each([
    ['a side stalemates itself with check', 'white Ka1 Pd5 black Kd7 Qc2 Pd6 Pc7 Pc6 stip ser-!=1', 'd5*c6'],
    ['another goal', 'white Kh1 Ra1 black Ke8 Pb7 stip exact-ser-x3', 'Kh1-g1 Ra1-a7 Ra7*b7'],
    [
      'more than 32 men',
      'white Pa2 Pb2 Pc2 Pd2 Pe2 Pf2 Pg2 Ph2 Pa4 Pb4 Pc4 Pd4 Pe4 Pf4 Pg4 Ph4 Kb6 Sh6 Se3 Sf3 black Pa3 Pb3 Pc3 Pd3 Pg3 Ph3 Pb5 Pd5 Pe5 Pa6 Pg5 Ph5 Ka8 Bb8 stip ser-#3',
      'Kb6*a6 Se3*d5 Sd5-b6',
    ],
  ])('%s', keepsLine);
});

describe('forcedTargets', () => {
  test.each([
    [
      'the king mates by leaving a line',
      'white Ka1 Qc2 Gb1 black Ka3 Qc4 Qa4 stip hs#2',
      'Qc2*c4 Qa4-a8 Qc4-b3 Ka3*b3',
    ],
    ['the king has one flight', 'white Ka1 Pa2 Qe4 black Kc1 Rh1 stip hs#1', 'Qe4-c2 Kc1*c2'],
    ['a neutral mates', 'white Ka1 Qd4 black Kc1 Bb3 neutral Pa4 Rh7 stip hs#2', 'nRh7-d7 nPa4-a3 Qd4-b2 nPa3*b2'],
    ['the goal is stalemate', 'white Ka1 Pa2 Qh2 black Kc1 Pa3 stip hs=1', 'Qh2-c2 Kc1*c2'],
    [
      'the side that mates makes other moves',
      'white Kh1 Rb4 black Kf1 Rh6 stip hs#2 cond Hole e1e2f2h2',
      'Rb4-g4 Rh6-g6 Rg4-g1 Rg6*g1',
    ],
    [
      'the mate is a capture en passant',
      'white Kh2 Bc8 Pg2 Pa2 black Kh5 Ph4 Pf4 Ba8 stip exact-ser-s#2 cond Hole h1g1h3g5g6h6',
      'a2-a3 g2-g4 h4*g3 ep.',
    ],
  ])('%s', keepsLine);
});

describe('blockedPaths', () => {
  test.each([
    ['a king and rook that castle', 'white Kh1 Qa1 black Ke8 Ra8 Pc7 Pd7 stip exact-h#1.5', 'Kh1-g1 0-0-0 Qa1-a8'],
    ['a guard that lacks its hurdle', 'white Kc7 Rb1 Gc6 black Ka5 stip exact-ser-h#3', 'Ka5-a6 Ka6-a7 Ka7-a8 Rb1-a1'],
  ])('%s', keepsLine);
});

describe('pawnCaptures', () => {
  test.each([
    ['a neutral pawn', 'white Kc8 Se3 black Ka8 Pb6 neutral Pa5 stip ser-#3', 'Se3-d5 nPa5*b6 Sd5-c7'],
    ['a fairy pawn', 'white Ka1 Qa2 Pa7 XSd5 black Ke3 Qf6 stip ser-#4', 'XSd5-e5 Qa2-c2 a7-a8=Q Qa8-e4'],
  ])('%s', keepsLine);
});

describe('immobileSquares', () => {
  test.each([
    [
      'a man who would be the hurdle of a check',
      'white Kf1 Ga8 Pa2 black Kh1 Ph2 Pg5 stip ser-h=2',
      'g5-g4 g4-g3 a2-a3',
    ],
    ['a hopper', 'white Ke3 Qb5 black Ka8 Gh2 stip h=1.5', 'Qb5-b2 Gh2-a2 Qb2-b6'],
    [
      'kings are captured',
      'white Kh4 Sd2 black Ka1 Bf7 stip ser-=2 cond Circe RexInclusive Hole a2b1b2e6g6g8',
      'Kh4-g3 Sd2-b3',
    ],
    [
      'a block by rebirth',
      'white Ke3 Qb6 Rf1 black Ka8 Bg8 Ph2 stip ser-=2 cond Circe Hole f7h6h1',
      'Rf1-f2 Rf2*h2[+bPh7]',
    ],
  ])('%s', keepsLine);
});

describe('capturesInReach', () => {
  test.each([['a pawn taken en passant', 'white Kc1 Pb2 Rh8 black Ka2 Pa4 stip h#1.5', 'b2-b4 a4*b3 ep. Rh8-a8']])(
    '%s',
    keepsLine,
  );
});

describe('strayMoves', () => {
  test.each([
    ['castling', 'white Kh1 Qa1 black Ke8 Ra8 Pc7 Pd7 stip exact-h#1.5', 'Kh1-g1 0-0-0 Qa1-a8'],
    ['a promotion', 'white Ka3 Sd4 black Ka1 Ph3 stip ser-h#3', 'h3-h2 h2-h1=R Rh1-b1 Sd4-c2'],
    ['a victim returns', 'white Kb6 Sb5 Pg2 black Ka8 Sh4 stip ser-#3 cond Circe', 'g2-g3 g3*h4[+bSb8] Sb5-c7'],
  ])('%s', keepsLine);
});
