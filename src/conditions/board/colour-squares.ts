import {
  Bitboard,
  CHANGES_MOVER,
  type Condition,
  changeColour,
  changingSquare,
  type Game,
  InputError,
  isCastling,
  type MoveCode,
  NO_SQUARE,
  rankOf,
  rookTo,
  sideOf,
  squaresIn,
} from '../../kit/index.js';

export const magicSquares: Condition = {
  name: 'MagicSquares',
  definition:
    'A man that ends its move on one of the squares named changes colour, unless it is royal. Under Anticirce the square that counts is that of its rebirth, or with Type2 that of the capture.',
  parameters: { squares: true, keywords: ['Type1', 'Type2'] },
  create({ parameters }) {
    const magic = Bitboard.of(squaresIn(parameters));
    if (magic.isEmpty()) throw new InputError('MagicSquares needs squares (example: MagicSquares d4e5)');
    const change = (game: Game, move: MoveCode) => {
      const square = changingSquare(game, move);
      if (square !== NO_SQUARE && magic.has(square)) changeColour(game, square);
      return true;
    };
    const isEarly = parameters.findLast((word) => word.startsWith('Type')) === 'Type2';
    return {
      ...CHANGES_MOVER,
      changes: { moverDeserts: true },
      effects: isEarly ? { transformation: change } : { sequel: change },
    };
  },
};

export const darkSide: Condition = {
  name: 'DarkSide',
  definition: "A man that ends its move in the opponent's half of the board changes colour, unless it is royal.",
  create: () => ({
    ...CHANGES_MOVER,
    changes: { moverDeserts: true },
    effects: {
      desertion(game, move) {
        const square = isCastling(move) ? rookTo(move) : game.moverSquare;
        if (square !== NO_SQUARE && rankOf(square) >> 2 !== sideOf(move)) changeColour(game, square);
        return true;
      },
    },
  }),
};
