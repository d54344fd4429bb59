import {
  CHANGES_MOVER,
  type Condition,
  changeColour,
  fromOf,
  type Game,
  isLight,
  type ManCode,
  type Rule,
  type Square,
  toOf,
} from '../../kit/index.js';
import { desert, onMover } from './mover.js';

/** A man that `isVolage` changes side with the colour of its square, and the bit `spent` then flips on it. */
function changingSides(isVolage: (man: ManCode) => boolean, spent: number): Rule {
  const changes = ({ position }: Game, square: Square, from: Square, to: Square) =>
    isLight(to) !== isLight(from) && isVolage(position.cells[square]);
  return {
    ...CHANGES_MOVER,
    changes: { moverDeserts: true },
    afterRebirth: (game, square, taken) => changes(game, square, taken, square) && changeColour(game, square, spent),
    effects: {
      desertion: onMover((game, square, _man, move) => {
        // A capturer that is reborn goes a second way.
        if (changes(game, square, fromOf(move), toOf(move)) || changes(game, square, toOf(move), square))
          desert(game, square, spent);
      }),
    },
  };
}

export const volageChess: Condition = {
  name: 'Volage',
  definition:
    'A man changes side the first time that it goes to a square of the other colour, by a move or by rebirth. Kings do not.',
  family: 'VolageChess',
  marks: ['HasChangedSide'],
  create({ army }) {
    const bit = army.bitOf('HasChangedSide');
    return changingSides((man) => !(man & bit), bit);
  },
};

export const hypervolage: Condition = {
  name: 'Hypervolage',
  definition:
    'A man changes side whenever it goes to a square of the other colour, by a move or by rebirth. Kings do not.',
  family: 'VolageChess',
  create: () => changingSides(() => true, 0),
};

export const volage: Condition = {
  name: 'Volage',
  definition: 'A volage man changes side when it goes to a square of the other colour, and is then an ordinary man.',
  family: 'VolageChess',
  create({ army }) {
    const bit = army.bitOf('Volage');
    return changingSides((man) => (man & bit) !== 0, bit);
  },
};
