import { isRoyal, type SideCode } from '../board/man.js';
import { type MoveCode, sideOf } from '../board/move.js';
import { NO_SQUARE } from '../board/square.js';
import { hasMoveRange, isInMoveRange } from '../problem/narrowing.js';
import type { Game } from '../rules/game.js';
import { goalRule } from '../rules/goal.js';
import { openSetting } from '../rules/open.js';
import type { Context } from './context.js';

/** The first moves that the options leave out. The numbers of StartMoveNumber count on through the twins. */
export function firstMovesLeftOut({ game, starter, setting, options }: Context): ReadonlySet<MoveCode> {
  const [given] = setting.options.firstMoves ?? [];
  if (!hasMoveRange(setting.options) && given === undefined) return new Set();
  let number = 0;
  for (const earlier of setting.earlier ?? []) {
    const opened = openSetting(earlier, options.catalogue);
    number += opened.game.legalMoves(opened.starter).length;
  }
  return new Set(
    game.legalMoves(starter).filter((move) => !isInMoveRange(setting.options, ++number) || move !== (given ?? move)),
  );
}

function hasOnlyKings({ position }: Game, side: SideCode): boolean {
  const men = position.men[side];
  for (let square = men.first(); square !== NO_SQUARE; square = men.after(square)) {
    if (!isRoyal(position.cells[square])) return false;
  }
  return true;
}

function optionsTest({ game, setting, turns }: Context): (() => boolean) | undefined {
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

/** A defender may depart from the given first moves, so that every key that is found is a true one. */
function departureTest({ game, setting, turns }: Context): (() => boolean) | undefined {
  const { firstMoves } = setting.options;
  if (!firstMoves) return undefined;
  return () =>
    game.ply <= firstMoves.length &&
    (turns.isCooperative || sideOf(game.lastMove) === turns.leader) &&
    firstMoves.findIndex((move, ply) => move !== game.line[ply]) === game.ply - 1;
}

/** Under GoalIsEnd, KeepMatingPiece or given first moves: a test of whether the move just played ends the line. */
export function deadEndTest(context: Context): (() => boolean) | undefined {
  const [one, other] = [optionsTest(context), departureTest(context)];
  return one && other ? () => one() || other() : (one ?? other);
}
