import { type Condition, KING, NO_SQUARE, ORTHODOX, opponentOf, pieceOf, sideOf, withPiece } from '../../kit/index.js';

export const kobulKings: Condition = {
  name: 'KobulKings',
  definition:
    'When an officer is captured, its king takes on its walk and stays royal. When a pawn is, he walks as a king again.',
  create: () => ({
    promises: { ...ORTHODOX, plainCaptures: false },
    changes: { others: 1 },
    effects: {
      reprisal({ position, army, victim }, move) {
        const king = position.kings[opponentOf(sideOf(move))];
        if (victim === 0 || king === NO_SQUARE) return true;
        const changed = withPiece(position.cells[king], army.isPawn(victim) ? KING : pieceOf(victim));
        if (changed !== position.cells[king]) position.put(king, changed);
        return true;
      },
    },
  }),
};
