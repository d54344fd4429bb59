import {
  BLACK,
  CHANGES_MOVER,
  type Condition,
  type Game,
  type MoveCode,
  ORTHODOX,
  pieceOf,
  type Rule,
  sideOf,
} from '../../kit/index.js';
import { desert, onMover } from './mover.js';

/** The capturer changes colour after the captures that pass a test. */
function deserting(deserts: (game: Game, move: MoveCode) => boolean): Rule {
  return {
    promises: { ...ORTHODOX, plainCaptures: false, tameCaptures: true },
    upheaval: { capturerDeserts: true },
    effects: {
      colourChange: onMover(
        (game, square, _man, move) => game.victim !== 0 && deserts(game, move) && desert(game, square),
      ),
    },
  };
}

const tookAnotherKind = ({ position, moverSquare, victim }: Game): boolean =>
  pieceOf(position.cells[moverSquare]) !== pieceOf(victim);

export const andernach: Condition = {
  name: 'AndernachChess',
  definition: 'A man that captures changes colour. Kings and neutrals do not.',
  create: () => deserting(() => true),
};

export const antiAndernach: Condition = {
  name: 'AntiAndernachChess',
  definition: 'A man that moves without capture changes colour. Kings, neutrals and the rook in castling do not.',
  create: () => ({
    ...CHANGES_MOVER,
    changes: { moverDeserts: true },
    effects: { colourChange: onMover((game, square) => game.victim === 0 && desert(game, square)) },
  }),
};

export const tibet: Condition = {
  name: 'Tibet',
  definition: 'A black man that captures a man of another kind turns white. The king does not.',
  family: 'Tibet',
  create: () => deserting((game, move) => sideOf(move) === BLACK && tookAnotherKind(game)),
};

export const doubleTibet: Condition = {
  name: 'DoubleTibet',
  definition: 'A man that captures a man of another kind changes colour. Kings and neutrals do not.',
  family: 'Tibet',
  create: () => deserting(tookAnotherKind),
};
