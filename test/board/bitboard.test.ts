import { expect, test } from 'vitest';
import { Bitboard } from '../../src/board/bitboard.js';
import { isLight, makeSquare, NO_SQUARE, parseSquare, SQUARES, shifted } from '../../src/board/square.js';
import { Random } from '../../src/plugin/random.js';

test('a bitboard does what a list of squares would', () => {
  const random = new Random(1);
  for (let round = 0; round < 300; round++) {
    const lists = [0, 1, 2].map(() => SQUARES.filter(() => random.chance([0.01, 0.1, 0.5, 1][round % 4])));
    const [a, b, c] = lists.map((list) => (square) => list.includes(square));
    const [, one, other] = lists.map((list) => Bitboard.of(list));
    const square = random.pick([0, 31, 32, 63, random.below(64)]);
    const set = () => Bitboard.of(lists[0]);
    for (const [changed, holds] of [
      [set().add(square), (s) => a(s) || s === square],
      [set().remove(square), (s) => a(s) && s !== square],
      [set().toggle(square), (s) => a(s) !== (s === square)],
      [set().keep(square), (s) => a(s) && s === square],
      [set().only(square), (s) => s === square],
      [set().or(one).andNot(other), (s) => (a(s) || b(s)) && !c(s)],
      [set().andEither(one, other), (s) => a(s) && (b(s) || c(s))],
      [set().orBoth(one, other), (s) => a(s) || (b(s) && c(s))],
      [set().except(one, other), (s) => b(s) && !c(s)],
    ]) {
      const expected = SQUARES.filter(holds);
      expect([changed.squares(), SQUARES.filter((s) => changed.has(s))].join('|')).toBe(`${expected}|${expected}`);
      expect([changed.count(), changed.hasSeveral()]).toEqual([expected.length, expected.length > 1]);
    }
    const common = lists[0].filter(b);
    expect(lists[0].map((_, index) => set().at(index))).toEqual(lists[0]);
    expect(set().firstAmong(one)).toBe(common[0] ?? NO_SQUARE);
    expect(set().afterAmong(square, one)).toBe(common.find((s) => s > square) ?? NO_SQUARE);
    expect([set().meets(one), set().isWithin(one)]).toEqual([common.length > 0, common.length === lists[0].length]);
  }
});

test('squares have names, colours and no neighbours off the board', () => {
  expect([0, 7, 63].map(makeSquare)).toEqual(['a1', 'h1', 'h8']);
  expect(['E4', 'i1', 'a9'].map(parseSquare)).toEqual([28, undefined, undefined]);
  expect([0, 7, 56, 63].map(isLight)).toEqual([false, true, true, false]);
  expect([shifted(7, 1, 0), shifted(0, 0, -1), shifted(8, -1, 0)]).toEqual([NO_SQUARE, NO_SQUARE, NO_SQUARE]);
});
