import {
  bySide,
  fileOf,
  forSides,
  fromOf,
  type Game,
  isCastling,
  isShort,
  type MoveCode,
  ORTHODOX,
  type Rank,
  rankOf,
  toOf,
} from '../../kit/index.js';

/** More than any squared length. */
const BEYOND_ALL = 128;

/** The square of the distance between the centres of two squares. Castling counts the king's way and the rook's. */
function squaredLength(_game: Game, move: MoveCode): number {
  if (isCastling(move)) return isShort(move) ? 4 ** 2 : 5 ** 2;
  const files = fileOf(toOf(move)) - fileOf(fromOf(move));
  const ranks = rankOf(toOf(move)) - rankOf(fromOf(move));
  return files * files + ranks * ranks;
}

const shortness: Rank = (game, move) => BEYOND_ALL - squaredLength(game, move);

export const maximummers = bySide(
  { white: 'WhiteMaximummer', black: 'BlackMaximummer', defender: 'Maximummer' },
  {
    definition: (who) =>
      `${who} must play a longest legal move, measured in a straight line between the centres of the squares. Castling measures 4 or 5. Checks are as usual.`,
    create: (sides) => ({ promises: ORTHODOX, ranks: forSides(sides, squaredLength) }),
  },
);

export const minimummers = bySide(
  { white: 'WhiteMinimummer', black: 'BlackMinimummer' },
  {
    definition: (who) => `${who} must play a shortest legal move, measured as in a maximummer. Checks are as usual.`,
    create: (sides) => ({ promises: ORTHODOX, ranks: forSides(sides, shortness) }),
  },
);
