import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fromOf, isEnPassant, toOf } from '../../src/board/move.js';
import { parseSquare } from '../../src/board/square.js';
import { makeLongMove } from '../../src/notation/write-move.js';
import { pieces } from '../../src/pieces/index.js';
import { describeLastMove } from '../../src/rules/describe.js';
import { gameOf } from '../kernel/positions.js';

const confirmed = readFileSync(new URL('confirmed.txt', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .slice(1);

test('every piece has the moves, captures and checks that Popeye confirmed', () => {
  for (const [men, expected] of confirmed.map((line) => line.split(' | '))) {
    const game = gameOf(men, 1);
    const counts = [0, 0, 0];
    for (const black of game.legalMoves(1)) {
      game.play(black);
      const [captured, checked] = [game.victim, game.inCheck(0)];
      for (const white of game.legalMoves(0)) {
        game.play(white);
        counts[0]++;
        if (captured || game.victim) counts[1]++;
        if (checked || game.inCheck(1)) counts[2]++;
        game.undo();
      }
      game.undo();
    }
    expect(counts.join(' '), men).toBe(expected);
  }
});

test('the confirmed positions cover every piece that Popeye has, and no symbol is used twice', () => {
  const covered = new Set(
    confirmed.flatMap((line) =>
      line
        .split(' | ')[0]
        .split(' ')
        .map((man) => man.slice(1, -2)),
    ),
  );
  const lines = readFileSync(new URL('../conditions/confirmed/pieces.txt', import.meta.url), 'utf8');
  const isCovered = (symbol) => covered.has(symbol) || new RegExp(` ${symbol}[a-h][1-8]`).test(lines);
  expect(pieces.map(({ symbol }) => symbol).filter((symbol) => !isCovered(symbol))).toEqual(['OP']);
  expect(new Set(pieces.map(({ symbol }) => symbol)).size).toBe(pieces.length);
});

/** The moves of the man on a square, after some moves of the other side. */
function movesFrom(square: string, men: string, ...before: string[]): string[] {
  const game = gameOf(`wKa1 bKh8 ${men}`);
  const named = (side: number) =>
    game.legalMoves(side).map((code) => {
      game.play(code);
      const name = makeLongMove(describeLastMove(game));
      game.undo();
      return { code, name };
    });
  for (const move of before) game.play(named(0).find(({ name }) => name === move).code);
  return named(before.length)
    .flatMap(({ code, name }) => (fromOf(code) === parseSquare(square) ? name : []))
    .sort();
}

test('an opting pawn steps once or twice over empty squares, and may promote by the double step', () => {
  expect(movesFrom('e4', 'wOPe4')).toEqual(['OPe4-e5', 'OPe4-e6']);
  expect(movesFrom('e4', 'wOPe4 bPe5')).toEqual([]);
  expect(movesFrom('c6', 'wOPc6')).toEqual(['OPc6-c7', 'OPc6-c8=B', 'OPc6-c8=Q', 'OPc6-c8=R', 'OPc6-c8=S']);
});

test('the double step of an opting pawn may be taken en passant, unless it promotes', () => {
  expect(movesFrom('d6', 'wOPe4 bPd6', 'OPe4-e6')).toEqual(['d6*e5 ep.', 'd6-d5']);
  expect(movesFrom('d6', 'wOPe4 bOPd6', 'OPe4-e6')).toEqual(['OPd6*e5 ep.', 'OPd6-d4', 'OPd6-d5']);
  expect(movesFrom('d6', 'wOPe5 bPd6', 'OPe5-e6')).toEqual(['d6-d5']);
});

test('a dragon steps from its first rank only where pawns do', () => {
  const count = (conditions) => gameOf('wKa1 bKh8 wDRe1', 0, { conditions }).legalMoves(0).length;
  expect([count([]), count([{ name: 'NormalPawn', parameters: [] }])]).toEqual([7, 8]);
});

test("a reverse pawn's double step before the diagram may be taken en passant", () => {
  const game = gameOf('wKa1 bKh8 wPPe5 bPPd5', 1, { options: { enPassant: [parseSquare('e6')] } });
  expect(game.legalMoves(1).filter(isEnPassant)).toHaveLength(1);
});

test('under Circe a reverse pawn returns to the second rank', () => {
  const game = gameOf('wKa1 bKf4 wPPe5', 1, { conditions: [{ name: 'Circe', parameters: [] }] });
  game.play(game.legalMoves(1).find((move) => toOf(move) === parseSquare('e5')));
  expect(makeLongMove(describeLastMove(game))).toBe('Kf4*e5[+wPPe2]');
});

test('a move that two routes make is listed once', () => {
  expect(movesFrom('a4', 'wROa4').filter((move) => move === 'ROa4-g4')).toHaveLength(1);
});

test('a double grasshopper passes its own departure square, but does not return to it', () => {
  expect(movesFrom('d4', 'wDGd4 wPe4')).toEqual([]);
  expect(movesFrom('d4', 'wDGd4 wPf4')).toEqual(['DGd4-e4']);
});
