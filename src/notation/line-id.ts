import type { PlayedLine } from './write-line.js';

const codesOf = (line: PlayedLine): number[] => line.map(({ move }) => move.code);

/** Tells a line from the others of its setting. */
export const lineId = (line: PlayedLine): string => codesOf(line).join();

/** The same for lines that differ only in the order of their moves. */
export const transpositionId = (line: PlayedLine): string => codesOf(line).sort().join();
