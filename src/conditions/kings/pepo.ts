import {
  ANY_PIECE,
  type Condition,
  FORBIDS_MOVES_AND_CHECKS,
  isRoyal,
  type ManFilter,
  NO_SQUARE,
  nextSeer,
  opponentOf,
} from '../../kit/index.js';

const isNoAttackedKing: ManFilter = (game, side, square) => {
  const { cells } = game.position;
  if (!isRoyal(cells[square])) return true;
  const enemy = opponentOf(side);
  let from = nextSeer(game, square, enemy, ANY_PIECE);
  // A paralysed king still paralyses the other.
  while (from !== NO_SQUARE && !isRoyal(cells[from]) && !game.attacks(enemy, from, square))
    from = nextSeer(game, square, enemy, ANY_PIECE, from);
  return from === NO_SQUARE;
};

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
