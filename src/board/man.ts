import type { Numbered } from './kinds.js';

/** The two sides, as indices. */
export type SideCode = Numbered<'side'>;
export const WHITE: SideCode = 0;
export const BLACK: SideCode = 1;
export const SIDES: readonly SideCode[] = [WHITE, BLACK];
export const opponentOf = (side: SideCode): SideCode => side ^ 1;

/**
 * A man in twelve bits: one for each side that owns it (both for a neutral), five for its piece,
 * one for royalty and four for other attributes. 0 is no man.
 */
export type ManCode = Numbered<'man'>;
export const NEUTRAL = 3;
export const MAX_PIECES = 32;
export const ROYAL = 1 << 7;
export const FIRST_ATTRIBUTE = 1 << 8;
export const MAX_ATTRIBUTES = 4;
export const MAN_CODES = FIRST_ATTRIBUTE << MAX_ATTRIBUTES;

const PIECE_BITS = (MAX_PIECES - 1) << 2;

export const colourOf = (man: ManCode): number => man & NEUTRAL;
export const colourOfSide = (side: SideCode): number => 1 << side;
export const belongsTo = (man: ManCode, side: SideCode): boolean => ((man >> side) & 1) !== 0;
/** The side for which a man walks when `side` moves it: that side, unless the man is the other's alone. */
export const ownerOf = (man: ManCode, side: SideCode): SideCode => (belongsTo(man, side) ? side : side ^ 1);
export const isNeutral = (man: ManCode): boolean => (man & NEUTRAL) === NEUTRAL;
export const pieceOf = (man: ManCode): number => (man & PIECE_BITS) >> 2;
export const isRoyal = (man: ManCode): boolean => (man & ROYAL) !== 0;

export const withPiece = (man: ManCode, piece: number): ManCode => (man & ~PIECE_BITS) | (piece << 2);
export const withColour = (man: ManCode, colour: number): ManCode => (man & ~NEUTRAL) | colour;

/** What stands in the cell of a hole: it fills the square, and belongs to nobody. */
export const HOLE: ManCode = 1 << 2;
export const isHole = (content: ManCode): boolean => content === HOLE;

/** The orthodox pieces have the same index in every game. */
export const KING = 0;
export const QUEEN = 1;
export const ROOK = 2;
export const BISHOP = 3;
export const KNIGHT = 4;
export const PAWN = 5;
