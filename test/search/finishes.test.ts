import { expect, test } from 'vitest';
import { builtIn as catalogue } from '../../src/catalogue.js';
import { Random } from '../../src/plugin/random.js';
import { randomPosition } from '../../src/plugin/random-position.js';
import { ForcedFinish } from '../../src/search/battle/forced-finish.js';
import { Context } from '../../src/search/context.js';
import { Finisher } from '../../src/search/finisher.js';
import { PositionTable } from '../../src/search/table.js';
import { accepted, describe, ORTHODOX, randomConditions } from './soundness.js';

// FAIRYMATE_EFFORT=50 makes this a thorough check.
const effort = Number(process.env.FAIRYMATE_EFFORT ?? 1);
const table = new PositionTable(256);

/** By ply of a random game: the moves of each kind of finish, with and without pruning. */
function finishesOfGame(random: Random) {
  const { setting } = randomPosition(random, {
    catalogue,
    conditions: randomConditions(random),
    pieces: [...ORTHODOX, ...random.pick([[], [], ['G', 'N']])],
    men: [3, random.pick([6, 10, 16])],
    neutrals: random.pick([0, 0.2, 0.4]),
    huddle: random.pick([2, 3, 4]),
    stipulation: 's#1',
  });
  const contexts = [false, true].map((plain) => new Context(setting, { catalogue, table, plain }));
  const finishesOf = (context, side) => [
    ...['check', 'mate'].map((name) => new ForcedFinish(context, { name }, side)),
    ...['mate', 'stalemate'].map((name) => new Finisher(context, { name }, side)),
  ];
  const finishes = [0, 1].map((side) => contexts.map((context) => finishesOf(context, side)));
  const plies = [];
  for (let ply = 0, moves = [0]; ply < 30 && moves.length > 0; ply++) {
    const codesOf = (finish) =>
      finish
        .branches()
        .map(({ move }) => move.code)
        .sort();
    plies.push(finishes[ply & 1].map((kinds) => kinds.map(codesOf)));
    moves = contexts[0].game.legalMoves(ply & 1);
    const move = random.pick(moves);
    for (const { game } of moves.length > 0 ? contexts : []) game.make(move);
  }
  return { setting, plies };
}

test('the filters of last moves lose none in random games on a full board', { timeout: 60_000 * effort }, () => {
  const random = new Random(effort);
  let found = 0;
  for (let games = 0; games < 150 * effort; games++) {
    const { setting, plies } = accepted(() => finishesOfGame(random));
    for (const [pruned, plain] of plies) expect(pruned, describe(setting)).toEqual(plain);
    found += plies.flat(3).length;
  }
  expect(found).toBeGreaterThan(100);
});
