import type { SideCode } from '../board/man.js';
import { isCastling, type MoveCode, toOf, victimOf } from '../board/move.js';
import { afterOf, cellOf } from '../board/position.js';
import { PHASES } from '../problem/move.js';
import type { Goal, GoalName } from '../problem/stipulation.js';
import type { Game } from '../rules/game.js';
import { canMove } from './mobility.js';
import type { Parries } from './parries.js';

/** `parries` only makes a test for mate quicker. */
type Test = (game: Game, side: SideCode, parries?: Parries) => boolean;

/** What a goal asks of the move by which `side` reaches it. */
export interface GoalRule {
  /** Asked after the move. */
  readonly reached: Test;
  /** Asked before the move. */
  readonly requires?: Test;
  /** The move may leave its own king in check. */
  readonly exposesKing?: boolean;
}

const lastMove = (game: Game): MoveCode => game.line[game.ply - 1];
const isMated: Test = (game, side, parries) =>
  parries?.prepare(side) ? !canMove(game, side, true, parries) : game.inCheck(side) && !canMove(game, side, true);
const isStalemated: Test = (game, side) => !game.inCheck(side) && !canMove(game, side);

/** When both kings are in check, a side may escape by capturing the other king, as when the two stand side by side. */
function escapesByTakingKing(game: Game, side: SideCode): boolean {
  const { generator, moves, position } = game;
  const king = position.kings[side ^ 1];
  if (king === position.kings[side] || !game.inCheck(side ^ 1)) return false;
  const { capturesKings } = generator;
  generator.capturesKings = true;
  const start = game.generateUnranked(side);
  generator.capturesKings = capturesKings;
  return moves.take(start).some((move) => victimOf(move) === king && game.isLegal(move));
}

function bothMated(game: Game, side: SideCode): boolean {
  if (!game.inCheck(side) || !isMated(game, side ^ 1) || canMove(game, side)) return false;
  return !escapesByTakingKing(game, side) && !escapesByTakingKing(game, side ^ 1);
}

const REBIRTH = PHASES.indexOf('rebirth');

/** A capture with which no victim is reborn. */
function winsPiece({ victim, rules, position, phases, effectStarts, ply }: Game): boolean {
  if (victim === 0 || rules.effects.length === 0) return victim !== 0;
  for (let index = effectStarts[ply - 1]; index < position.journalLength; index++) {
    const entry = position.journal[index];
    if (phases[index] === REBIRTH && cellOf(entry) < 64 && afterOf(entry) !== 0) return false;
  }
  return true;
}

const matesItself: Test = (game, side) => isMated(game, side) && !escapesByTakingKing(game, side);

const RULES: Record<Exclude<GoalName, 'target'>, GoalRule> = {
  mate: { reached: (game, side, parries) => isMated(game, side ^ 1, parries) },
  stalemate: { reached: (game, side) => isStalemated(game, side ^ 1) },
  mateOrStalemate: { reached: (game, side) => !canMove(game, side ^ 1) },
  any: { reached: () => true },
  check: { reached: (game, side) => game.inCheck(side ^ 1) },
  capture: { reached: (game) => game.victim !== 0 },
  castling: { reached: (game) => isCastling(lastMove(game)) },
  enPassant: { reached: (game) => game.isEnPassant() },
  winPiece: { reached: winsPiece },
  autoStalemate: { reached: isStalemated },
  doubleStalemate: { reached: (game, side) => isStalemated(game, side ^ 1) && !canMove(game, side) },
  autoMate: { reached: matesItself, exposesKing: true },
  doubleMate: { requires: (game, side) => canMove(game, side), reached: bothMated, exposesKing: true },
  countermate: { requires: isMated, reached: bothMated, exposesKing: true },
};

/** The square on which the man that moved has come to rest. */
const arrival = (game: Game) => (game.rules.effects.length > 0 ? game.moverSquare : toOf(lastMove(game)));

export function goalRule({ name, square }: Goal): GoalRule {
  return name === 'target' ? { reached: (game) => arrival(game) === square } : RULES[name];
}
