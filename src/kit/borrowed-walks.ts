import { belongsTo, isHole, KING, type ManCode, pieceOf, type SideCode, WHITE } from '../board/man.js';
import { fromOf, isCastling, sideOf } from '../board/move.js';
import { NO_SQUARE, type Square, shifted } from '../board/square.js';
import type { GameView as Game } from '../rules/game-view.js';
import type { Rule } from '../rules/rule.js';
import { OBSERVING, type Stance, standingOf, userOf, walkingAs } from '../rules/stance.js';

/** The man whose walk a side's man on a square takes in place of its own, or 0. */
export type Lender = (game: Game, side: SideCode, square: Square) => ManCode;

/** The man of `owner` that stands so many files to the right and ranks ahead, as `side` sees the board, or 0. */
export function neighbour(game: Game, side: SideCode, square: Square, right: number, ahead: number, owner: SideCode) {
  const next = side === WHITE ? shifted(square, right, ahead) : shifted(square, -right, -ahead);
  const man: ManCode = next === NO_SQUARE ? 0 : game.position.cells[next];
  return belongsTo(man, owner) ? man : 0;
}

/** Whether a man would walk as a piece. A hole has no walk to lend, so its borrower cannot move. */
export const lendsAs = (lender: ManCode, piece: number): boolean =>
  lender === 0 || (!isHole(lender) && pieceOf(lender) === piece);

type Borrowing = Required<Pick<Rule, 'stance' | 'allowsMove' | 'choosesWalks'>>;

const NOBODY: Lender = () => 0;

/** Men move and attack as their lenders do, of which each has two at most. A king castles only while he walks as one. */
export function borrowingFrom(firstOf: Lender, secondOf = NOBODY): Borrowing {
  const as = (lender: ManCode, stance: Stance, inner: (stance: Stance) => number) =>
    lender === 0 || isHole(lender) ? 0 : inner(walkingAs(stance, pieceOf(lender)));
  return {
    choosesWalks: true,
    stance(game, stance, inner) {
      const first = firstOf(game, userOf(stance), standingOf(stance));
      const second = secondOf(game, userOf(stance), standingOf(stance));
      return (first | second) === 0 ? inner(stance) : as(first, stance, inner) | as(second, stance, inner);
    },
    allowsMove(game, move) {
      if (!isCastling(move)) return true;
      const first = firstOf(game, sideOf(move), fromOf(move));
      const second = secondOf(game, sideOf(move), fromOf(move));
      return lendsAs(first || second, KING) || (second !== 0 && lendsAs(second, KING));
    },
  };
}

/** The same rule, under which men still observe by their own walks, as for Madrasi or Patrol. */
export const observingAsThemselves = (rule: Borrowing): Borrowing => ({
  ...rule,
  stance: (game, stance, inner) => (stance & OBSERVING ? inner(stance) : rule.stance(game, stance, inner)),
});
