import { fromOf } from '../board/move.js';
import { fileOf, rankOf } from '../board/square.js';
import type { Rank } from '../rules/rule.js';
import { ORTHODOX } from '../rules/rulebook.js';
import { bySide, forSides } from './shared/sides.js';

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
