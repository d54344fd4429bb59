import { CAPTURING, type Condition, ORTHODOX, QUIETLY, standingOf, startingFrom } from '../../kit/index.js';

/** d4, e4, d5 and e5. */
const CENTRE = [27, 28, 35, 36];

export const plusChess: Condition = {
  name: 'PlusChess',
  definition:
    'A man on one of the four central squares may also capture and check from any other of them that is empty.',
  create: () => ({
    promises: { ...ORTHODOX, checkNeedsAttack: false, plainCaptures: false },
    stance({ position }, stance, inner) {
      let answers = inner(stance);
      if (!(stance & CAPTURING) || !CENTRE.includes(standingOf(stance))) return answers;
      for (const square of CENTRE)
        if (position.cells[square] === 0) answers |= inner(startingFrom(stance & ~QUIETLY, square));
      return answers;
    },
  }),
};
