import { BLACK, CHANGES_MOVER, type Condition, NO_SQUARE, rankOf, sideOf, toOf } from '../../kit/index.js';
import { desert, onMover } from './mover.js';

export const traitor: Condition = {
  name: 'TraitorChess',
  definition: 'A black man that moves to one of the ranks 1 to 4 turns white. The king does not.',
  create: () => ({
    ...CHANGES_MOVER,
    changes: { moverDeserts: true },
    effects: {
      treason: onMover(
        (game, square, _man, move) => sideOf(move) === BLACK && rankOf(square) < 4 && desert(game, square),
      ),
    },
  }),
};

export const chameleonPursuit: Condition = {
  name: 'ChameleonPursuit',
  definition: 'A man that moves to the square that the move before has left changes colour. Kings and neutrals do not.',
  create({ reserveCells }) {
    // A cell starts at 0, so it holds the square plus 1.
    const left = reserveCells(1);
    return {
      ...CHANGES_MOVER,
      exceptions: { movers: true, memory: true },
      changes: { moverDeserts: true },
      pass: ({ position }) => position.remember(left, 0),
      effects: {
        desertion(game, move) {
          const { position, moverSquare } = game;
          if (moverSquare !== NO_SQUARE && position.cells[left] === toOf(move) + 1) desert(game, moverSquare);
          position.remember(left, game.walker.originOfLastMove() + 1);
          return true;
        },
      },
    };
  },
};
