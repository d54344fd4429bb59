import {
  ANY_PIECE,
  type Condition,
  FORBIDS_MOVES_AND_CHECKS,
  isRoyal,
  isSeen,
  type ManFilter,
  NO_SQUARE,
  nextSeer,
  opponentOf,
} from '../../kit/index.js';

const isNoAttackedKing: ManFilter = (game, side, square) =>
  !isRoyal(game.position.cells[square]) || !isSeen(game, square, opponentOf(side), ANY_PIECE);

export const pepo: Condition = {
  name: 'Pepo',
  definition:
    'A king is in check only when two or more men attack him. A king that is attacked at all is paralysed: he neither moves nor checks.',
  create: () => ({
    promises: FORBIDS_MOVES_AND_CHECKS,
    allowsMan: isNoAttackedKing,
    observes: isNoAttackedKing,
    checks(game, side, from, king, inner) {
      if (!inner(side, from, king)) return false;
      let other = nextSeer(game, king, side, ANY_PIECE);
      while (other !== NO_SQUARE && (other === from || !inner(side, other, king)))
        other = nextSeer(game, king, side, ANY_PIECE, other);
      return other !== NO_SQUARE;
    },
  }),
};
