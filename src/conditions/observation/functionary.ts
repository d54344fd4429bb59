import { type Condition, isObserved, type ManFilter, opponentOf, type Rule } from '../../kit/index.js';
import { capturingOnlyIf, movingOnlyIf } from './restraints.js';

const isAttacked: ManFilter = (game, side, square) => isObserved(game, square, opponentOf(side));

/** A king in check is attacked, and so may move. */
function whileAttacked(mayMove: ManFilter): Rule {
  const rule = movingOnlyIf(mayMove);
  return { ...rule, promises: { ...rule.promises, freeEscapes: true } };
}

export const functionaryChess: Condition = {
  name: 'FunctionaryChess',
  definition: 'A man moves, captures and checks only while an enemy attacks it, who need not be able to move itself.',
  create: () => whileAttacked(isAttacked),
};

export const functionary: Condition = {
  name: 'Functionary',
  definition: 'A functionary moves, captures and checks only while an enemy attacks it.',
  create({ army }) {
    const bit = army.bitOf('Functionary');
    return whileAttacked((game, side, from) => !(game.position.cells[from] & bit) || isAttacked(game, side, from));
  },
};

export const provocation: Condition = {
  name: 'ProvocationChess',
  definition: 'A man captures and checks only while an enemy attacks it.',
  create: () => capturingOnlyIf(isAttacked),
};
