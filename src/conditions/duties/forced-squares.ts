import { Bitboard, bySide, InputError, type Rank, squaresIn, toOf } from '../../kit/index.js';
import { priority, ultraPriority } from './priority.js';

function arrivesOn(parameters: readonly string[]): Rank {
  if (parameters.length === 0) throw new InputError('name the forced squares, as in WhiteForcedSquare e4');
  const squares = Bitboard.of(squaresIn(parameters));
  return (_game, move) => (squares.has(toOf(move)) ? 1 : 0);
}

export const forcedSquares = bySide(
  { white: 'WhiteForcedSquare', black: 'BlackForcedSquare' },
  {
    definition: (who) => `${who} must move to one of the squares named if it legally can. Checks are as usual.`,
    parameters: { squares: true },
    create: (sides, { parameters }) => priority(sides, arrivesOn(parameters)),
  },
);

export const consequentForcedSquares = bySide(
  { white: 'WhiteConsequentForcedSquare', black: 'BlackConsequentForcedSquare' },
  {
    definition: (who) =>
      `While ${who} has a move to one of the squares named, legal or not, it may make no other move, and checks no king that stands elsewhere.`,
    parameters: { squares: true },
    create: (sides, { parameters }) => ultraPriority(sides, arrivesOn(parameters)),
  },
);
