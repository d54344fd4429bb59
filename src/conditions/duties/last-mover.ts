import {
  type Condition,
  type EffectHook,
  FORBIDS_MOVES_AND_CHECKS,
  fromOf,
  isCastling,
  kingHome,
  type ManFilter,
  type Rank,
  REMEMBERS,
  type RuleContext,
  sideOf,
  toOf,
} from '../../kit/index.js';

/** In a cell: the last move was a castling, and the rook counts as having moved too. */
const WITH_ROOK = 1 << 7;

/** Remembers, for each side, the square on which its last move ended. */
function lastMovers({ reserveCells }: RuleContext, castling = 0): { note: EffectHook; movedLast: ManFilter } {
  const first = reserveCells(2);
  return {
    note({ position, moverSquare }, move) {
      position.remember(first + sideOf(move), isCastling(move) ? (toOf(move) + 1) | castling : moverSquare + 1);
      return true;
    },
    movedLast({ position }, side, square) {
      const cell = position.cells[first + side];
      const arrival = (cell & ~WITH_ROOK) - 1;
      return square === arrival || (cell >= WITH_ROOK && square === (arrival + kingHome(side)) >> 1);
    },
  };
}

export const duellist: Condition = {
  name: 'DuellistChess',
  definition: 'Each side must go on with the man that it moved last, for as long as that man has a legal move.',
  sample: { example: 'With white Ka1 Ph2, black Kh8: after 1.h2-h3 Kh8-g8, White may play only 2.h3-h4' },
  create(context) {
    const { note, movedLast } = lastMovers(context);
    const goesOn: Rank = (game, move) => (movedLast(game, sideOf(move), fromOf(move)) ? 1 : 0);
    return { ...REMEMBERS, ranks: [goesOn, goesOn], effects: { aftermath: note } };
  },
};

export const fuddledMen: Condition = {
  name: 'FuddledMen',
  definition: 'A man that has moved neither moves nor checks until its side has made another move.',
  create(context) {
    const { note, movedLast } = lastMovers(context, WITH_ROOK);
    const isSober: ManFilter = (game, side, square) => !movedLast(game, side, square);
    return {
      ...REMEMBERS,
      promises: FORBIDS_MOVES_AND_CHECKS,
      allowsMan: isSober,
      attacks: (game, side, from, target, inner) => isSober(game, side, from) && inner(side, from, target),
      // Only the last phase knows the mover of a Messigny exchange.
      effects: { revolution: note },
    };
  },
};
