import {
  type Condition,
  FORBIDS_MOVES_AND_CHECKS,
  fromOf,
  type Game,
  isRoyal,
  isSeen,
  opponentOf,
  pieceOf,
  type Rule,
  type SideCode,
  type Square,
  sideOf,
} from '../../kit/index.js';

/** Whether the man on a square is paralysed, when `side` wants to use it. */
type Paralysis = (game: Game, side: SideCode, square: Square) => boolean;

/** A paralysed man neither moves nor checks. It still paralyses. */
export function paralysing(isParalysed: Paralysis, kingsToo = false): Rule {
  return {
    promises: { ...FORBIDS_MOVES_AND_CHECKS, freeKingSteps: !kingsToo },
    allowsMove: (game, move) => !isParalysed(game, sideOf(move), fromOf(move)),
    attacks: (game, side, from, target, inner) => inner(side, from, target) && !isParalysed(game, side, from),
  };
}

export function byItsLike(kingsToo: boolean): Paralysis {
  return (game, side, square) => {
    const man = game.position.cells[square];
    return (kingsToo || !isRoyal(man)) && isSeen(game, square, opponentOf(side), 1 << pieceOf(man));
  };
}

export const madrasi: Condition = {
  name: 'Madrasi',
  definition:
    'A man that is attacked by an enemy of its own kind is paralysed: it neither moves nor checks, but still paralyses. Kings are exempt unless the option is RexInclusive.',
  parameters: { keywords: ['RexInclusive'] },
  create: ({ parameters }) => {
    const kingsToo = parameters.includes('RexInclusive');
    return paralysing(byItsLike(kingsToo), kingsToo);
  },
};
