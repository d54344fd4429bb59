import {
  BLACK,
  belongsTo,
  type Condition,
  changeColour,
  type Game,
  type MoveCode,
  ORTHODOX,
  pieceOf,
  type Rule,
  sideOf,
} from '../../kit/index.js';
import { onMover } from './mover.js';

/** The capturer changes colour after the captures that pass a test. */
function deserting(deserts: (game: Game, move: MoveCode) => boolean): Rule {
  return {
    promises: { ...ORTHODOX, plainCaptures: false, tameCaptures: true },
    upheaval: { capturerDeserts: true },
    effects: {
      colourChange: onMover(
        (game, square, _man, move) => game.victim !== 0 && deserts(game, move) && changeColour(game, square),
      ),
    },
  };
}

/** A capturer that another rule has just given to the other side does not change back. */
function tookAnotherKind({ position, moverSquare, victim }: Game, move: MoveCode): boolean {
  const man = position.cells[moverSquare];
  return pieceOf(man) !== pieceOf(victim) && belongsTo(man, sideOf(move));
}

export const andernach: Condition = {
  name: 'AndernachChess',
  definition: 'A man that captures changes colour. Kings and neutrals do not.',
  create: () => deserting(() => true),
};

export const antiAndernach: Condition = {
  name: 'AntiAndernachChess',
  definition: 'A man that moves without capture changes colour. Kings, neutrals and the rook in castling do not.',
  create: () => ({
    promises: { ...ORTHODOX, plainQuietMoves: false },
    changes: { moverDeserts: true },
    effects: { colourChange: onMover((game, square) => game.victim === 0 && changeColour(game, square)) },
  }),
};

export const tibet: Condition = {
  name: 'Tibet',
  definition: 'A black man that captures a man of another kind turns white. The king does not.',
  family: 'Tibet',
  create: () => deserting((game, move) => sideOf(move) === BLACK && tookAnotherKind(game, move)),
};

export const doubleTibet: Condition = {
  name: 'DoubleTibet',
  definition: 'A man that captures a man of another kind changes colour. Kings and neutrals do not.',
  family: 'Tibet',
  create: () => deserting(tookAnotherKind),
};
