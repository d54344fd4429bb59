import { type Condition, isRoyal, isSeen, type ManFilter, opponentOf, pieceOf } from '../../kit/index.js';
import { paralysedIf } from './restraints.js';

export function byItsLike(kingsToo: boolean): ManFilter {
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
    return paralysedIf(byItsLike(kingsToo), kingsToo);
  },
};
