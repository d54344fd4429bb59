import type { Piece } from '../rules/piece.js';
import { LANGUAGES, letterOf } from './letters.js';

/** Stands for the slash of `R/B` while a solution is read, as a slash parts two moves. It counts as a letter. */
export const HUNTER_BAR = '\u01c0';

export const withBar = (letters: string): string => letters.replace('/', HUNTER_BAR);

/** A text of the same length, in which the letters of these pieces have no slash. */
export function withHuntersJoined(text: string, pieces: readonly Piece[]): string {
  const hunters = pieces.filter(({ symbol }) => symbol.includes('/'));
  const spellings = hunters.flatMap(({ symbol }) => LANGUAGES.map((language) => letterOf(symbol, language)));
  return spellings.reduce((joined, letters) => joined.replaceAll(letters, withBar(letters)), text);
}
