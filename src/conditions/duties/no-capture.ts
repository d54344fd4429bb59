import { bySide, forSides, isCapture, ORTHODOX, sideOf } from '../../kit/index.js';

export const noCapture = bySide(
  { both: 'NoCapture', white: 'NoWhiteCapture', black: 'NoBlackCapture' },
  {
    definition: (who) => `${who} is forbidden to capture. Checks are as usual.`,
    create(sides) {
      const bound = forSides(sides, true);
      return {
        promises: { ...ORTHODOX, freeCaptures: false },
        allowsMove: (game, move) => !bound[sideOf(move)] || !isCapture(game, move),
      };
    },
  },
);
