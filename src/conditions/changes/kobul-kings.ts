import { type Condition, KING, NEUTRAL, NO_SQUARE, ORTHODOX, opponentOf, sideOf, withPiece } from '../../kit/index.js';

export const kobulKings: Condition = {
  name: 'KobulKings',
  definition:
    'When an officer is captured, its king takes on its walk and stays royal. When a pawn is, he walks as a king again. He takes on the attributes of either.',
  create: () => ({
    promises: { ...ORTHODOX, plainCaptures: false },
    changes: { others: 1 },
    effects: {
      reprisal({ position, army, victim }, move) {
        const king = position.kings[opponentOf(sideOf(move))];
        if (victim === 0 || king === NO_SQUARE) return true;
        // His colour, his crown, his board in Alice chess and the marks of rules stay his own.
        const own = NEUTRAL | army.bitOf('Royal') | army.bitOf('AliceB') | ~army.unmarked(-1);
        const model = army.isPawn(victim) ? withPiece(victim, KING) : victim;
        const changed = (position.cells[king] & own) | (model & ~own);
        if (changed !== position.cells[king]) position.put(king, changed);
        return true;
      },
    },
  }),
};
