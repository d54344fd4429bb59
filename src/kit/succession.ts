import { BISHOP, KING, KNIGHT, type ManCode, PAWN, pieceOf, QUEEN, ROOK, withPiece } from '../board/man.js';
import type { Square } from '../board/square.js';
import { InputError } from '../problem/error.js';
import type { Army } from '../rules/army.js';
import type { GameView as Game } from '../rules/game-view.js';

/** By piece: the piece that it turns into, if any. */
export type Succession = readonly (number | undefined)[];

/** Each piece turns into the next. */
export function inOrder(pieces: readonly number[]): Succession {
  const succession: (number | undefined)[] = Array.from({ length: 32 });
  for (let index = 1; index < pieces.length; index++) succession[pieces[index - 1]] = pieces[index];
  return succession;
}

export const UPWARDS = inOrder([PAWN, KNIGHT, BISHOP, ROOK, QUEEN]);
export const DOWNWARDS = inOrder([QUEEN, ROOK, BISHOP, KNIGHT, PAWN]);

/** The cycle that a problem names, such as `S B R Q S`, which is the default. */
export function chameleonCycle(army: Army, symbols: readonly string[]): Succession {
  if (symbols.length === 0) return inOrder([KNIGHT, BISHOP, ROOK, QUEEN, KNIGHT]);
  const pieces = symbols.map((symbol) => army.indexOf(symbol));
  if (pieces.length < 2 || pieces.includes(KING) || new Set(pieces.slice(0, -1)).size < pieces.length - 1) {
    throw new InputError(`${symbols.join(' ')} is no order of change for a chameleon (example: S B R Q S)`);
  }
  return inOrder(pieces);
}

export function successor(succession: Succession, man: ManCode): ManCode {
  return withPiece(man, succession[pieceOf(man)] ?? pieceOf(man));
}

/** Turns the man on a square into its successor. */
export function transform({ position }: Game, succession: Succession, square: Square): void {
  const next = successor(succession, position.cells[square]);
  if (next !== position.cells[square]) position.put(square, next);
}
