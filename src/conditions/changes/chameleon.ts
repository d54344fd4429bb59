import {
  ADDS_EFFECTS,
  type Condition,
  chameleonCycle,
  type EffectHook,
  NO_SQUARE,
  pieceOf,
  type Succession,
  transform,
} from '../../kit/index.js';

/** The man that moved takes the next walk of the cycle, if it has all these bits and has not just promoted. */
function changing(cycle: Succession, bits: number): EffectHook {
  return (game) => {
    const { mover, moverSquare } = game;
    const changes = (mover & bits) === bits && cycle[pieceOf(mover)] !== undefined;
    if (changes && moverSquare !== NO_SQUARE) transform(game, cycle, moverSquare);
    return true;
  };
}

export const chameleonChess: Condition = {
  name: 'ChameleonChess',
  definition:
    'After each of its moves an officer becomes the next of knight, bishop, rook, queen, knight, or of the pieces named.',
  parameters: { pieces: true },
  create: ({ army, parameters }) => ({
    promises: ADDS_EFFECTS,
    effects: { metamorphosis: changing(chameleonCycle(army, parameters), 0) },
  }),
};

export const chameleon: Condition = {
  name: 'Chameleon',
  definition:
    'After each of its moves a chameleon becomes the next of knight, bishop, rook, queen, knight. While the diagram has one, any pawn may promote to a chameleon.',
  create({ army }) {
    const cycle = chameleonCycle(army, []);
    const bit = army.bitOf('Chameleon');
    return {
      promises: ADDS_EFFECTS,
      effects: { metamorphosis: changing(cycle, bit) },
      afterPromotion(game, square) {
        const man = game.position.cells[square];
        if (!(man & bit) && cycle[pieceOf(man)] !== undefined && game.choose(2) === 1)
          game.position.put(square, man | bit);
      },
    };
  },
};
