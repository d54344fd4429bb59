import { bySide, forSides, isCapture, ORTHODOX, type Rank } from '../../kit/index.js';

const capturesFirst: Rank = (game, move) => (isCapture(game, move) ? 1 : 0);

export const mustCapture = bySide(
  { white: 'WhiteMustCapture', black: 'BlackMustCapture' },
  {
    definition: (who) => `${who} must capture if it legally can.`,
    create: (sides) => ({ promises: ORTHODOX, ranks: forSides(sides, capturesFirst) }),
  },
);
