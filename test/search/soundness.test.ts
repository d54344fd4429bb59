import { expect, test } from 'vitest';
import { Random } from '../../src/plugin/random.js';
import { comparePrunings } from './soundness.js';

test('random problems have the same play with and without pruning, and with a tiny table', () => {
  const { differences, problems, solvable, prunings } = comparePrunings(new Random(1), 400);
  expect(differences).toEqual([]);
  expect(3 * solvable).toBeGreaterThanOrEqual(problems);
  for (const name of [
    'field cover',
    'last defence',
    'known step',
    'final pictures',
    'last move to mate',
    'last move to stalemate',
  ]) {
    expect(prunings[name].fired, name).toBeGreaterThan(0);
  }
});
