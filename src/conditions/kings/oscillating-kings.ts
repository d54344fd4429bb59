import {
  ADDS_EFFECTS,
  BLACK,
  bySide,
  type Condition,
  forSides,
  InputError,
  isRoyal,
  NO_SQUARE,
  opponentOf,
  type Rule,
  type SideCode,
  sideOf,
  WHITE,
} from '../../kit/index.js';

function oscillation(sides: readonly SideCode[], type: string | undefined): Rule {
  const bound = forSides(sides, true);
  return {
    promises: ADDS_EFFECTS,
    effects: {
      aftermath(game, move) {
        const { position } = game;
        const side = sideOf(move);
        const white = position.kings[WHITE];
        const black = position.kings[BLACK];
        if (!bound[side] || white === NO_SQUARE || black === NO_SQUARE || isRoyal(game.victim)) return true;
        if (type === 'TypeB' && game.inCheck(side)) return false;
        if (type === 'TypeC' && !game.inCheck(opponentOf(side))) return true;
        const blackKing = position.cells[black];
        position.put(black, position.cells[white]);
        position.put(white, blackKing);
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
