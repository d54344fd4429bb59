import { bySide, forSides, isCapture, ORTHODOX, type Rank, sideOf } from '../../kit/index.js';
import { priority, STRICTNESS } from './priority.js';

export const capturesFirst: Rank = (game, move) => (isCapture(game, move) ? 1 : 0);

export const mustCapture = bySide(
  { white: 'WhiteMustCapture', black: 'BlackMustCapture' },
  {
    definition: (who) =>
      `${who} must capture if it legally can. With Exact it may make no other move even if all its captures are illegal, and with Ultra even if it has none.`,
    parameters: STRICTNESS,
    create(sides, { parameters }) {
      if (parameters.join() !== 'Ultra') return priority(sides, capturesFirst, parameters);
      const bound = forSides(sides, true);
      return {
        promises: { ...ORTHODOX, freeQuietMoves: false },
        allowsMove: (game, move) => !bound[sideOf(move)] || isCapture(game, move),
      };
    },
  },
);
