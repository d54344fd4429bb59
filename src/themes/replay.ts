import { EVERYWHERE } from '../board/bitboard.js';
import { choiceOf, fromOf, isSpecial, type MoveCode, sideOf, toOf } from '../board/move.js';
import { NO_SQUARE } from '../board/square.js';
import type { Goal } from '../problem/stipulation.js';
import type { Game } from '../rules/game.js';
import { goalRule } from '../rules/goal.js';
import type { Ply } from './play-tree.js';

/** In another position: the same man's moves to the same square, from wherever he now stands. Some may be illegal. */
export function movesLike(game: Game, { side, mover, move: { code } }: Ply): MoveCode[] {
  if (isSpecial(code)) return game.moves.take(game.generate(side)).filter((move) => move === code);
  const { position, origins } = game;
  const isMover = (square: number) => origins?.of(position, square) === mover && position.men[side].has(square);
  const from = mover === NO_SQUARE || isMover(fromOf(code)) ? fromOf(code) : position.men[side].squares().find(isMover);
  if (from === undefined || !position.men[side].has(from)) return [];
  const start = game.moves.length;
  game.generateFrom(side, from, EVERYWHERE);
  return game.moves.take(start).filter((move) => toOf(move) === toOf(code) && choiceOf(move) === choiceOf(code));
}

/** Plays a move of another line here, if it is legal, and says whether it did. */
export const playLike = (game: Game, ply: Ply): boolean => movesLike(game, ply).some((move) => game.play(move));

/** Whether a generated move is legal and reaches a goal. */
export function reachesGoal(game: Game, move: MoveCode, goal: Goal): boolean {
  const rule = goalRule(game, goal);
  if (rule.requires?.(game, sideOf(move)) === false || !game.play(move, rule.exposesKing)) return false;
  const isReached = rule.reached(game, sideOf(move), goal);
  game.undo();
  return isReached;
}

/** Whether the last move of another line reaches the goal here too. In self play every other move must as well. */
export function reachesGoalLike(game: Game, last: Ply): boolean {
  const reaches = (move: MoveCode) => reachesGoal(game, move, last.tree.setting.stipulation.goal);
  if (!movesLike(game, last).some(reaches)) return false;
  return last.tree.turns.ending !== 'forced' || game.legalMoves(last.side).every(reaches);
}
