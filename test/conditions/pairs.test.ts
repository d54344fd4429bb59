// Pairs of rules under which Popeye contradicts itself, so that only the definitions can judge.
import { expect, test } from 'vitest';
import { randomCase, randomFor, textOf } from '../../bench/differential/cases.js';
import { setNamed } from '../../bench/differential/runs.js';
import { opponentOf, type SideCode, WHITE } from '../../src/board/man.js';
import { capturesOn } from '../../src/board/move.js';
import { builtIn } from '../../src/catalogue.js';
import { readProblems } from '../../src/formats/read.js';
import { InputError } from '../../src/problem/error.js';
import { settingsOf } from '../../src/problem/twins.js';
import type { Game } from '../../src/rules/game.js';
import { setUp } from '../../src/rules/set-up.js';
import { captures, play } from './support.js';

function gameOf(text: string): Game | undefined {
  const [{ problem }] = readProblems(`BeginProblem\n${text}\nEndProblem`, { catalogue: builtIn });
  try {
    return setUp(settingsOf(problem)[0], WHITE, builtIn);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function couldTakeKing(game: Game, side: SideCode): boolean {
  game.generator.capturesKings = true;
  const moves = game.moves.take(game.generate(side));
  game.generator.capturesKings = false;
  const king = game.position.kings[opponentOf(side)];
  return moves.some((move) => {
    if (!capturesOn(king, move) || !game.play(move, true)) return false;
    game.undo();
    return true;
  });
}

const OBSERVING = 'UltraPatrol, ProvocationChess, FunctionaryChess, CentralChess, men Patrol, men Functionary';
const OTHERS = `Patrouille, Lortap, EiffelChess, Madrasi, MonochromChess, BichromChess, GridChess, BlackEdgeMover, KoeKo,
  AntiKoeko, NewKoeko, men Jigger, ContactGridChess`;
const pairsOf = (rule: string, others: string) => others.split(/,\s+/).map((other) => `${rule} + ${other}`);

test.each([
  ...['PlusChess', 'PhantomChess'].flatMap((rule) => pairsOf(rule, `${OBSERVING}, ${OTHERS}`)),
  ...pairsOf('piece O', OBSERVING),
])('under %s a king is in check exactly if he could be captured', (name) => {
  const set = setNamed(name).map((trial) => ({ ...trial, faultsWithKings: undefined, neutrals: false as const }));
  const random = randomFor(set, 1);
  let checks = 0;
  for (let count = 0; count < 40; count++) {
    const text = textOf(randomCase(random, set, '~1'));
    const game = gameOf(text);
    for (const move of game?.legalMoves(WHITE) ?? []) {
      game.make(move);
      const isCheck = game.inCheck(opponentOf(WHITE));
      expect(isCheck, text).toBe(couldTakeKing(game, WHITE));
      checks += Number(isCheck);
      game.undo();
    }
  }
  expect(checks).toBeGreaterThan(0);
});

test('in Norwegian chess a man checks as usual, as far as the other rule lets it', () => {
  expect(play('NorskSjakk AntiCirce', 'white Bc1 black Kh6 Pd2')).toContain('Bc1-a3=R');
  expect(play('NorskSjakk KoeKo', 'white Bc1 Pa4 black Kh3 Ph2')).toContain('Bc1-a3=R +');
  expect(play('NorskSjakk KoeKo', 'white Bc1 Pa4 black Kh3')).toContain('Bc1-a3=R');
});

test('duties bind in Alice chess', () => {
  expect(play('AliceChess WhiteMaximummer', 'white Pa2')).toEqual(['a2-a4B']);
  expect(play('AliceChess WhiteMinimummer', 'white Pa2')).toEqual(['a2-a3B']);
  expect(play('AliceChess WhiteAlphabeticChess', 'white Pa3 Pb3')).toEqual(['a3-a4B']);
  expect(play('AliceChess WhiteMustCapture', 'white Pa3 black Pb4')).toEqual(['a3*b4B']);
  expect(play('AliceChess WhiteMustCapture', 'white Pa3 black AliceB Pb4')).toEqual(['a3-a4B']);
});

test('under Snek a fairy piece has no heir', () => {
  expect(captures('SnekChess', 'white Pa2 black Kf8 Gb3 Rh5')).toEqual(['a2*b3']);
});
