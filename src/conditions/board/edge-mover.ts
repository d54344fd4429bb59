import { bySide, forSides, isOnEdge } from '../../kit/index.js';
import { bounded } from './bounds.js';

export const edgeMovers = bySide(
  { white: 'WhiteEdgeMover', black: 'BlackEdgeMover' },
  {
    definition: (who) => `${who} moves only to the edge of the board, and checks only a king that stands there.`,
    create(sides) {
      const bound = forSides(sides, true);
      return bounded((_from, to, side) => !bound[side] || isOnEdge(to));
    },
  },
);
