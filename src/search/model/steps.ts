import { Bitboard, EVERYWHERE, NOWHERE, type Squares } from '../../board/bitboard.js';
import { isRoyal, KING, opponentOf, SIDES, type SideCode } from '../../board/man.js';
import { EN_PASSANT_CELL } from '../../board/position.js';
import { distance, SQUARES, type Square } from '../../board/square.js';
import type { Game } from '../../rules/game.js';
import { hasPlainKing } from './king-field.js';
import type { Model } from './model.js';

/** The squares on which a side's men could be captured, if it makes so many moves. */
function victimSquares({ game, assumes }: Model, side: SideCode, moves: number): Squares {
  const { men, cells } = game.position;
  const victims = men[side].squares().filter((square) => !isRoyal(cells[square]) || !assumes.kingsStay);
  const standStill = moves === 0 && assumes.noNeutrals && assumes.victimsStayOff && cells[EN_PASSANT_CELL] === 0;
  return victims.length === 0 || standStill ? Bitboard.of(victims) : EVERYWHERE;
}

/** The squares that a king who never moves denies to a piece of the other side: his own, and to a king his field. */
function closedSquares({ game, assumes }: Model, side: SideCode, moves: number, piece: number): Squares {
  const king = game.position.kings[side];
  if (moves > 0 || !assumes.kingsStay || !hasPlainKing(game.position, side)) return NOWHERE;
  const field = piece === KING && assumes.attackIsCheck ? game.army.walkAs(KING, side).aims[king] : NOWHERE;
  return new Bitboard().copy(field).add(king);
}

/**
 * By `walkIndex` and square: where one move can arrive, from now on. A pawn changes its file only by a capture,
 * so only where there can be a man to capture. `moves` is the most that each side will make before the last.
 */
export function stepsOf(model: Model, moves: readonly number[]): Bitboard[][] {
  const victims = SIDES.map((side) => victimSquares(model, side, moves[side]));
  return model.game.army.walks.map((walk, index) => {
    const opponent = opponentOf(index & 1);
    const ends = walk.captures.overleaps ? EVERYWHERE : victims[opponent];
    const closed = closedSquares(model, opponent, moves[opponent], index >> 1);
    return walk.captures.arrivals.map((squares, from) =>
      new Bitboard().both(squares, ends).or(walk.moves.aims[from]).andNot(closed),
    );
  });
}

/** Where the capture of a side's piece on a square may end: beyond it for a locust, and beside it en passant. */
export function capturersEnds({ army }: Game, piece: number, side: SideCode, square: Square): readonly Square[] {
  if (army.overleaps) return SQUARES;
  const origins = (army.enPassantPawns >> piece) & 1 ? army.walkAs(piece, side).moves.origins[square] : NOWHERE;
  const longSteps = origins.squares().filter((from) => distance(from, square) > 1);
  const isPassed = (other: Square) =>
    longSteps.some((from) => distance(from, other) + distance(other, square) === distance(from, square));
  return longSteps.length > 0 ? SQUARES.filter(isPassed) : [square];
}
