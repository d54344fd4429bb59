import { builtIn } from '../../src/catalogue.js';
import * as kit from '../../src/plugin/kit.js';
import { withPlugin } from '../../src/plugin/plugin.js';

// Rules with true promises, and pieces, that no built-in one resembles. The search must be right for these too.

const { ORTHODOX, NO_SQUARE, isRoyal, parseSquare, passing, piece, sideOf, toCapture, toMove, towards, victimOf } = kit;

/** A rule under which a victim returns on a square that depends on him alone. */
function returning(rebirthSquare, capturesKings = false) {
  const rebirth = (game, move) => {
    const home = game.victim === 0 ? NO_SQUARE : rebirthSquare(game.victim, victimOf(move), sideOf(move));
    if (home === NO_SQUARE || game.position.cells[home] !== 0) return true;
    game.position.put(home, game.victim);
    game.promoteIfDue(home, sideOf(move) ^ 1);
    return true;
  };
  const checks = (game, side, from, king, inner) => {
    const home = rebirthSquare(game.position.cells[king], king, side);
    return inner(side, from, king) && (home === NO_SQUARE || (home !== from && game.position.cells[home] !== 0));
  };
  return {
    promises: { ...ORTHODOX, attackGivesCheck: !capturesKings },
    rebirthSquare,
    effects: { rebirth },
    offersChoice: ({ army, position }, move) => army.isPawn(position.cells[victimOf(move)]),
    ...(capturesKings && { capturesKings, checks }),
  };
}

const homing = (name, home) => ({
  name,
  definition: 'When captured, such a man returns on a square of its own.',
  create: ({ army }) =>
    returning((man, square) => (man & army.bitOf(name) && !isRoyal(man) ? home(square) : NO_SQUARE)),
});

const ASLANT = [
  [-1, 1],
  [1, 1],
];
const pawn = (symbol, definition, ...gaits) => ({
  ...piece(symbol, `${symbol} pawn`, definition, ...gaits),
  pawn: { idleOnFirstRank: true, enPassant: false, promotionRank: 7 },
});
const step = toMove(towards([[0, 1]], kit.leap));

export const unusualRules = {
  pieces: [
    pawn('XL', 'Captures as a locust, next to it.', step, toCapture(towards(ASLANT, passing('x')))),
    pawn('XH', 'Captures as a grasshopper, and may step as one.', step, towards([[0, 1], ...ASLANT], kit.hop)),
    pawn(
      'XS',
      'Steps and captures sideways too.',
      towards(
        [
          [0, 1],
          [1, 0],
          [-1, 0],
        ],
        kit.leap,
      ),
    ),
  ],
  attributes: [
    homing('Homing', () => parseSquare('b8')),
    homing('Sidling', (square) => square ^ 1),
    { name: 'Marked', definition: 'Such a man is like any other.', create: () => ({ promises: ORTHODOX }) },
    {
      name: 'Guarded',
      definition: 'Such a man is never captured, unless royal.',
      create: ({ army }) => ({
        promises: { ...ORTHODOX, freeCaptures: false },
        allowsMove: ({ position: { cells } }, move) =>
          !(cells[victimOf(move)] & army.bitOf('Guarded')) || isRoyal(cells[victimOf(move)]),
      }),
    },
  ],
  conditions: [
    {
      name: 'NextDoor',
      definition: 'A captured man returns on the next file.',
      create: () => returning((man, square) => (isRoyal(man) ? NO_SQUARE : square ^ 1)),
    },
    {
      name: 'KingsNextDoor',
      definition: 'A captured king returns two files away, and other men on the next file.',
      create({ army, company }) {
        if (army.overleaps || company.some(({ condition }) => !['KingsNextDoor', 'Royal'].includes(condition.name)))
          throw new kit.InputError('it knows only plain captures');
        return returning((man, square) => square ^ (isRoyal(man) ? 2 : 1), true);
      },
    },
  ],
};

export const catalogue = withPlugin(builtIn, unusualRules);
