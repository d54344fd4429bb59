import {
  BISHOP,
  CHANGES_MOVER,
  type Condition,
  fileOf,
  InputError,
  isRoyal,
  KING,
  KNIGHT,
  PAWN,
  pieceOf,
  QUEEN,
  ROOK,
  rankOf,
  sideOf,
  toOf,
  WHITE,
} from '../../kit/index.js';
import { become, onMover } from './mover.js';

const BY_FILE = [ROOK, KNIGHT, BISHOP, QUEEN, undefined, BISHOP, KNIGHT, ROOK];

export const lineChameleon: Condition = {
  name: 'LineChameleonChess',
  definition:
    'A queen, rook, bishop or knight becomes the officer that begins the game on the file where it arrives. On the e-file it stays as it is.',
  create: () => ({
    ...CHANGES_MOVER,
    changes: { moverChanges: true },
    effects: {
      metamorphosis: onMover((game, square, man) => {
        if (pieceOf(man) !== KING && pieceOf(man) < PAWN) become(game, square, BY_FILE[fileOf(square)]);
      }),
    },
  }),
};

export const relegation: Condition = {
  name: 'RelegationChess',
  definition: 'An officer that moves to its own second rank becomes a pawn. A king does not.',
  create: ({ army }) => ({
    ...CHANGES_MOVER,
    changes: { moverChanges: true },
    effects: {
      metamorphosis: onMover((game, square, man, move) => {
        const secondRank = sideOf(move) === WHITE ? 1 : 6;
        if (rankOf(square) === secondRank && !isRoyal(man) && !army.isPawn(man)) become(game, square, PAWN);
      }),
    },
  }),
};

export const football: Condition = {
  name: 'Football',
  definition:
    'A man other than a king that arrives on the a-file or the h-file may be substituted by one of the pieces named.',
  parameters: { pieces: true },
  create({ army, parameters }) {
    if (parameters.length === 0)
      throw new InputError('Football needs the pieces that may be substituted (example: Football R S)');
    const substitutes = [...new Set(parameters)].map((symbol) => army.indexOf(symbol));
    const isOnTouchline = (square: number) => fileOf(square) % 7 === 0;
    return {
      ...CHANGES_MOVER,
      changes: { moverChanges: true },
      offersChoice: (_game, move) => isOnTouchline(toOf(move)),
      effects: {
        transformation: onMover((game, square, man) => {
          if (!isOnTouchline(square) || isRoyal(man)) return;
          // Choice 0 is to stay as it is.
          const own = substitutes.indexOf(pieceOf(man));
          const choice = game.choose(substitutes.length + (own < 0 ? 1 : 0));
          if (choice > 0) become(game, square, substitutes[own >= 0 && choice > own ? choice : choice - 1]);
        }),
      },
    };
  },
};
