import { BLACK, type ManCode, opponentOf, pieceOf, type SideCode } from '../board/man.js';
import { fromOf, type MoveCode, sideOf, toOf } from '../board/move.js';
import { fileOf, NO_SQUARE, rankOf, type Square } from '../board/square.js';
import type { Game } from './game.js';
import { originOf, type Stance, walkerOf } from './stance.js';

const UPWARDS = 1 << 9;
const TRIPLE = 1 << 10;
const PRESENT = 1 << 11;

/**
 * The en passant cell, after a long step that may be captured: the first square passed, the side that may capture,
 * the direction of the step, and whether a second square was passed. 0 otherwise.
 */
export function enPassantCell(passed: Square, pawn: Square, capturer: SideCode): number {
  const ranks = rankOf(pawn) - rankOf(passed);
  const files = Math.sign(fileOf(pawn) - fileOf(passed));
  const shape = ((files + 1) << 7) | (ranks > 0 ? UPWARDS : 0) | (Math.abs(ranks) > 1 ? TRIPLE : 0);
  return passed | (capturer << 6) | shape | PRESENT;
}

export const passedSquare = (cell: number): Square => cell & 63;
export const capturerOf = (cell: number): SideCode => (cell >> 6) & 1;
/** From one square of the pawn's way to the next. */
export const stepOf = (cell: number): number => (cell & UPWARDS ? 7 : -9) + ((cell >> 7) & 3);
export const passerSquare = (cell: number): Square => passedSquare(cell) + stepOf(cell) * (cell & TRIPLE ? 2 : 1);

/** The cell after the move of a pawn that has just been put down. `stance` counts only where rules have stances. */
export function enPassantAfter(game: Game, move: MoveCode, pawn: ManCode, stance: Stance): number {
  const { army, rules, position } = game;
  const bent = rules.stances.length > 0;
  const from = bent ? originOf(stance) : fromOf(move);
  const to = toOf(move);
  const steps = Math.abs(rankOf(to) - rankOf(from));
  if (steps < 2 || game.victim !== 0) return 0;
  if (!((army.enPassantPawns >> (bent ? walkerOf(stance) : pieceOf(pawn))) & 1)) return 0;
  // A hunter goes back as another piece.
  if (!army.isPawn(pawn) && to > from === (sideOf(move) === BLACK)) return 0;
  const capturer = opponentOf(sideOf(move));
  const passed = from + (to - from) / steps;
  const cell = enPassantCell(passed, to, capturer);
  if (steps > 2 || bent || rules.replacesCaptures || !rules.quietMovesArePlain) return cell;
  // A double step is remembered only if a pawn could take it, so that more lines transpose.
  const men = position.men[capturer];
  for (let square = men.first(); square !== NO_SQUARE; square = men.after(square)) {
    const taker = army.enPassantTaker(position.cells[square]);
    if (taker !== 0 && game.walksTo(capturer, square, passed, taker)) return cell;
  }
  return 0;
}
