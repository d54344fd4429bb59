import { type Condition, isObserved, type ManFilter } from '../../kit/index.js';
import { capturingOnlyIf, movingOnlyIf } from './restraints.js';

const isGuarded: ManFilter = (game, side, square) => isObserved(game, square, side);

export const patrol: Condition = {
  name: 'Patrouille',
  definition: 'Patrol chess: a man captures and checks only while a man of its own side guards it.',
  create: () => capturingOnlyIf(isGuarded),
};

export const lortap: Condition = {
  name: 'Lortap',
  definition: 'A man captures and checks only while no man of its own side guards it.',
  create: () => capturingOnlyIf((game, side, from) => !isGuarded(game, side, from)),
};

export const ultraPatrol: Condition = {
  name: 'UltraPatrol',
  definition: 'A man moves, captures and checks only while a man of its own side guards it.',
  create: () => movingOnlyIf(isGuarded),
};

export const patrolMan: Condition = {
  name: 'Patrol',
  definition: 'A patrol man captures and checks only while a man of its own side guards it.',
  create({ army }) {
    const bit = army.bitOf('Patrol');
    return capturingOnlyIf((game, side, from) => !(game.position.cells[from] & bit) || isGuarded(game, side, from));
  },
};
