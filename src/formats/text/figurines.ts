import type { Colour } from '../../problem/man.js';

const FIGURINES = '♔♕♖♗♘♙♚♛♜♝♞♟';

/** As in a FEN: a capital for White. */
export const letterOfFigurine = (figurine: string): string | undefined =>
  figurine.length === 1 ? 'KQRBNPkqrbnp'[FIGURINES.indexOf(figurine)] : undefined;

export const pieceOfFigurine = (figurine: string): string | undefined =>
  letterOfFigurine(figurine)?.toUpperCase().replace('N', 'S');

/** A king and men of his colour only, with no sign of a move. */
const LIST = /^(?:(♔)[^♚-♟]*|♚[^♔-♙]*)$/;
const MOVE = /[♔-♟][\uFE0E\uFE0F]?(?![\uFE0E\uFE0F]|(?:[a-h][1-8])+(?:[\s,;./]|$))/;

/** The lists of `♔h1 ♕a2 - ♚g6 ♟d5`, in which only the figurines tell the colours. */
export function figurineListsIn(line: string): { colour: Colour; text: string }[] {
  if (!/^\s*[♔♚]/.test(line) || MOVE.test(line)) return [];
  const lists = line
    .trim()
    .split(/(?=[♔♚])/)
    .map((text) => LIST.exec(text.replace(/ - $/, '')));
  if (!lists.every((list) => list !== null)) return [];
  return lists.map(([text, isWhite]) => ({ colour: isWhite ? 'white' : 'black', text }));
}
