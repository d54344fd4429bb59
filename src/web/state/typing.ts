import type { Square } from '../../board/square.js';
import { builtIn } from '../../catalogue.js';
import type { Man } from '../../problem/man.js';
import { findPiece } from '../../rules/army-of.js';
import { unlessRefused } from '../edits/refusal.js';

/** Keys that follow each other within so many milliseconds spell one piece, such as `PA` or `R/B`. */
const PAUSE = 700;

export interface Keystroke {
  readonly key: string;
  readonly square: Square;
  /** In milliseconds. */
  readonly time: number;
}

/** What has been typed on a square. */
export interface Spelling extends Keystroke {
  readonly letters: string;
  /** A capital makes it white and a small letter black, as in FEN. Absent while the letters are only a beginning. */
  readonly man?: Man;
}

/** `own` are the symbols of pieces that the problem defines. Nothing if no piece begins so. */
export function spelled(last: Spelling | undefined, stroke: Keystroke, own: readonly string[]): Spelling | undefined {
  const symbols = [...own, ...builtIn.pieces.map(({ symbol }) => symbol)];
  const isBegun = (letters: string) => {
    const [forward, back, more] = letters.toUpperCase().split('/');
    const begins = symbols.some((symbol) => symbol.startsWith(back ?? forward));
    return begins && more === undefined && (back === undefined || symbols.includes(forward));
  };
  const goesOn = last?.square === stroke.square && stroke.time - last.time < PAUSE;
  const letters = [...(goesOn ? [last.letters + stroke.key] : []), stroke.key].find(isBegun);
  if (!letters || stroke.key.length !== 1) return undefined;
  const piece = letters.toUpperCase();
  const isWhole = own.includes(piece) || unlessRefused(() => findPiece(piece, builtIn));
  return {
    ...stroke,
    letters,
    ...(isWhole && { man: { colour: letters[0] === piece[0] ? 'white' : 'black', piece } }),
  };
}
