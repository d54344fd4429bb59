import {
  BISHOP,
  CHANGES_MOVER,
  type Condition,
  changingSquare,
  fromOf,
  isCapture,
  isEnPassant,
  isRoyal,
  KNIGHT,
  pieceOf,
  QUEEN,
  ROOK,
  victimOf,
} from '../../kit/index.js';
import { become, onMover } from './mover.js';

export const norsk: Condition = {
  name: 'NorskSjakk',
  definition:
    'Norwegian chess: a man captures only men of its own kind, but checks as usual. After each of its moves a queen becomes a knight, a knight a queen, a rook a bishop and a bishop a rook.',
  create() {
    const counterparts = new Map([
      [QUEEN, KNIGHT],
      [KNIGHT, QUEEN],
      [ROOK, BISHOP],
      [BISHOP, ROOK],
    ]);
    return {
      ...CHANGES_MOVER,
      promises: { ...CHANGES_MOVER.promises, freeCaptures: false },
      changes: { moverChanges: true },
      allowsMove(game, move) {
        const { cells } = game.position;
        if (isEnPassant(move)) return false;
        const man = cells[fromOf(move)];
        return !isCapture(game, move) || (!isRoyal(man) && pieceOf(man) === pieceOf(cells[victimOf(move)]));
      },
      effects: {
        metamorphosis: onMover((game, square, man, move) => {
          const changing = changingSquare(game, move);
          if (changing !== square || pieceOf(man) === pieceOf(game.mover))
            become(game, changing, counterparts.get(pieceOf(game.position.cells[changing])));
        }),
      },
    };
  },
};
