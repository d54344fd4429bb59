import type { Numbered } from './kinds.js';

/** 0 is a1, 7 is h1, 63 is h8. */
export type Square = Numbered<'square'>;

/** Stands where a square could be but is not: off the board, no king, no rebirth. */
export const NO_SQUARE: Square = -1;

export const SQUARES: readonly Square[] = Array.from({ length: 64 }, (_, square) => square);

export const fileOf = (square: Square): number => square & 7;
export const rankOf = (square: Square): number => square >> 3;
export const isOnEdge = (square: Square): boolean => fileOf(square) % 7 === 0 || rankOf(square) % 7 === 0;
export const isLight = (square: Square): boolean => ((square ^ (square >> 3)) & 1) === 1;

export function squareAt(file: number, rank: number): Square {
  return (file | rank) & ~7 ? NO_SQUARE : rank * 8 + file;
}

export function shifted(square: Square, files: number, ranks: number): Square {
  return squareAt(fileOf(square) + files, rankOf(square) + ranks);
}

/** The number of king's steps between two squares. */
export function distance(a: Square, b: Square): number {
  return Math.max(Math.abs(fileOf(a) - fileOf(b)), Math.abs(rankOf(a) - rankOf(b)));
}

export function makeSquare(square: Square): string {
  return 'abcdefgh'[fileOf(square)] + (rankOf(square) + 1);
}

export function parseSquare(name: string): Square | undefined {
  if (!/^[a-h][1-8]$/i.test(name)) return undefined;
  return squareAt('abcdefgh'.indexOf(name[0].toLowerCase()), Number(name[1]) - 1);
}
