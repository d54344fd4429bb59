import {
  CHANGES_MOVER,
  type Condition,
  changingSquare,
  DOWNWARDS,
  type Gait,
  NO_SQUARE,
  type Piece,
  type Succession,
  toOf,
  transform,
  UPWARDS,
} from '../../kit/index.js';

const BEYOND_THE_BOARD = 8;

const LONG_STEPS: Gait = {
  only: 'moves',
  routes: (from) =>
    from < 8
      ? [
          { to: from + 16, empty: [from + 8] },
          { to: from + 24, empty: [from + 8, from + 16] },
        ]
      : [],
};

function adaptPiece(piece: Piece): Piece {
  if (!piece.pawn) return piece;
  const pawn = { ...piece.pawn, idleOnFirstRank: false, promotionRank: BEYOND_THE_BOARD };
  return { ...piece, gaits: [...piece.gaits, LONG_STEPS], pawn };
}

function einsteinLike(name: string, definition: string, quiet: Succession, capture: Succession): Condition {
  return {
    name,
    definition: `${definition} Pawns do not promote, and step up to three squares from their first rank.`,
    family: 'EinsteinChess',
    adaptPiece,
    create() {
      return {
        ...CHANGES_MOVER,
        changes: { moverChanges: true },
        effects: {
          transformation(game, move) {
            // Men that change places have made no step.
            if (game.special.partnerFrom(move) === toOf(move)) return true;
            const square = changingSquare(game, move);
            if (square !== NO_SQUARE) transform(game, game.victim === 0 ? quiet : capture, square);
            return true;
          },
        },
      };
    },
  };
}

export const einstein = einsteinLike(
  'EinsteinChess',
  'A man that captures goes one step up the ladder of pawn, knight, bishop, rook, queen; one that moves without capture goes one step down.',
  DOWNWARDS,
  UPWARDS,
);

export const reversalEinstein = einsteinLike(
  'ReversalEinsteinChess',
  'A man that captures goes one step down the ladder of pawn, knight, bishop, rook, queen; one that moves without capture goes one step up.',
  UPWARDS,
  DOWNWARDS,
);

export const antiEinstein = einsteinLike(
  'AntiEinsteinChess',
  'A man that moves without capture goes one step down the ladder of pawn, knight, bishop, rook, queen; one that captures stays as it is.',
  DOWNWARDS,
  [],
);
