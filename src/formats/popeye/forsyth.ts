import type { Square } from '../../board/square.js';
import { InputError } from '../../problem/error.js';
import type { Colour, PlacedMan } from '../../problem/man.js';
import { quoted } from '../source.js';

const COLOUR_SIGNS: Record<string, Colour> = { '+': 'white', '-': 'black', '=': 'neutral' };
const PART = /(\d+)|\/|([-+=]?)(?:\.([a-z\d]{2})|([a-z]))|\((!?)([a-z][1-3]?)\)|./gis;

/**
 * Reads a board in Popeye's Forsyth notation, of which FEN's is a special case. Slashes and the last empty squares
 * may be left out, but a slash stands only at the end of a rank. Also returns the number of squares given.
 * YACPDB's turned figures come to `pieceOf` in their brackets, as `(Q2)`; `(!q2)` is a neutral one.
 */
export function parseForsyth(
  text: string,
  pieceOf: (letters: string, square: Square) => string,
): { men: PlacedMan[]; size: number } {
  const men: PlacedMan[] = [];
  let size = 0;
  let rankStart = 0;
  for (const [part, empty, sign, pair, single, neutral, figure] of text.matchAll(PART)) {
    const letters = pair ?? single ?? figure;
    if (empty) size += Number(empty);
    else if (letters) {
      const colour = COLOUR_SIGNS[neutral ? '=' : sign] ?? (/^[a-z]/.test(letters) ? 'black' : 'white');
      const square = size++ ^ 56;
      men.push({ colour, piece: pieceOf(figure?.length === 2 ? `(${figure})` : letters, square), square });
    } else if (part !== '/') throw new InputError(`unexpected ${quoted(part)} in the position`);
    else if (size % 8 === 0) rankStart = size;
    else throw new InputError(`rank ${8 - rankStart / 8} of the position has ${size - rankStart} squares`);
    if (size > 64) throw new InputError('the position has more than 64 squares');
  }
  return { men, size };
}
