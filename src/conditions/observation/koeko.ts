import {
  BLACK,
  type Condition,
  checksByTrial,
  FORBIDS_MOVES_AND_CHECKS,
  type Game,
  InputError,
  isCastling,
  rookTo,
  type Square,
  toOf,
  WHITE,
} from '../../kit/index.js';

export const koeko: Condition = {
  name: 'KoeKo',
  definition:
    "A man must end its move next to another, and checks only if it would do so on taking the king. With Neighbour S, next to means a knight's move away.",
  parameters: { keywords: ['Neighbour'], pieces: true },
  create({ parameters, army }) {
    const [keyword = 'Neighbour', symbol = keyword === parameters[0] ? '' : 'K', ...rest] = parameters;
    if (keyword !== 'Neighbour' || !['K', 'S'].includes(symbol) || rest.length > 0) {
      throw new InputError('KoeKo takes no option but Neighbour S');
    }
    const { aims } = army.walkAs(army.indexOf(symbol), WHITE).moves;
    const hasNeighbour = ({ position: { men } }: Game, square: Square) =>
      aims[square].meets(men[WHITE]) || aims[square].meets(men[BLACK]);
    return {
      promises: FORBIDS_MOVES_AND_CHECKS,
      checks: checksByTrial,
      allowsPosition: (game, move) =>
        hasNeighbour(game, toOf(move)) && (!isCastling(move) || hasNeighbour(game, rookTo(move))),
    };
  },
};
