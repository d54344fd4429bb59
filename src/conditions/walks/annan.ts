import {
  belongsTo,
  type Condition,
  NO_SQUARE,
  pieceOf,
  shifted,
  standingOf,
  userOf,
  WHITE,
  walkingAs,
} from '../../kit/index.js';

export const annan: Condition = {
  name: 'AnnanChess',
  definition: 'A man that stands directly in front of another of its side moves and attacks as that one does.',
  create: () => ({
    stance({ position: { cells } }, stance, inner) {
      const side = userOf(stance);
      const behind = shifted(standingOf(stance), 0, side === WHITE ? -1 : 1);
      const backed = behind !== NO_SQUARE && belongsTo(cells[behind], side);
      return inner(backed ? walkingAs(stance, pieceOf(cells[behind])) : stance);
    },
  }),
};
