import {
  bySide,
  fileOf,
  fromOf,
  type Game,
  isCastling,
  isShort,
  type MoveCode,
  type Rank,
  rankOf,
  type Square,
  toOf,
} from '../../kit/index.js';
import { priority, STRICTNESS } from './priority.js';

/** More than any squared length. */
export const BEYOND_ALL = 128;

/** The square of the distance between the centres of two squares. */
export function squaredDistance(from: Square, to: Square): number {
  const files = fileOf(to) - fileOf(from);
  const ranks = rankOf(to) - rankOf(from);
  return files * files + ranks * ranks;
}

/** Castling counts the king's way and the rook's. */
function squaredLength(_game: Game, move: MoveCode): number {
  if (isCastling(move)) return isShort(move) ? 4 ** 2 : 5 ** 2;
  return squaredDistance(fromOf(move), toOf(move));
}

const STRICTNESS_DEFINITION =
  'With Exact, illegal moves are compared too. With Ultra they are, and a man checks only if taking the king would be such a move.';

const shortness: Rank = (game, move) => BEYOND_ALL - squaredLength(game, move);

export const maximummers = bySide(
  { white: 'WhiteMaximummer', black: 'BlackMaximummer', defender: 'Maximummer' },
  {
    definition: (who) =>
      `${who} must play a longest legal move, measured in a straight line between the centres of the squares. Castling measures 4 or 5. Checks are as usual. ${STRICTNESS_DEFINITION}`,
    parameters: STRICTNESS,
    create: (sides, { parameters }) => priority(sides, squaredLength, parameters),
  },
);

export const minimummers = bySide(
  { white: 'WhiteMinimummer', black: 'BlackMinimummer' },
  {
    definition: (who) =>
      `${who} must play a shortest legal move, measured as in a maximummer. Checks are as usual. ${STRICTNESS_DEFINITION}`,
    parameters: STRICTNESS,
    create: (sides, { parameters }) => priority(sides, shortness, parameters),
  },
);
