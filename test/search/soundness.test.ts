import { expect, test } from 'vitest';
import { Random } from '../../src/plugin/random.js';
import { comparePositions } from './positions.js';
import { comparePrunings } from './soundness.js';

test('random problems have the same play with and without pruning, and with a tiny table', () => {
  const { differences, problems, solvable, prunings } = comparePrunings(new Random(1), 400);
  expect(differences).toEqual([]);
  expect(3 * solvable).toBeGreaterThanOrEqual(problems);
  for (const name of ['netBound', 'lastDefences', 'knownSteps', 'targets', 'checkingMoves', 'stalematingMoves']) {
    expect(prunings[name].fired, name).toBeGreaterThan(0);
  }
});

test('no filter or bound loses a move in single positions', () => {
  const { faults, finishes, prunings } = comparePositions(new Random(1), 10_000);
  expect(faults).toEqual([]);
  expect(finishes).toBeGreaterThan(1000);
  for (const name of ['evasions', 'sharedRefutation', 'emptyHomes', 'forcingMoves']) {
    expect(prunings[name].fired, name).toBeGreaterThan(0);
  }
});
