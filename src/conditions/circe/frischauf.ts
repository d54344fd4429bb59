import { type Condition, ORTHODOX, type Rule } from '../../kit/index.js';

export const frischauf: Condition = {
  name: 'Frischauf',
  definition: 'A Frischauf man is a promoted pawn. Under the option Frischauf it returns on its promotion rank.',
  sample: { example: 'Under FrischaufCirce a white Frischauf queen that is captured on d4 returns on d8.' },
  create: () => ({ promises: ORTHODOX }),
};

/** Gives each promoted man the attribute, which goes without saying in that move. */
export function markPromotions(bit: number): Rule {
  return {
    promises: { plainQuietMoves: false, plainCaptures: false, tameCaptures: false },
    afterPromotion({ position }, square) {
      if (!(position.cells[square] & bit)) position.put(square, position.cells[square] | bit);
    },
    describe: (_, move) => ({
      ...move,
      effects: move.effects.filter(
        (effect) =>
          effect.type !== 'change' ||
          effect.man.attributes?.includes('Frischauf') ||
          !effect.becomes.attributes?.includes('Frischauf'),
      ),
    }),
  };
}
