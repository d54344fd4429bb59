import { describe, expect, test } from 'vitest';
import { captures, play } from './support.js';

const exchanges = (moves: string[]) => moves.filter((move) => move.includes('<->'));

describe('Make&Take', () => {
  test('a capture begins with a move of the victim', () => {
    expect(captures('Make&TakeChess', 'white Rb7 black Pd5 Sb4')).toEqual(['Rb7*d5']);
  });

  test('so does a check', () => {
    expect(play('Make&TakeChess', 'white Pa2 black Kd5', '+1')).toEqual([]);
    expect(play('Make&TakeChess', 'white Pb2 black Kd5', '+1')).toEqual(['b2-b3 +', 'b2-b4 +']);
  });

  test('a man may castle as the king that it takes', () => {
    expect(captures('Make&TakeChess Circe RexInclusive', 'white Be8 black Kb3 Rh8')).toContain('0-0*b3[+bKe8] +');
  });
});

describe('SeriesCapture', () => {
  test('a pawn goes on as the officer that it has become', () => {
    expect(play('SeriesCapture', 'white Pg7 black Bh8 Pf7')).toContain('g7*h8=S*f7-d6');
  });

  test('a check ends the series', () => {
    expect(captures('SeriesCapture', 'white Pg2 black Pf3 Ke4')).toEqual(['g2*f3 +']);
  });

  test('each capture must be legal by itself', () => {
    expect(captures('SeriesCapture', 'white Kh1 Sg1 black Ra1 Pe2')).toEqual([]);
  });

  test('a victim that is reborn may be taken again', () => {
    expect(play('SeriesCapture Circe', 'white Sf6 black Pd7', 'zb81')).toEqual(['Sf6*d7-b8 z']);
    expect(play('SeriesCapture Circe', 'white Rd1 black Pd4', 'x1')).toContain('Rd1*d4[+bPd7]*d7 x');
  });
});

test('under Bicaptures a side takes its own men, but not its king', () => {
  expect(captures('Bicaptures', 'white Kh1 Rh3 Pc3')).toEqual(['Rh3*c3']);
});

describe('moves of two men', () => {
  test('a Messigny exchange is not undone at once, and promotes nobody', () => {
    expect(play('MessignyChess', 'white Ph2 black Ph3', 'h~1')).toEqual(['Ph3<->Ph2 h3-h4']);
    expect(exchanges(play('MessignyChess', 'white Pc2 black Pd8'))).toEqual(['Pc2<->Pd8']);
  });

  test('kings exchange unless they are excluded', () => {
    expect(exchanges(play('MessignyChess', 'white Ka1 black Kh8'))).toEqual(['Ka1<->Kh8']);
    expect(exchanges(play('MessignyChess RexExclusive', 'white Ka1 black Kh8'))).toEqual([]);
  });

  test('a king castles with any man, but not across check', () => {
    const castlings = (condition: string, men: string) => play(condition, men).filter((move) => move.includes('/'));
    expect(castlings('CastlingChess', 'white Kh1 black Sd5')).toEqual(['Kh1-f3/bSd5-g2']);
    expect(castlings('CastlingChess', 'white Kh1 black Sd5 Rg8')).toEqual([]);
    expect(castlings('Rokagogo', 'white Kh1 Rh6 Rd5 Sa1')).toEqual(['Kh1-h3/wRh6-h2']);
  });

  test('a king changes places with an officer only once', () => {
    expect(exchanges(play('ExchangeCastling', 'white Ka1 Bh8 Ph2'))).toEqual(['Bh8<->Ka1']);
    expect(play('ExchangeCastling', 'white Ka1 Bh8', 'ser-za12').filter((line) => /<->.*<->/.test(line))).toEqual([]);
  });
});

describe("the other side's men", () => {
  test('a pawn runs in its own direction', () => {
    expect(play('HalfInChess', 'white Pa2 black Ph6')).toEqual(['h6-h5']);
    expect(play('AllInChess', 'white Pa3 black Ph6')).toEqual(['a3-a4', 'h6-h5']);
  });

  test('the last move is not taken back, and under MainlyInChess its man rests', () => {
    expect(play('AllInChess', 'white FEa1', 'h~1')).toEqual(['a3', 'c1', 'c3'].map((to) => `FEa1-b2 FEb2-${to}`));
    expect(play('MainlyInChess', 'white FEa1', 'h~1')).toEqual([]);
  });

  test('a side escapes mate by moving the checker', () => {
    expect(play('NormalPawn', 'white Kg6 Ra1 black Kh8', '#1')).toEqual(['Ra1-a8 #']);
    expect(play('AllInChess', 'white Kg6 Ra1 black Kh8', '#1')).toEqual([]);
  });
});

describe('moves of no man', () => {
  test('White exchanges roles as often as the number allows', () => {
    const men = 'white Kh1 black Kh3 Ra1';
    expect(play('RoleExchange', men, '#1')).toEqual([' RoleExchange #']);
    expect(play('RoleExchange 0', men, '#1')).toEqual([]);
  });

  test('Black checks if it can, and else passes', () => {
    expect(play('BlackChecks', 'white Ka1 black Pb3', '~1', 'HalfDuplex')).toEqual(['b3-b2 +']);
    expect(play('BlackChecks', 'white Ka1 black Pb4', '~1', 'HalfDuplex')).toEqual([' ...']);
  });

  test('a null move follows no other, and is no way out of stalemate', () => {
    expect(play('', 'white Pa3', 'h~1', 'NullMoves')).toEqual([' ... a3-a4']);
    expect(play('', 'white Kg6 Ph7 black Kh8', '=1', 'NullMoves')).toContain(' ... =');
  });
});
