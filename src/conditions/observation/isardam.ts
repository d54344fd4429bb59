import {
  BLACK,
  type Condition,
  checksByTrial,
  FORBIDS_MOVES,
  FORBIDS_MOVES_AND_CHECKS,
  type Game,
  KING,
  NO_SQUARE,
  pieceOf,
  type SideCode,
  WHITE,
} from '../../kit/index.js';
import { byItsLike } from './madrasi.js';

/** One bit for each piece that a side has, a plain king only if he counts; all bits where men may walk as others. */
function piecesOf({ position, rules }: Game, side: SideCode, kingsToo: boolean): number {
  if (rules.stances.length > 0) return -1;
  let pieces = 0;
  const men = position.men[side];
  for (let square = men.first(); square !== NO_SQUARE; square = men.after(square))
    pieces |= 1 << pieceOf(position.cells[square]);
  return kingsToo ? pieces : pieces & ~(1 << KING);
}

export const isardam: Condition = {
  name: 'Isardam',
  definition:
    'No move may leave a man attacked by an enemy of its own kind, so an attack is no check if taking the king would do so. With TypeB checks are as usual. Kings are exempt unless the option is RexInclusive.',
  parameters: { keywords: ['TypeB', 'RexInclusive'] },
  create({ parameters }) {
    const kingsToo = parameters.includes('RexInclusive');
    const isParalysed = byItsLike(kingsToo);
    const usualChecks = parameters.includes('TypeB');
    return {
      promises: usualChecks ? FORBIDS_MOVES : FORBIDS_MOVES_AND_CHECKS,
      checks: usualChecks ? undefined : checksByTrial,
      allowsPosition(game) {
        const { position } = game;
        const { cells } = position;
        const common = piecesOf(game, WHITE, kingsToo) & piecesOf(game, BLACK, kingsToo);
        for (let side = WHITE; side <= BLACK && common !== 0; side++) {
          const men = position.men[side];
          for (let square = men.first(); square !== NO_SQUARE; square = men.after(square)) {
            if ((common >> pieceOf(cells[square])) & 1 && isParalysed(game, side, square)) return false;
          }
        }
        return true;
      },
    };
  },
};
