import {
  ADDS_EFFECTS,
  Bitboard,
  BLACK,
  type Condition,
  changeColour,
  colourOf,
  colourOfSide,
  type Game,
  InputError,
  isCastling,
  isRoyal,
  type MoveCode,
  NO_SQUARE,
  rankOf,
  rookTo,
  type Square,
  squaresIn,
  WHITE,
  withColour,
} from '../../kit/index.js';

/** Where the man that may change colour stands: in castling it is the rook. */
const arrivalOf = (game: Game, move: MoveCode): Square => (isCastling(move) ? rookTo(move) : game.moverSquare);

export const magicSquares: Condition = {
  name: 'MagicSquares',
  definition:
    'A man that ends its move on one of the squares named changes colour, unless it is royal. Under Anticirce the square that counts is that of its rebirth, or with Type2 that of the capture.',
  parameters: { squares: true, keywords: ['Type1', 'Type2'] },
  create({ parameters }) {
    const magic = Bitboard.of(squaresIn(parameters));
    if (magic.isEmpty()) throw new InputError('MagicSquares needs squares (example: MagicSquares d4e5)');
    const change = (game: Game, move: MoveCode) => {
      const square = arrivalOf(game, move);
      if (square !== NO_SQUARE && magic.has(square)) changeColour(game, square);
      return true;
    };
    const isEarly = parameters.findLast((word) => word.startsWith('Type')) === 'Type2';
    return { promises: ADDS_EFFECTS, effects: isEarly ? { transformation: change } : { colourChange: change } };
  },
};

export const darkSide: Condition = {
  name: 'DarkSide',
  definition:
    'A man that ends its move on the ranks 1 to 4 becomes white, and one that ends it on the ranks 5 to 8 becomes black, unless it is royal.',
  create: () => ({
    promises: ADDS_EFFECTS,
    effects: {
      colourChange(game, move) {
        const square = arrivalOf(game, move);
        if (square === NO_SQUARE) return true;
        const man = game.position.cells[square];
        const colour = colourOfSide(rankOf(square) < 4 ? WHITE : BLACK);
        if (isRoyal(man) || colourOf(man) === colour) return true;
        game.position.put(square, withColour(man, colour));
        game.renewCastlingRight(square);
        return true;
      },
    },
  }),
};
