import type { Rank } from '../rules/rule.js';
import { ORTHODOX } from '../rules/rulebook.js';
import { isCapture } from './shared/moves.js';
import { bySide, forSides } from './shared/sides.js';

const capturesFirst: Rank = (game, move) => (isCapture(game, move) ? 1 : 0);

export const mustCapture = bySide(
  { white: 'WhiteMustCapture', black: 'BlackMustCapture' },
  {
    definition: (who) => `${who} must capture if it legally can.`,
    create: (sides) => ({ promises: ORTHODOX, ranks: forSides(sides, capturesFirst) }),
  },
);
