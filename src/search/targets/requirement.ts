/** What a target asks of one man. */
export type Requirement = number;
/** Nothing. */
export const FREE = 0;
/** That it be off the board. */
export const CAPTURED = 1;
/** That it be on the board, but not where it starts. */
export const MOVED = 2;
/** One of these two. Only a partial target leaves it open which. */
export const GONE = 3;
/** That it never move. */
export const STILL = 4;
/** That it move, and come back. A target adds the man's number, as the way back depends on where he starts. */
export const SWITCHBACK = 5;
/** The requirements from here on are places: that it stand on a square, as a certain piece. */
export const FIRST_PLACE = 64;

export const requiredAt = (waypoint: number): Requirement => FIRST_PLACE + (waypoint & 2047);
export const isPlace = (requirement: Requirement): boolean => requirement >= FIRST_PLACE;
export const pieceIn = (requirement: Requirement): number => (requirement - FIRST_PLACE) >> 6;
