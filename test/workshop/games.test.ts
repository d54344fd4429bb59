import { expect, test } from 'vitest';
import { builtIn as catalogue } from '../../src/catalogue.js';
import { isRefusal } from '../../src/plugin/guard.js';
import { Random } from '../../src/plugin/random.js';
import { randomPosition } from '../../src/plugin/random-position.js';
import { starterOf } from '../../src/problem/turns.js';
import { setUp } from '../../src/rules/set-up.js';
import { Games } from '../../src/workshop/games.js';

/** The position, and the legal moves along a random line. */
function traceOf(game, side: number, seed: number) {
  const random = new Random(seed);
  const trace = [game.position.name()];
  for (let ply = 0; ply < 6; ply++) {
    const moves = game.legalMoves(side ^ (ply & 1));
    if (moves.length === 0) break;
    game.make(random.pick(moves));
    trace.push(moves.join(), game.position.name());
  }
  return trace;
}

test('a game that is used again plays as a new one does, under every condition', () => {
  const random = new Random(3);
  let reused = 0;
  for (const { name, sample } of catalogue.conditions) {
    const conditions = [{ name, parameters: sample?.parameters ?? [] }, ...(sample?.company ?? [])];
    const games = new Games(catalogue);
    try {
      const { setting } = randomPosition(random, { catalogue, conditions, men: [8, 12] });
      const first = games.open(setting);
      traceOf(first, starterOf(setting), 1);
      const turned = { ...setting, men: setting.men.map((man) => ({ ...man, square: man.square ^ 7 })) };
      const second = games.open(turned);
      if (second !== first) continue;
      reused++;
      const fresh = setUp(turned, starterOf(turned), catalogue);
      expect(traceOf(second, starterOf(turned), 2), name).toEqual(traceOf(fresh, starterOf(turned), 2));
    } catch (error) {
      // Some conditions need parameters, or men, that are not guessed here.
      if (!isRefusal(error)) throw error;
    }
  }
  expect(reused).toBeGreaterThan(catalogue.conditions.length / 2);
});
