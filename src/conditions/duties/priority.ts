import {
  FORBIDS_MOVES_AND_CHECKS,
  forSides,
  type Game,
  InputError,
  isCastling,
  type MoveCode,
  mayPassThrough,
  ORTHODOX,
  type Parameters,
  type Rank,
  type Rule,
  type SideCode,
  sideOf,
} from '../../kit/index.js';
import { attacksAsMoves } from './attacks.js';
import { oncePerPosition } from './once-per-position.js';

/** A side may play, and checks by, only a move that ranks highest of all its moves, legal or not. */
export function ultraPriority(sides: readonly SideCode[], rank: Rank): Rule {
  const bound = forSides(sides, true);
  // While the moves are being compared, none is held to the outcome.
  let listing = false;
  const highestRank = oncePerPosition((game, side) => {
    const { moves } = game;
    listing = true;
    const start = game.generateUnranked(side);
    let highest = 0;
    for (let index = start; index < moves.length; index++) {
      const move = moves.codes[index];
      const own = rank(game, move);
      if (own > highest && (!isCastling(move) || mayPassThrough(game, move))) highest = own;
    }
    listing = false;
    moves.length = start;
    return highest;
  });
  const isHighest = (game: Game, move: MoveCode) =>
    listing || !bound[sideOf(move)] || rank(game, move) >= highestRank(game, sideOf(move));
  return {
    promises: FORBIDS_MOVES_AND_CHECKS,
    allowsMove: isHighest,
    attacks: attacksAsMoves(isHighest),
  };
}

export const STRICTNESS: Parameters = { keywords: ['Exact', 'Ultra'] };

/** The duty to play a move of the highest rank, as strict as the keywords of `STRICTNESS` say. */
export function priority(sides: readonly SideCode[], rank: Rank, keywords: readonly string[] = []): Rule {
  if (new Set(keywords).size > 1) throw new InputError('a condition is either Exact or Ultra, and not both');
  if (keywords.includes('Ultra')) return ultraPriority(sides, rank);
  const exactly: Rank = Object.assign((game: Game, move: MoveCode) => rank(game, move), { countsIllegal: true });
  return { promises: ORTHODOX, ranks: forSides(sides, keywords.includes('Exact') ? exactly : rank) };
}
