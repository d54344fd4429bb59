import {
  type Army,
  bySide,
  fileOf,
  fromOf,
  isCastling,
  isShort,
  pieceOf,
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

/** A straight step and a diagonal one, which is longer than the knight's leap and shorter than two diagonal steps. */
const BENT_LEAP = 6;

/** Ranks a move by its squared length. Castling counts the king's way and the rook's, and a mao or moa both its steps. */
function lengthIn(army: Army): Rank {
  const [mao, moa] = ['MA', 'MO'].map((symbol) => army.indexOf(symbol));
  return ({ position, special }, move) => {
    if (special.kindOf(move)?.hasNoLength) return 0;
    if (isCastling(move)) return isShort(move) ? 4 ** 2 : 5 ** 2;
    const piece = pieceOf(position.cells[fromOf(move)]);
    return piece === mao || piece === moa ? BENT_LEAP : squaredDistance(fromOf(move), toOf(move));
  };
}

const STRICTNESS_DEFINITION =
  'With Exact, illegal moves are compared too. With Ultra they are, and a man checks only if taking the king would be such a move.';

function shortnessIn(army: Army): Rank {
  const length = lengthIn(army);
  return (game, move) => BEYOND_ALL - length(game, move);
}

export const maximummers = bySide(
  { white: 'WhiteMaximummer', black: 'BlackMaximummer', defender: 'Maximummer' },
  {
    definition: (who) =>
      `${who} must play a longest legal move, measured in a straight line between the centres of the squares. Castling measures 4 or 5. Checks are as usual. ${STRICTNESS_DEFINITION}`,
    parameters: STRICTNESS,
    create: (sides, { army, parameters }) => priority(sides, lengthIn(army), parameters),
  },
);

export const minimummers = bySide(
  { white: 'WhiteMinimummer', black: 'BlackMinimummer' },
  {
    definition: (who) =>
      `${who} must play a shortest legal move, measured as in a maximummer. Checks are as usual. ${STRICTNESS_DEFINITION}`,
    parameters: STRICTNESS,
    create: (sides, { army, parameters }) => priority(sides, shortnessIn(army), parameters),
  },
);
