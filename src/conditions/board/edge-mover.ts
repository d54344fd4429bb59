import { bySide, FORBIDS_MOVES_AND_CHECKS, forSides, isOnEdge, sideOf, toOf } from '../../kit/index.js';

export const edgeMovers = bySide(
  { white: 'WhiteEdgeMover', black: 'BlackEdgeMover' },
  {
    definition: (who) => `${who} moves only to the edge of the board, and checks only a king that stands there.`,
    create(sides) {
      const bound = forSides(sides, true);
      return {
        promises: FORBIDS_MOVES_AND_CHECKS,
        allowsPath: (_game, path) => !bound[sideOf(path)] || isOnEdge(toOf(path)),
      };
    },
  },
);
