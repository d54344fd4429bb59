import type { Numbered } from './kinds.js';
import type { SideCode } from './man.js';
import type { Square } from './square.js';

/**
 * A move in one integer: departure, arrival, the square of the victim (the arrival square if there is none),
 * the side, flags for castling and en passant, and the player's choices, such as a promotion, as the digits of one number.
 */
export type MoveCode = Numbered<'move'>;

/** No move has this code: it would stay on b1 and capture on a1. */
export const NO_MOVE: MoveCode = 1 | (1 << 6);

export const CASTLING = 1 << 19;
export const EN_PASSANT = 1 << 20;
/** Both flags together mark a move of a rule's own kind. */
export const SPECIAL = CASTLING | EN_PASSANT;
const CHOICE_SHIFT = 21;
export const MAX_CHOICES = 1 << (32 - CHOICE_SHIFT);

export function moveCode(side: SideCode, from: Square, to: Square, victim: Square): MoveCode {
  return from | (to << 6) | (victim << 12) | (side << 18);
}

export const fromOf = (move: MoveCode): Square => move & 63;
export const toOf = (move: MoveCode): Square => (move >> 6) & 63;
export const victimOf = (move: MoveCode): Square => (move >> 12) & 63;
export const sideOf = (move: MoveCode): SideCode => (move >> 18) & 1;
export const isCastling = (move: MoveCode): boolean => (move & SPECIAL) === CASTLING;
export const isEnPassant = (move: MoveCode): boolean => (move & SPECIAL) === EN_PASSANT;
export const isSpecial = (move: MoveCode): boolean => (move & SPECIAL) === SPECIAL;
/** In the form that `MoveList.keep` takes. */
export const capturesOn = (victim: Square, move: MoveCode): boolean => victimOf(move) === victim;
export const choiceOf = (move: MoveCode): number => move >>> CHOICE_SHIFT;

export function withChoice(move: MoveCode, choice: number): MoveCode {
  return (move & ((1 << CHOICE_SHIFT) - 1)) | (choice << CHOICE_SHIFT);
}
