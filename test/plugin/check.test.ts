import { describe, expect, test } from 'vitest';
import { builtIn } from '../../src/catalogue.js';
import { checkPlugin, checkRules } from '../../src/plugin/check.js';
import { along, isRoyal, leap, ORTHODOX, piece, ride, toOf, withColour } from '../../src/plugin/kit.js';

// FAIRYMATE_EFFORT=50 makes this a thorough check.
const effort = Number(process.env.FAIRYMATE_EFFORT ?? 1);
const options = { games: 2 * effort, problems: effort, seed: effort };

describe('every built-in rule keeps its promises', () => {
  test.each(builtIn.conditions)('$name', (condition) => {
    // The Circe family shares its keywords.
    const keywords = effort > 1 || condition.name === 'Circe';
    expect(checkRules({ conditions: [condition] }, builtIn, { ...options, keywords }).games).toBeGreaterThan(0);
  });

  test('kinds of men', () => {
    expect(() => checkRules({ attributes: builtIn.attributes }, builtIn, options)).not.toThrow();
  });

  test('pieces', () => {
    const { games } = checkRules({ pieces: builtIn.pieces }, builtIn, { ...options, games: effort });
    expect(games).toBe(effort * builtIn.pieces.length);
  });
});

const boasting = (rule) => ({
  conditions: [{ name: 'Boast', definition: 'A test.', create: () => ({ promises: ORTHODOX, ...rule }) }],
});
const isCapture = (game, move) => game.position.cells[toOf(move)] !== 0;
const changeColour = (capturing: boolean) => ({
  effects: {
    colourChange({ position, victim }, move) {
      const man = position.cells[toOf(move)];
      if (Boolean(victim) === capturing && !isRoyal(man)) position.put(toOf(move), withColour(man, 3));
      return true;
    },
  },
});

test.each([
  ['checkNeedsAttack', { checks: (_game, side, from, king, inner) => from === king + 17 || inner(side, from, king) }],
  ['attackGivesCheck', { checks: (_game, side, from, king, inner) => king > 7 && inner(side, from, king) }],
  ['plainQuietMoves', changeColour(false)],
  ['plainCaptures', changeColour(true)],
  ['freeQuietMoves', { allowsMove: (game, move) => isCapture(game, move) || toOf(move) !== 27 }],
  ['freeCaptures', { allowsPosition: (game) => game.victim === 0 }],
])('a false %s is found, and passes once it is withdrawn', (promise, rule) => {
  expect(() => checkPlugin(boasting(rule))).toThrow(`Boast: the promise ${promise} is false`);
  const modest = boasting({ ...rule, promises: { ...ORTHODOX, [promise]: false } });
  expect(checkPlugin(modest, { games: 10, problems: 5 })).toMatchObject({ games: 10, problems: 5 });
});

test('an upheaval that leaves something out is found', () => {
  const { create } = builtIn.conditions.find(({ name }) => name === 'AndernachChess');
  expect(() => checkPlugin(boasting({ ...create(), upheaval: {} }))).toThrow('the upheaval leaves out');
});

test('a rule that writes to the board past the journal is found', () => {
  const aftermath = ({ position }) => {
    position.cells[70]++;
    return true;
  };
  expect(() => checkPlugin(boasting({ effects: { aftermath } }))).toThrow('trying the moves changed the position');
});

test('a rule that remembers outside the position is found', () => {
  const allowsMove = (game, move) => game.ply === 0 || toOf(game.line[0]) !== toOf(move);
  expect(() => checkPlugin(boasting({ promises: {}, allowsMove }))).toThrow('depend on more than the position');
});

test('a false promise is found by the search alone', () => {
  const check = () => checkPlugin(boasting({ checks: (game, side) => game.ply > 0 && side === 0 }), { games: 0 });
  expect(check).toThrow('pruning changes the solutions');
});

test('a route that the tables cannot hold is found', () => {
  const stray = { routes: (from) => [{ to: from + 8 }] };
  expect(() => checkPlugin({ pieces: [piece('X', 'stray', 'A test.', stray)] })).toThrow(
    'a route from a8 leaves the board',
  );
  const sound = piece('X', 'sound', 'A test.', along(0, 2, ride), along(1, 1, leap));
  expect(checkPlugin({ pieces: [sound] }, { games: 5, problems: 5 }).games).toBe(5);
});
