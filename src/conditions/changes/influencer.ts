import {
  ADDS_TAME_EFFECTS,
  belongsTo,
  type Condition,
  type Game,
  isCastling,
  isRoyal,
  NO_SQUARE,
  opponentOf,
  PAWN,
  pieceOf,
  rankOf,
  rookTo,
  type SideCode,
  type Square,
  shifted,
  sideOf,
  toOf,
  withPiece,
} from '../../kit/index.js';
import { onMover } from './mover.js';

/** The steps to the neighbours, in the order in which Popeye writes their changes. */
const FILES = [1, 0, -1, 0, -1, 1, 1, -1];
const RANKS = [0, 1, 0, -1, 1, 1, -1, -1];

function influence(game: Game, from: Square, enemy: SideCode): void {
  const { position } = game;
  const influencer = position.cells[from];
  if (isRoyal(influencer)) return;
  for (let step = 0; step < FILES.length; step++) {
    const square = shifted(from, FILES[step], RANKS[step]);
    const man = square === NO_SQUARE ? 0 : position.cells[square];
    if (!belongsTo(man, enemy) || isRoyal(man)) continue;
    position.put(square, withPiece(man, rankOf(square) % 7 === 0 ? pieceOf(influencer) : PAWN));
    game.renewCastlingRight(square);
  }
  if (!game.army.isPawn(influencer)) return;
  for (let step = 0; step < FILES.length; step++) {
    const square = shifted(from, FILES[step], RANKS[step]);
    if (square !== NO_SQUARE && belongsTo(position.cells[square], enemy)) game.promoteIfDue(square, enemy);
  }
}

export const influencer: Condition = {
  name: 'Influencer',
  definition:
    'The enemies next to the square where a man arrives become pawns, and on the first and last ranks take on its walk. Kings neither influence nor change.',
  create: () => ({
    promises: ADDS_TAME_EFFECTS,
    changes: { others: 8 },
    // A pawn next to a last rank may make enemy pawns there, and another rule may take it there.
    offersChoice: ({ rules }, move) => rules.effects.length > 1 || Math.abs(rankOf(toOf(move)) - 3.5) > 2,
    effects: {
      aftermath: onMover((game, square, _man, move) =>
        influence(game, isCastling(move) ? rookTo(move) : square, opponentOf(sideOf(move))),
      ),
    },
  }),
};
