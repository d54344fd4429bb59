import { isRoyal, type SideCode } from '../board/man.js';
import { type MoveCode, sideOf } from '../board/move.js';
import { NO_SQUARE } from '../board/square.js';
import { hasMoveRange, isInMoveRange } from '../problem/narrowing.js';
import type { Game } from '../rules/game.js';
import { goalRule } from '../rules/goal.js';
import { openSetting } from '../rules/open.js';
import type { Context } from './context.js';

/** The first moves that StartMoveNumber and UpToMoveNumber leave out. Their numbers count on through the twins. */
export function firstMovesLeftOut({ game, starter, setting, options }: Context): ReadonlySet<MoveCode> {
  if (!hasMoveRange(setting.options)) return new Set();
  let number = 0;
  for (const earlier of setting.earlier ?? []) {
    const opened = openSetting(earlier, options.catalogue);
    number += opened.game.legalMoves(opened.starter).length;
  }
  return new Set(game.legalMoves(starter).filter(() => !isInMoveRange(setting.options, ++number)));
}

function hasOnlyKings({ position }: Game, side: SideCode): boolean {
  const men = position.men[side];
  for (let square = men.first(); square !== NO_SQUARE; square = men.after(square)) {
    if (!isRoyal(position.cells[square])) return false;
  }
  return true;
}

/** Under GoalIsEnd or KeepMatingPiece: a test of whether the move just played leaves no way to a solution. */
export function deadEndTest({ game, setting, turns }: Context): (() => boolean) | undefined {
  const { goalIsEnd, keepMatingPiece } = setting.options;
  const { goal } = setting.stipulation;
  const { reacher, leader, leaderMayReach, ending } = turns;
  const eitherMayReach = ending === 'reciprocal' || (leaderMayReach && reacher !== leader);
  if (eitherMayReach || !(goalIsEnd || keepMatingPiece)) return undefined;
  const rule = goalRule(game, goal);
  return () => {
    const side = sideOf(game.lastMove);
    if (goalIsEnd && side !== reacher && !rule.requires && rule.reached(game, side, goal)) return true;
    return keepMatingPiece === true && hasOnlyKings(game, reacher);
  };
}
