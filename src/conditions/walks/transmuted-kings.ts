import { bySide } from '../../kit/index.js';
import { KingsInCheck } from './kings-in-check.js';

export const transmutedKings = bySide(
  { both: 'TransmutedKings', white: 'WhiteTransmutedKing', black: 'BlackTransmutedKing' },
  {
    definition: (who) => `${who} has a king that, while in check, moves and attacks only as the checking men do.`,
    create: (sides, context) => new KingsInCheck(sides, context).walkingAs(false),
  },
);

export const reflectiveKings = bySide(
  { both: 'ReflectiveKings', white: 'WhiteReflectiveKing', black: 'BlackReflectiveKing' },
  {
    definition: (who) =>
      `${who} has a king that, while in check, moves and attacks as the checking men do, and as a king too.`,
    create: (sides, context) => new KingsInCheck(sides, context).walkingAs(true),
  },
);
