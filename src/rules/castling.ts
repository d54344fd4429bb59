import { belongsTo, isRoyal, KING, type ManCode, pieceOf, ROOK, type SideCode } from '../board/man.js';
import { fromOf, type MoveCode, sideOf, toOf } from '../board/move.js';
import { afterOf, CASTLING_CELL, cellOf, type Position } from '../board/position.js';
import { fileOf, type Square } from '../board/square.js';
import type { GameView as Game } from './game-view.js';

/** By square: the bit in the castling cell that says that the king or rook at home there has not moved. */
export const UNMOVED = new Uint8Array(64);
[0, 4, 7, 56, 60, 63].forEach((square, index) => {
  UNMOVED[square] = 1 << index;
});

export const kingHome = (side: SideCode): Square => 56 * side + 4;
export const isShort = (castling: MoveCode): boolean => fileOf(toOf(castling)) === 6;
export const rookFrom = (castling: MoveCode): Square => toOf(castling) + (isShort(castling) ? 1 : -2);
export const rookTo = (castling: MoveCode): Square => toOf(castling) + (isShort(castling) ? -1 : 1);

/** Whether a side's king and one of its rooks have not moved. */
export function mayCastle({ cells }: Position, side: SideCode): boolean {
  const home = kingHome(side);
  const rights = cells[CASTLING_CELL];
  return (rights & UNMOVED[home]) !== 0 && (rights & (UNMOVED[home - 4] | UNMOVED[home + 3])) !== 0;
}

/** The right that a man has on a square, in the diagram or when reborn there. */
export function castlingRight(man: ManCode, square: Square): number {
  const atHome = fileOf(square) === 4 ? pieceOf(man) === KING && isRoyal(man) : pieceOf(man) === ROOK;
  return atHome && belongsTo(man, square >> 5) ? UNMOVED[square] : 0;
}

/** Takes the right of a square away and grants it afresh, so that the journal shows it even if the last man had it. */
export function renewCastlingRight(position: Position, square: Square): void {
  if (UNMOVED[square] === 0) return;
  const others = position.cells[CASTLING_CELL] & ~UNMOVED[square];
  position.remember(CASTLING_CELL, others);
  position.remember(CASTLING_CELL, others | castlingRight(position.cells[square], square));
}

/** A man that has left its home square or changed there, since the journal had this length, loses its right. */
export function loseCastlingRights(position: Position, start: number): void {
  const { journal, journalLength, cells } = position;
  let rights = cells[CASTLING_CELL];
  for (let index = start; index < journalLength; index++) {
    const cell = cellOf(journal[index]);
    if (cell < 64) rights &= ~UNMOVED[cell];
    else if (cell === CASTLING_CELL) rights = afterOf(journal[index]);
  }
  position.remember(CASTLING_CELL, rights);
}

/** The king castles neither out of check nor across a square where he would be in check. */
export function mayPassThrough(game: Game, castling: MoveCode): boolean {
  const side = sideOf(castling);
  const start = game.position.journalLength;
  if (fromOf(castling) !== kingHome(side)) game.shift(fromOf(castling), kingHome(side));
  let safe = !game.inCheck(side);
  if (safe) {
    game.shift(kingHome(side), rookTo(castling));
    for (const cross of game.rules.crossings) cross(game, castling);
    safe = !game.inCheck(side);
  }
  game.position.rewind(start);
  return safe;
}
