import {
  type Condition,
  type Ending,
  EVERYWHERE,
  fromOf,
  type Game,
  isCapture,
  NO_SQUARE,
  ORTHODOX,
  type SideCode,
} from '../../kit/index.js';

/** Whether a side has exactly one move or, if `escaping`, one way out of mate, and that with its king. */
function hasOnlyOneFlight(game: Game, side: SideCode, escaping: boolean): boolean {
  const { moves, position } = game;
  const start = game.generateUnranked(side);
  let flights = 0;
  for (let index = start; index < moves.length && flights < 2; index++) {
    const move = moves.codes[index];
    if (escaping ? game.isEscape(move) : game.isLegal(move)) flights += fromOf(move) === position.kings[side] ? 1 : 2;
  }
  moves.length = start;
  return flights === 1;
}

export const maff: Condition = {
  name: 'MAFF',
  definition:
    'Mate with a free field: a side is mated, or stalemated, when its king has exactly one legal move and no other man has any.',
  sample: { example: 'With white Kf7 Qb1, black Kh8: Qb1-b8 mates, as it leaves the flight h7, and Qb1-h1 does not' },
  create: () => ({
    promises: ORTHODOX,
    isMated: (game, side) => hasOnlyOneFlight(game, side, true),
    isStalemated: (game, side) => !game.inCheck(side) && hasOnlyOneFlight(game, side, false),
  }),
};

function attacksOneMan(game: Game, side: SideCode): boolean {
  const { moves, position } = game;
  if (position.kings[side] === NO_SQUARE) return false;
  const start = moves.length;
  game.addMoves(side, position.kings[side], EVERYWHERE);
  moves.keep(start, isCapture, game);
  const captures = moves.length - start;
  moves.length = start;
  return captures === 1;
}

export const owu: Condition = {
  name: 'OWU',
  definition:
    'One white unit: a mate or stalemate counts only if exactly one enemy stands in the field of the king who suffers it.',
  sample: { example: 'With white Kf7 Qb1 Ph6, black Kh8: h6-h7 stalemates, and Qb1-g6 does not' },
  create() {
    const withOneMan: Ending = (game, side, inner) => attacksOneMan(game, side) && inner(side);
    const ending = Object.assign(withOneMan, { narrows: true });
    return { promises: ORTHODOX, isMated: ending, isStalemated: ending };
  },
};
