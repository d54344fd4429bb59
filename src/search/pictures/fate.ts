/** What a picture asks of one man. */
export type Fate = number;
/** Nothing. */
export const FREE = 0;
/** That it be off the board. */
export const CAPTURED = 1;
/** That it be on the board, but not where it starts. */
export const MOVED = 2;
/** One of these two. Only a sketch leaves it open which. */
export const GONE = 3;
/** That it never move. */
export const STILL = 4;
/** That it move, and come back. A picture adds the man's number, as the way back depends on where he starts. */
export const SWITCHBACK = 5;
/** The fates from here on are places: that it stand on a square, as a certain piece. */
export const FIRST_PLACE = 64;

export const fateAt = (stop: number): Fate => FIRST_PLACE + (stop & 2047);
export const isPlace = (fate: Fate): boolean => fate >= FIRST_PLACE;
export const pieceIn = (fate: Fate): number => (fate - FIRST_PLACE) >> 6;
