import { type Condition, NO_SQUARE, ORTHODOX, opponentOf, type Promises } from '../../kit/index.js';

/** Of a rule under which an attack is neither needed for a check nor enough. */
export const REDEFINES_CHECK: Promises = { ...ORTHODOX, checkNeedsAttack: false, attackGivesCheck: false };

export const antiKings: Condition = {
  name: 'AntiKings',
  definition: 'A king is in check when he is not attacked.',
  sample: { example: 'With white Ka1 Ra8, black Kh8 Rh1: White may play Ka1-b1 but not Ka1-b2, and Ra8-a7 is a check' },
  create: () => ({
    promises: REDEFINES_CHECK,
    inCheck: ({ position }, side, inner) => position.kings[side] !== NO_SQUARE && !inner(side),
  }),
};

export const vogtlaender: Condition = {
  name: 'VogtlaenderChess',
  definition: 'A side is in check when it attacks the other king, and not when its own king is attacked.',
  create: () => ({ promises: REDEFINES_CHECK, inCheck: (_game, side, inner) => inner(opponentOf(side)) }),
};
