import { describe, expect, test } from 'vitest';
import { captures, movesFrom, play } from './support.js';

describe('mummers', () => {
  const PINNED = 'white Ka1 Rb2 black Kh7 Bg7';

  test('a mao goes further than a knight', () => {
    expect(movesFrom('f5', 'WhiteMaximummer', 'white MAd5 Sf5')).toEqual([]);
    expect(movesFrom('d5', 'WhiteMinimummer', 'white MAd5 Sf5')).toEqual([]);
  });

  test('with Exact and Ultra an illegal move counts, but only Ultra makes that a stalemate', () => {
    expect(play('WhiteMaximummer', PINNED)).toEqual(['Ka1-a2', 'Ka1-b1']);
    expect(play('WhiteMaximummer Exact', PINNED)).toEqual([]);
    expect(play('BlackMaximummer Exact', 'white Ka1 Bc1 black Kh8 Rg7', '=1')).toEqual([]);
    expect(play('BlackMaximummer Ultra', 'white Ka1 Bc1 black Kh8 Rg7', '=1')).toEqual(['Bc1-b2 =']);
  });

  test('with Ultra a man checks only by a longest move', () => {
    const men = 'white Ka1 Rb2 black Kh8 Rg8';
    expect(play('WhiteMaximummer Exact', men)).toContain('Rb2-h2 +');
    expect(play('WhiteMaximummer Ultra', men)).toContain('Rb2-h2');
  });

  test('a castling across check is not compared', () => {
    expect(play('WhiteMaximummer Exact', 'white Ke1 Ra1 black Ra4 Rd8')).toEqual(['Ra1*a4', 'Ra1-d1']);
  });

  test('under MustCapture Ultra a side without a capture has no move', () => {
    expect(play('WhiteMustCapture Ultra', 'white Sc7 black Kc5')).toEqual([]);
  });

  test('a side has one priority', () => {
    expect(() => play('WhiteMaximummer WhiteForcedSquare b3', PINNED)).toThrow('not supported');
    expect(() => play('WhiteMaximummer Ultra WhiteMustCapture', PINNED)).toThrow('not supported');
  });

  test('a consequent forced square binds a pinned man', () => {
    expect(play('WhiteForcedSquare b5', PINNED)).toEqual(['Ka1-a2', 'Ka1-b1']);
    expect(play('WhiteConsequentForcedSquare b5', PINNED)).toEqual([]);
  });
});

describe('rules that remember', () => {
  const after = (first: string, condition: string, men: string) =>
    play(condition, men, 'h~1').flatMap((line) => (line.startsWith(first) ? line.slice(first.length + 1) : []));

  test('followers answer the last move', () => {
    const men = 'white Rb1 black Rb7';
    expect(after('Rb7-d7', 'WhiteFollowMyLeader', men)).toEqual(['Rb1-b7']);
    expect(after('Rb7-d7', 'WhiteSynchronMover', men)).toEqual(['Rb1-d1']);
    expect(after('Rb7-c7', 'WhiteAntiSynchronMover', men)).toEqual(['Rb1-a1']);
  });

  test('in a series a side follows its own move', () => {
    expect(play('WhiteSynchronMover', 'white Sa1 black Pc5', 'ser-x2')).toEqual(['Sa1-b3 2.Sb3*c5 x']);
    expect(play('WhiteSynchronMover', 'white Sa1 black Pd4', 'ser-x2')).toEqual([]);
  });

  test('a duellist goes on, and a fuddled man must wait', () => {
    const men = 'white Pa2 Pd3 black Pe4 Pb4';
    expect(play('DuellistChess', men, 'exact-ser-x2')).toEqual(['a2-a3 2.a3*b4 x']);
    expect(play('FuddledMen', men, 'exact-ser-x2')).toEqual(['a2-a3 2.d3*e4 x', 'a2-a4 2.d3*e4 x']);
  });

  test('a rook is fuddled by castling', () => {
    expect(play('FuddledMen', 'white Ke1 Ra1 black Kd8')).toContain('0-0-0');
  });

  test('a man that could go back home does not check', () => {
    expect(play('BackHome', 'white Ra1 black Kh8')).toContain('Ra1-a8');
    expect(play('BackHome', 'white Pg6 black Kh8')).toContain('g6-g7 +');
  });
});

describe('disters', () => {
  test('the distance between the two men counts, and a capture of one comes last', () => {
    expect(play('WhiteMinDister b2b5', 'white Rb2 black Pb5')).toEqual(['Rb2-b4']);
    expect(play('WhiteMaxDister b2b5', 'white Rb2 black Pb5')).toEqual(['Rb2-h2']);
  });

  test('the squares must name men', () => {
    expect(() => play('WhiteMinDister b2c5', 'white Rb2 black Pb5')).toThrow('c5, where no man stands');
    expect(() => play('WhiteMinDister b2', 'white Rb2 black Pb5')).toThrow('name two squares');
  });
});

describe('BGL', () => {
  test('a move is followed by what is left', () => {
    expect(movesFrom('a1', 'BGL 1.2 -', 'white Ka1')).toEqual(['Ka1-a2 (0.2/-)', 'Ka1-b1 (0.2/-)']);
    expect(captures('BGL 3', 'white Sa1 black Pb3')).toEqual(['Sa1*b3 (0.76)']);
  });

  test('a check must be within the limit', () => {
    expect(play('BGL 8 -', 'white Rg1 black Kh8', '+1')).toEqual(['Rg1-g8 (1/-) +', 'Rg1-h1 (7/-) +']);
    expect(play('BGL 7.9 -', 'white Rg1 black Kh8', '+1')).toEqual([]);
  });

  test('a length has at most two decimals', () => {
    expect(() => play('BGL 3.149', 'white Ka1')).toThrow('3.149 is no length');
  });
});

test('in exclusive chess two mates rule each other out', () => {
  expect(play('ExclusiveChess', 'white Kg6 Ra1 black Kh8', '#1')).toEqual(['Ra1-a8 #']);
  expect(play('ExclusiveChess', 'white Kg6 Ra1 Rb2 black Kh8', '+1')).toEqual(['Ra1-h1 +', 'Rb2-h2 +']);
});
