import {
  ANY_PIECE,
  BLACK,
  type Condition,
  checksByTrial,
  FORBIDS_MOVES,
  FORBIDS_MOVES_AND_CHECKS,
  type Game,
  KING,
  type ManFilter,
  NO_SQUARE,
  pieceOf,
  type SideCode,
  WHITE,
} from '../../kit/index.js';
import { asInEiffel } from './eiffel.js';
import { byItsLike } from './madrasi.js';

/** One bit for each piece that a side has, a plain king only if he counts; all bits where men may walk as others. */
function piecesOf({ position, rules }: Game, side: SideCode, kingsToo: boolean): number {
  if (rules.stances.length > 0) return ANY_PIECE;
  let pieces = 0;
  const men = position.men[side];
  for (let square = men.first(); square !== NO_SQUARE; square = men.after(square))
    pieces |= 1 << pieceOf(position.cells[square]);
  return kingsToo ? pieces : pieces & ~(1 << KING);
}

/** Whether no man among `pieces`, which has a bit for each, is paralysed. */
function allAreFree(game: Game, isParalysed: ManFilter, pieces: number): boolean {
  const { cells, men } = game.position;
  for (let side = WHITE; side <= BLACK && pieces !== 0; side++) {
    for (let square = men[side].first(); square !== NO_SQUARE; square = men[side].after(square)) {
      if ((pieces >> pieceOf(cells[square])) & 1 && isParalysed(game, side, square)) return false;
    }
  }
  return true;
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
      allowsPosition: (game) =>
        allAreFree(game, isParalysed, piecesOf(game, WHITE, kingsToo) & piecesOf(game, BLACK, kingsToo)),
    };
  },
};

export const leffie: Condition = {
  name: 'Leffie',
  definition:
    'No move may leave a man that Eiffel chess would paralyse, so an attack is no check if taking the king would do so.',
  create: () => ({
    promises: FORBIDS_MOVES_AND_CHECKS,
    checks: checksByTrial,
    allowsPosition: (game) => allAreFree(game, asInEiffel, ANY_PIECE),
  }),
};
