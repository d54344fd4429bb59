import {
  ADDS_EFFECTS,
  BLACK,
  bySide,
  CASTLING_CELL,
  type Condition,
  forSides,
  type Game,
  InputError,
  isRoyal,
  NO_SQUARE,
  opponentOf,
  type Rule,
  type SideCode,
  type Square,
  sideOf,
  WHITE,
} from '../../kit/index.js';

/** The castling rights stay as they were. */
function exchange(game: Game, one: Square, other: Square): void {
  const { position } = game;
  const man = position.cells[one];
  const rights = position.cells[CASTLING_CELL];
  position.put(one, 0);
  game.shift(other, one);
  position.put(other, man);
  if (game.moverSquare === one || game.moverSquare === other) game.moverSquare = one + other - game.moverSquare;
  position.remember(CASTLING_CELL, 0);
  position.remember(CASTLING_CELL, rights);
}

function oscillation(sides: readonly SideCode[], type: string | undefined): Rule {
  const bound = forSides(sides, true);
  return {
    promises: { ...ADDS_EFFECTS, freeQuietMoves: type !== 'TypeB', freeCaptures: type !== 'TypeB' },
    changes: { others: 2 },
    effects: {
      sequel(game, move) {
        const { position } = game;
        const side = sideOf(move);
        const white = position.kings[WHITE];
        const black = position.kings[BLACK];
        if (!bound[side] || white === NO_SQUARE || black === NO_SQUARE || isRoyal(game.victim)) return true;
        if (type === 'TypeB' && game.inCheck(side)) return false;
        if (type === 'TypeC' && !game.inCheck(opponentOf(side))) return true;
        if (white !== black) exchange(game, black, white);
        return true;
      },
    },
  };
}

export const oscillatingKings = bySide(
  { white: 'WhiteOscillatingKings', black: 'BlackOscillatingKings' },
  {
    definition: (who) =>
      `After each move by ${who} the two kings change places, and only then is the test for check made. With TypeB the move must also be legal before the change. With TypeC they change places only after a check.`,
    parameters: { keywords: ['TypeA', 'TypeB', 'TypeC'] },
    create(sides, { parameters }) {
      if (new Set(parameters).size > 1) throw new InputError('oscillating kings are of one type only');
      return oscillation(sides, parameters[0]);
    },
  },
);

export const swappingKings: Condition = {
  name: 'SwappingKings',
  definition: 'After a move that checks, the two kings change places. Only then is it seen who is in check.',
  create: () => oscillation([WHITE, BLACK], 'TypeC'),
};
