import { type Bitboards, bitboards, include, squaresOf } from '../../board/bitboard.js';
import { isRoyal, KING, type SideCode } from '../../board/man.js';
import { EN_PASSANT_CELL } from '../../board/position.js';
import { distance, SQUARES, type Square } from '../../board/square.js';
import type { Game } from '../../rules/game.js';
import { hasPlainKing } from './field.js';

const ANYWHERE = Int32Array.of(-1, -1);

/** The squares on which a side's men could be captured, if it makes so many moves. */
function preyOf({ position, rules, hasNeutrals }: Game, side: SideCode, moves: number): Bitboards {
  const { sets, cells } = position;
  const men = squaresOf(sets, 2 * side).filter((square) => !isRoyal(cells[square]) || rules.capturesKings);
  const prey = bitboards(1);
  if (men.length === 0) return prey;
  if (moves > 0 || hasNeutrals || rules.rebirthSquare || !rules.promises.plainCaptures || cells[EN_PASSANT_CELL] !== 0)
    return ANYWHERE;
  for (const square of men) include(prey, 0, square);
  return prey;
}

/** The squares that a king who never moves denies to a piece of the other side: his own, and to a king his field. */
function closedBy({ position, rules, army }: Game, side: SideCode, moves: readonly number[], piece: number): Bitboards {
  const closed = bitboards(1);
  const king = position.kings[side];
  if (moves[side] > 0 || rules.capturesKings || !hasPlainKing(position, side)) return closed;
  if (piece === KING && rules.promises.attackGivesCheck)
    closed.set(army.walks[2 * KING].moves.aims.subarray(2 * king, 2 * king + 2));
  include(closed, 0, king);
  return closed;
}

/**
 * By `walkIndex` and square: where one move can arrive, from now on. A pawn changes its file only by a capture,
 * so only where there can be a man to capture. `moves` is the most that each side will make before the last.
 */
export function stepsOf(game: Game, moves: readonly number[]): Bitboards[] {
  const prey = moves.map((count, side) => preyOf(game, side, count));
  return game.army.walks.map((walk, index) => {
    const victims = walk.captures.overleaps ? ANYWHERE : prey[(index & 1) ^ 1];
    const closed = closedBy(game, (index & 1) ^ 1, moves, index >> 1);
    return walk.captures.arrivals.map(
      (squares, at) => ((squares & victims[at & 1]) | walk.moves.aims[at]) & ~closed[at & 1],
    );
  });
}

/** By `walkIndex`: the squares to which the rules may take a capturer. */
export function landingsOf({ army, rules }: Game): Bitboards {
  const landings = bitboards(army.walks.length);
  for (let walk = 0; walk < army.walks.length; walk++) {
    for (const square of rules.upheaval?.landings?.(walk >> 1, walk & 1) ?? []) include(landings, 2 * walk, square);
  }
  return landings;
}

/** Where the capture of a side's piece on a square may end: beyond it for a locust, and beside it en passant. */
export function capturersEnds({ army }: Game, piece: number, side: SideCode, square: Square): readonly Square[] {
  if (army.overleaps) return SQUARES;
  if (!((army.enPassantPawns >> piece) & 1)) return [square];
  const { posts } = army.walks[2 * piece + side].moves;
  const longSteps = squaresOf(posts, 2 * square).filter((from) => distance(from, square) > 1);
  const isPassed = (other: Square) =>
    longSteps.some((from) => distance(from, other) + distance(other, square) === distance(from, square));
  return longSteps.length > 0 ? SQUARES.filter(isPassed) : [square];
}
