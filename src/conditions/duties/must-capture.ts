import { bySide, isCapture, type Rank } from '../../kit/index.js';
import { priority, STRICTNESS, STRICTNESS_DEFINITION } from './priority.js';

export const capturesFirst: Rank = (game, move) => (isCapture(game, move) ? 1 : 0);

export const mustCapture = bySide(
  { white: 'WhiteMustCapture', black: 'BlackMustCapture' },
  {
    definition: (who) => `${who} must capture if it legally can. ${STRICTNESS_DEFINITION}`,
    parameters: STRICTNESS,
    create: (sides, { parameters }) => priority(sides, capturesFirst, parameters),
  },
);
