import {
  ANY_PIECE,
  type Asks,
  type Condition,
  FORBIDS_MOVES_AND_CHECKS,
  fromOf,
  type Game,
  isCapture,
  type ManFilter,
  NO_SQUARE,
  nextSeer,
  opponentOf,
  type SideCode,
} from '../../kit/index.js';

/** Whether a side has a move, legal or not. */
function hasMoves(game: Game, side: SideCode): boolean {
  const start = game.generateUnranked(side);
  const found = game.moves.length > start;
  game.moves.length = start;
  return found;
}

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
      isMated: Object.assign((game: Game, side: SideCode, inner: Asks) => inner(side) && hasMoves(game, side), {
        narrows: true,
      }),
      isStalemated: (game, side, inner) => inner(side) || !hasMoves(game, side),
      allowsMan: isFree,
      allowsMove: (game, move) => !(game.position.cells[fromOf(move)] & bit && isCapture(game, move)),
      observes: (game, side, square) => !(game.position.cells[square] & bit) && isFree(game, side, square),
    };
  },
};
