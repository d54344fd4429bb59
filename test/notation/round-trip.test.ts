import { describe, expect, test } from 'vitest';
import { builtIn as catalogue } from '../../src/catalogue.js';
import { parse } from '../../src/library.js';
import { readSolution } from '../../src/notation/read-solution.js';
import { rivalsOf } from '../../src/notation/rivals.js';
import { makeLongMove, makeShortMove } from '../../src/notation/write-move.js';
import { Random } from '../../src/plugin/random.js';
import { randomPosition } from '../../src/plugin/random-position.js';
import { sampleOfAttribute, sampleOfPiece, samplesOfCondition } from '../../src/plugin/samples.js';
import { InputError } from '../../src/problem/error.js';
import { settingsOf } from '../../src/problem/twins.js';
import { findPiece } from '../../src/rules/army-of.js';
import { describeMove } from '../../src/rules/describe.js';

// FAIRYMATE_EFFORT=10 tries more positions, and every keyword.
const effort = Number(process.env.FAIRYMATE_EFFORT ?? 1);
const WHITE = 0;

/** Moves of one shape differ only in their squares and pieces. */
const shapeOf = (text) => text.replace(/[a-h][1-8]/g, '').replace(/[QRBS]/g, 'X');

/** The texts of White's moves that are not read as those moves. Each shape is tried once. */
function misread({ setting, game }, tried: Set<string>): string[] {
  return game.legalMoves(WHITE).flatMap((code) => {
    const move = describeMove(game, code);
    const long = makeLongMove(move);
    if (tried.has(shapeOf(long))) return [];
    tried.add(shapeOf(long));
    const writers = [(one) => makeLongMove(one), (one) => makeShortMove(one, rivalsOf(game, one.code))];
    return writers.flatMap((write) => {
      const text = `1.${write(move)}${move.check ? '+' : ''}`;
      const { outcomes, prose, unread } = readSolution(text, [setting], catalogue, [game]);
      const [{ steps, slips }] = outcomes;
      const read = [...new Set(steps.map((step) => makeLongMove(step.move)))];
      const faults = [...slips, ...unread].map(({ reason }) => reason).concat(prose.map((words) => words.text));
      return faults.length === 0 && `${read}` === long ? [] : `${text} is read as ${read} (${faults})`;
    });
  });
}

function faultsOf({ title, recipe }): string[] {
  const random = new Random(effort);
  const tried = new Set<string>();
  const faults = [];
  for (let count = 0; count < 2 * effort; count++) {
    try {
      const position = randomPosition(random, {
        men: [7, 10],
        huddle: 4,
        neutrals: count % 2 ? 0.2 : 0,
        ...recipe,
        stipulation: '~1',
      });
      // Two moves first, for the rules that remember.
      for (const side of count % 3 === 1 ? [0, 1] : []) {
        const moves = position.game.legalMoves(side);
        if (moves.length > 0) position.game.play(random.pick(moves));
        else position.game.pass();
      }
      faults.push(...misread(position, tried));
    } catch (error) {
      // A rule may refuse neutral men, or the parameters that were guessed for it.
      if (!(error instanceof InputError)) throw error;
    }
  }
  return faults.map((fault) => `${title}: ${fault}`);
}

describe('the long and the short notation are read back', () => {
  test('under every condition', () => {
    const samples = catalogue.conditions.flatMap((condition) =>
      samplesOfCondition(condition, catalogue, effort > 1 && !/Circe.|.Circe|Immun/.test(condition.name)),
    );
    expect(samples.flatMap(faultsOf)).toEqual([]);
  }, 120_000);

  test('for every attribute', () => {
    expect(catalogue.attributes.map((attribute) => sampleOfAttribute(attribute, catalogue)).flatMap(faultsOf)).toEqual(
      [],
    );
  });

  test('for pieces with odd letters or odd moves', () => {
    const pieces = 'B1 B2 G2 S1 15 C F O MP MH L SK BP R/B RO/S P/B'
      .split(' ')
      .map((symbol) => findPiece(symbol, catalogue));
    expect(pieces.map((piece) => sampleOfPiece(piece, catalogue)).flatMap(faultsOf)).toEqual([]);
  });
});

test.each([
  ['MessignyChess', 'white Ka1 Pc3 black Kh8 Pd5', 'Pc3<->Pd5', /^P(c3<->Pd5|d5<->Pc3)$/],
  ['CastlingChess', 'white Kh3 Se6 black Ka8', 'Kf5(Sg4)', /^Kh3-f5\/wSe6-g4$/],
  ['Make&TakeChess', 'white Kh1 Ra1 black Kh6 Qf8', 'R-a8xf8', /^Ra1\*f8$/],
  ['Make&TakeChess', 'white Kh1 Pg4 black Ka1 Rf8', 'g4-g7xf8=S', /^g4\*f8=S$/],
  ['Volage', 'white Kb1 Ph7 black Kc6', 'h8=B(bB)', /^h7-h8=B=b$/],
  ['Circe', 'white Ka1 Ph7 black Kc6 B/Ra3', 'h8=BR', /^h7-h8=B\/R$/],
])('under %s, with %s, a magazine prints %s', (condition, men, printed, long) => {
  const [problem] = parse(`BeginProblem stipulation ~1 condition ${condition} pieces ${men} EndProblem`);
  const [{ steps, slips }] = readSolution(`1.${printed}`, settingsOf(problem), catalogue).outcomes;
  expect([slips, steps.map(({ move }) => makeLongMove(move))]).toEqual([[], [expect.stringMatching(long)]]);
});
