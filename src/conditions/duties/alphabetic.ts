import { bySide, fileOf, forSides, fromOf, ORTHODOX, type Rank, rankOf } from '../../kit/index.js';

const earliness: Rank = (_game, move) => 63 - 8 * fileOf(fromOf(move)) - rankOf(fromOf(move));
const alphabetically = Object.assign(earliness, { byMan: true });

export const alphabetic = bySide(
  { both: 'AlphabeticChess', white: 'WhiteAlphabeticChess', black: 'BlackAlphabeticChess' },
  {
    definition: (who) =>
      `${who} must move the first man that has a legal move, in the order a1, a2, ... a8, b1, ... h8.`,
    create: (sides) => ({ promises: ORTHODOX, ranks: forSides(sides, alphabetically) }),
  },
);
