import {
  FORBIDS_MOVES_AND_CHECKS,
  fromOf,
  type Game,
  isCapture,
  isEnPassant,
  type ManFilter,
  ORTHODOX,
  type Rule,
  type SideCode,
  type Square,
  sideOf,
  victimOf,
} from '../../kit/index.js';

/** Whether the man on `from` may capture the one on `target`, for a side. */
export type CaptureFilter = (game: Game, side: SideCode, from: Square, target: Square) => boolean;

/** A paralysed man neither moves nor checks, and is no observer. It still paralyses. */
export function paralysedIf(isParalysed: ManFilter, kingsToo = false): Rule {
  const isFree: ManFilter = (game, side, square) => !isParalysed(game, side, square);
  return { promises: { ...FORBIDS_MOVES_AND_CHECKS, freeKingSteps: !kingsToo }, allowsMan: isFree, observes: isFree };
}

/** A man that fails the test neither moves nor checks. It still observes. */
export function movingOnlyIf(mayMove: ManFilter, kingsToo = true): Rule {
  return {
    promises: { ...FORBIDS_MOVES_AND_CHECKS, freeKingSteps: !kingsToo },
    allowsMan: mayMove,
    attacks: (game, side, from, target, inner) => inner(side, from, target) && mayMove(game, side, from),
  };
}

/** A man neither captures nor checks where the test fails. It still observes. `enPassant` may answer for such captures. */
export function capturingOnlyIf(mayCapture: CaptureFilter, enPassant?: boolean): Rule {
  return {
    promises: { ...ORTHODOX, attackGivesCheck: false, freeCaptures: false },
    allowsMove(game, move) {
      if (enPassant !== undefined && isEnPassant(move)) return enPassant;
      return !isCapture(game, move) || mayCapture(game, sideOf(move), fromOf(move), victimOf(move));
    },
    attacks: (game, side, from, target, inner) => inner(side, from, target) && mayCapture(game, side, from, target),
  };
}

/** The same, but where the test fails a man does not observe either. */
export function observingOnlyIf(mayCapture: CaptureFilter): Rule {
  return { ...capturingOnlyIf(mayCapture), attacks: undefined, observes: mayCapture };
}
