import {
  type Army,
  BLACK,
  bySide,
  type Condition,
  FORBIDS_MOVES,
  forSides,
  hasRule,
  InputError,
  NO_SQUARE,
  ORTHODOX,
  opponentOf,
  type Piece,
  type Rule,
  rankOf,
  type SideCode,
  SQUARES,
  sideOf,
  squaresIn,
  toOf,
  WHITE,
} from '../../kit/index.js';

const runsBackwards = ({ pawn }: Piece): boolean => pawn !== undefined && pawn.promotionRank < 4;

/** The search takes the victim of a capture en passant for a pawn, which one that promotes on a double step is not. */
function promotingEarly(army: Army): Rule {
  const promotesInPassing = army.walks.some(
    ({ moves, promotionSquares }, index) =>
      army.pieces[index >> 1].pawn?.enPassant &&
      SQUARES.some((from) =>
        moves.aims[from].squares().some((to) => promotionSquares.has(to) && Math.abs(rankOf(to) - rankOf(from)) > 1),
      ),
  );
  return {
    promises: promotesInPassing ? { checkNeedsAttack: true, attackGivesCheck: true, tameQuietMoves: true } : ORTHODOX,
  };
}

export const glasgow: Condition = {
  name: 'GlasgowChess',
  definition: 'A pawn promotes on its seventh rank, and not on its eighth.',
  adaptPiece: (piece) =>
    piece.pawn ? { ...piece, pawn: { ...piece.pawn, promotionRank: runsBackwards(piece) ? 1 : 6 } } : piece,
  create: ({ army }) => promotingEarly(army),
};

function promotionSquares(side: SideCode, who: string): Condition {
  const name = `${who}PromSquares`;
  return {
    name,
    definition: `${who}'s pawns promote on the squares named, and nowhere else. So do the other side's pawns that run backwards.`,
    parameters: { squares: true },
    adaptPiece(piece, parameters) {
      if (!piece.pawn) return piece;
      const squares = [...(piece.pawn.promotionSquares ?? [])];
      squares[runsBackwards(piece) ? opponentOf(side) : side] = squaresIn(parameters);
      return { ...piece, pawn: { ...piece.pawn, promotionSquares: squares } };
    },
    create({ parameters, army }) {
      if (parameters.length === 0) throw new InputError(`${name} needs squares (example: ${name} a5b5)`);
      return promotingEarly(army);
    },
  };
}

export const promSquares = [promotionSquares(WHITE, 'White'), promotionSquares(BLACK, 'Black')];

export const noPromotions = bySide(
  { white: 'NoWhitePromotion', black: 'NoBlackPromotion' },
  {
    definition: (who) =>
      `${who} may not move a pawn to a square on which it would promote, and no reborn pawn promotes in its move. Checks are as usual.`,
    create(sides, { company }) {
      const bound = forSides(sides, true);
      return {
        promises: { ...FORBIDS_MOVES, freeKingSteps: true, plainCaptures: !hasRule(company, 'Circe') },
        allowsPromotion: (game, square) => !bound[sideOf(game.lastMove)] || square === game.moverSquare,
        // A pawn that vanishes as it arrives has not promoted.
        allowsPosition(game, move) {
          const { mover, arrival } = game;
          const side = sideOf(move);
          if (!bound[side] || arrival === NO_SQUARE) return true;
          return !game.promotes(mover, side, toOf(move)) && !game.promotes(mover, side, arrival);
        },
      };
    },
  },
);
