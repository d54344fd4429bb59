import {
  FORBIDS_MOVES_AND_CHECKS,
  fromOf,
  isCastling,
  type MoveCode,
  originOf,
  type Rule,
  type SideCode,
  type Square,
  sideOf,
  standingOf,
  toOf,
} from '../../kit/index.js';

/** A rule that allows a move, or a check, by the squares on which it starts and ends. Castling has a test of its own. */
export function bounded(
  allows: (from: Square, to: Square, side: SideCode) => boolean,
  allowsCastling?: (castling: MoveCode) => boolean,
): Rule {
  return {
    promises: FORBIDS_MOVES_AND_CHECKS,
    // A man that sets out from its home counts from where it stands. The step of a reborn man has a start of its own.
    allowsPath: (_game, path, stance) =>
      allows(fromOf(path) === originOf(stance) ? standingOf(stance) : fromOf(path), toOf(path), sideOf(path)),
    ...(allowsCastling && { allowsMove: (_game, move) => !isCastling(move) || allowsCastling(move) }),
  };
}
