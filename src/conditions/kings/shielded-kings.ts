import { type Condition, isObserved, ORTHODOX, opponentOf } from '../../kit/index.js';

export const shieldedKings: Condition = {
  name: 'ShieldedKings',
  definition: 'A king that is guarded by a man of his own side is safe from the other king, whom he may thus check.',
  create: () => ({
    promises: { ...ORTHODOX, attackGivesCheck: false },
    attacks(game, side, from, target, inner) {
      const { kings } = game.position;
      const other = opponentOf(side);
      return (
        inner(side, from, target) &&
        !(from === kings[side] && target === kings[other] && isObserved(game, target, other))
      );
    },
  }),
};
