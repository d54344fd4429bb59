import {
  borrowingFrom,
  type Condition,
  isCastling,
  type Lender,
  lendsAs,
  ROOK,
  rookFrom,
  sideOf,
} from '../../kit/index.js';

const opposite: Lender = ({ position }, _side, square) => position.cells[63 - square];

export const pointReflection: Condition = {
  name: 'PointReflection',
  definition:
    'Two men of any colours that stand opposite each other through the centre of the board, as on b3 and g6, move and attack as each other.',
  create() {
    const { allowsMove, ...borrowing } = borrowingFrom(opposite);
    return {
      ...borrowing,
      allowsMove: (game, move) =>
        !isCastling(move) || (allowsMove(game, move) && lendsAs(opposite(game, sideOf(move), rookFrom(move)), ROOK)),
    };
  },
};
