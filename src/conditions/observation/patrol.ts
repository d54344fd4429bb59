import {
  type Condition,
  fromOf,
  type Game,
  isCapture,
  isSeen,
  ORTHODOX,
  type Rule,
  type SideCode,
  type Square,
  sideOf,
} from '../../kit/index.js';

const ANY_PIECE = -1;

function capturingOnlyIf(guarded: boolean): Rule {
  const mayCapture = (game: Game, side: SideCode, from: Square) => isSeen(game, from, side, ANY_PIECE) === guarded;
  return {
    promises: { ...ORTHODOX, attackGivesCheck: false, freeCaptures: false },
    allowsMove: (game, move) => !isCapture(game, move) || mayCapture(game, sideOf(move), fromOf(move)),
    attacks: (game, side, from, target, inner) => inner(side, from, target) && mayCapture(game, side, from),
  };
}

export const patrol: Condition = {
  name: 'Patrouille',
  definition: 'Patrol chess: a man captures and checks only while a man of its own side guards it.',
  create: () => capturingOnlyIf(true),
};

export const lortap: Condition = {
  name: 'Lortap',
  definition: 'A man captures and checks only while no man of its own side guards it.',
  create: () => capturingOnlyIf(false),
};
