import {
  ANY_PIECE,
  type Condition,
  FORBIDS_MOVES_AND_CHECKS,
  fromOf,
  isCapture,
  type ManFilter,
  NO_SQUARE,
  nextSeer,
  opponentOf,
} from '../../kit/index.js';

export const paralysing: Condition = {
  name: 'Paralysing',
  definition:
    'A paralysing man neither captures nor checks, but paralyses every enemy that it attacks, even while it is paralysed itself. A paralysed man neither moves nor checks. A side that could not move even into check is stalemated, and never mated.',
  create({ army }) {
    const bit = army.bitOf('Paralysing');
    const isFree: ManFilter = (game, side, square) => {
      const enemy = opponentOf(side);
      let from = nextSeer(game, square, enemy, ANY_PIECE);
      while (from !== NO_SQUARE && !(game.position.cells[from] & bit))
        from = nextSeer(game, square, enemy, ANY_PIECE, from);
      return from === NO_SQUARE;
    };
    return {
      promises: FORBIDS_MOVES_AND_CHECKS,
      allowsMan: isFree,
      allowsMove: (game, move) => !(game.position.cells[fromOf(move)] & bit && isCapture(game, move)),
      observes: (game, side, square) => !(game.position.cells[square] & bit) && isFree(game, side, square),
    };
  },
};
