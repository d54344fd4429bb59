import { type Condition, NO_SQUARE, ORTHODOX } from '../../kit/index.js';

export const bicolores: Condition = {
  name: 'Bicolores',
  definition: 'A king is in check when a man of either colour attacks him.',
  create: () => ({
    promises: { ...ORTHODOX, checkNeedsAttack: false },
    inCheck(game, side, inner) {
      const king = game.position.kings[side];
      return inner(side) || (king !== NO_SQUARE && game.attackerOf(king, side) !== NO_SQUARE);
    },
  }),
};
