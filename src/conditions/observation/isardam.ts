import {
  ANY_PIECE,
  Bitboard,
  BLACK,
  type Condition,
  captureCostsKing,
  checksByTrial,
  EN_PASSANT_CELL,
  FORBIDS_MOVES,
  FORBIDS_MOVES_AND_CHECKS,
  type Game,
  isRoyal,
  KING,
  type ManFilter,
  NO_SQUARE,
  pieceOf,
  type Rule,
  type SideCode,
  WHITE,
} from '../../kit/index.js';
import { asInEiffel } from './eiffel.js';
import { byItsLike } from './madrasi.js';

/** One bit for each piece that a side has, a plain king only if he counts; all bits where men may walk as others. */
function piecesOf({ position, rules }: Game, side: SideCode, kingsToo: boolean): number {
  if (rules.stances.length > 0 && !rules.onlyKingsStray) return ANY_PIECE;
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

const near = new Bitboard();

/** Whether two men of one kind and opposite sides attack each other, where the walks alone decide. */
function likeMenMeet(game: Game, kingsToo: boolean): boolean {
  const { army } = game;
  const { cells, men } = game.position;
  for (let white = men[WHITE].first(); white !== NO_SQUARE; white = men[WHITE].after(white)) {
    const piece = pieceOf(cells[white]);
    near.copy(army.walkAs(piece, WHITE).aims[white]).or(army.walkAs(piece, BLACK).captures.origins[white]);
    for (let black = men[BLACK].firstAmong(near); black !== NO_SQUARE; black = men[BLACK].afterAmong(black, near)) {
      if (pieceOf(cells[black]) !== piece || black === white) continue;
      if ((kingsToo || !isRoyal(cells[black])) && game.walksTo(WHITE, white, black)) return true;
      if ((kingsToo || !isRoyal(cells[white])) && game.walksTo(BLACK, black, white)) return true;
    }
  }
  return false;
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
    const common = (game: Game) => piecesOf(game, WHITE, kingsToo) & piecesOf(game, BLACK, kingsToo);
    const checks: Rule['checks'] = (game, side, from, king, inner) => {
      if (!inner(side, from, king)) return false;
      const { rules, army, position } = game;
      const makesNoNewKind = rules.effects.length === 0 && !army.isPawn(position.cells[from]);
      if (makesNoNewKind && rules.positionFilters.length === 1 && common(game) === 0) return true;
      return captureCostsKing(game, side, from, king);
    };
    return {
      promises: usualChecks ? FORBIDS_MOVES : FORBIDS_MOVES_AND_CHECKS,
      checks: usualChecks ? undefined : checks,
      allowsPosition: (game) =>
        game.walker.observesByWalks && game.position.cells[EN_PASSANT_CELL] === 0
          ? !likeMenMeet(game, kingsToo)
          : allAreFree(game, isParalysed, common(game)),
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
