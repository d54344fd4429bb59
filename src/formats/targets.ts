/** The formats in which problems are written. */
export const TARGETS = ['popeye', 'olv', 'pgn', 'fen', 'epd'] as const;
export type Target = (typeof TARGETS)[number];
