import { expect, test } from 'vitest';
import { makeSquare, parseSquare } from '../../src/board/square.js';
import { pieces } from '../../src/pieces/index.js';
import { definePiece } from '../../src/pieces/own/define.js';
import { walkOf } from '../../src/rules/walk.js';
import { gameOf, perft } from '../kernel/positions.js';

const own = (definition: string) => definePiece({ symbol: 'X', definition });

function routesOf(piece): string[] {
  const texts = (use: string, from: number) =>
    piece.gaits
      .flatMap((gait) => (!gait.only || gait.only === use ? gait.routes(from) : []))
      .map(({ to, victim, empty = [], hurdles = [] }) =>
        [use, from, to, victim, empty.toSorted(), hurdles.toSorted()].join('|'),
      );
  return [0, 11, 27, 62].flatMap((from) => [...texts('moves', from), ...texts('captures', from)]).sort();
}

test.each([
  ['WF', 'EK'],
  ['K', 'EK'],
  ['QN', 'AM'],
  ['R + N', 'EM'],
  ['FF N', 'PR'],
  ['NN', 'N'],
  ['N0', 'N'],
  ['CZ', 'BI'],
  ['(1,4)', 'GI'],
  ['gQ', 'G'],
  ['gQ2', 'KH'],
  ['pB', 'BL'],
  ['mRcpR', 'PA'],
  ['nN', 'MA'],
  ['nNN', 'AO'],
  ['jN', 'AH'],
  ['fRbB', 'RR'],
  ['leaper (1,2) (3,1)', 'GN'],
  ['Leaper 1,2, 2,3', 'OK'],
  ['(1, 3)-rider', 'CR'],
  ['hopper(0,1) and hopper(1,1)', 'G'],
  ['moving rider (1,1) + capturing lion (1,1)', 'VA'],
  ['mR + locust (0,1)', 'TR'],
])('"%s" defines the piece %s', (definition, symbol) => {
  expect(routesOf(own(definition))).toEqual(routesOf(pieces.find((piece) => piece.symbol === symbol)));
});

function targets(definition: string, side = 0): string {
  const { moves } = walkOf(own(definition), side);
  const squares = [...Array(64).keys()].filter((to) => moves.aims[parseSquare('d4')].has(to));
  return squares.map(makeSquare).sort().join(' ');
}

test.each([
  ['fsW', 'c4 d5 e4'],
  ['vW2', 'd2 d3 d5 d6'],
  ['fF', 'c5 e5'],
  ['flF', 'c5'],
  ['fN', 'c6 e6'],
  ['ffN', 'c6 e6'],
  ['fsN', 'b5 f5'],
  ['fhN', 'b5 c6 e6 f5'],
  ['fbN', 'c2 c6 e2 e6'],
  ['sN', 'b3 b5 f3 f5'],
  ['lvN', 'c2 c6'],
  ['ffrrN', 'c6 e6 f3 f5'],
  ['bK', 'c3 d3 e3'],
])('"%s" leads from d4 to %s', (definition, squares) => {
  expect(targets(definition)).toBe(squares);
});

test("Black's directions are turned half a circle", () => {
  expect(targets('flF', 1)).toBe('e3');
});

test.each([
  ['', 'a walk is missing'],
  ['WS', 'the knight is N'],
  ['iW', 'modifier "i"'],
  ['wn', 'cannot read "wn"'],
  ['pW', 'needs a rider'],
  ['nC', 'no agreed meaning'],
  ['flN', 'programs disagree'],
  ['hN', 'must follow'],
  ['leaper (0,0)', '(0,0) step'],
  ['leaper (1,9)', '(1,9) step'],
  ['leaper', 'cannot read'],
  ['leaper (1,2) rider (0,1)', 'cannot read'],
  ['leaper (1,-2)', 'cannot read'],
  ['leaper -1,2', 'cannot read'],
  ['W'.repeat(201), 'limit is 200'],
])('"%s" is refused', (definition, cause) => {
  expect(() => own(definition)).toThrow(cause);
});

test('an own piece plays, checks and is promoted to as its built-in twin is', () => {
  const ownPieces = [{ symbol: 'X', definition: 'mRcpR' }];
  const men = 'wKa1 wXe1 wPb7 wPe4 bKd8 bXh4';
  expect(perft(gameOf(men, 0, { ownPieces }), 0, 3)).toBe(perft(gameOf(men.replaceAll('X', 'PA')), 0, 3));
});

test('an orthodox piece cannot be redefined', () => {
  expect(() => gameOf('wKa1 bKh8', 0, { ownPieces: [{ symbol: 'Q', definition: 'W' }] })).toThrow('orthodox');
});
