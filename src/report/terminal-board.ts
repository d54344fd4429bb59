import { isLight, type Square, squareAt } from '../board/square.js';
import type { Board } from '../diagram/board.js';
import type { PlacedMan } from '../problem/man.js';
import { manOn } from '../problem/twins.js';
import { type Paint, unpainted } from './paint.js';

/** The solid figurines, which take a colour well. The pawn asks not to be drawn as an emoji. */
const FIGURINES: Readonly<Record<string, string>> = { K: '♚', Q: '♛', R: '♜', B: '♝', S: '♞', P: '♟\uFE0E' };

/** What stands on a square without a man. */
function signOf({ holes, imitators }: Board, square: Square): string | undefined {
  if (imitators?.includes(square)) return '●';
  return holes?.includes(square) ? '#' : undefined;
}

function plainCell(man: PlacedMan | undefined, sign = '.'): string {
  if (!man) return ` ${sign} `;
  if (man.colour === 'neutral') return `=${man.piece}`.padEnd(3);
  return ` ${man.colour === 'white' ? man.piece : man.piece.toLowerCase()}`.padEnd(3);
}

function paintedCell(man: PlacedMan | undefined, square: Square, paint: Paint, sign = ' '): string {
  const ground = isLight(square) ? 'lightSquare' : 'darkSquare';
  return man
    ? paint(` ${FIGURINES[man.piece] ?? man.piece}${' '.repeat(Math.max(0, 2 - man.piece.length))}`, ground, man.colour)
    : paint(` ${sign} `, ground, 'black');
}

/** A board with a caption beside it. Without colour, White has capitals, Black small letters and neutrals `=`. */
export function* terminalBoard(board: Board, caption: readonly string[], paint: Paint): Generator<string> {
  const rows = Array.from({ length: 8 }, (_, row) => {
    const cells = Array.from({ length: 8 }, (_, file) => {
      const square = squareAt(file, 7 - row);
      const man = manOn(board.men, square);
      const sign = signOf(board, square);
      return paint === unpainted ? plainCell(man, sign) : paintedCell(man, square, paint, sign);
    });
    return `${paint(String(8 - row), 'dim')} ${cells.join('')}`;
  });
  rows.push(paint('   a  b  c  d  e  f  g  h ', 'dim'));
  for (let row = 0; row < Math.max(rows.length, caption.length); row++) {
    yield `  ${rows[row] ?? ' '.repeat(26)}   ${caption[row] ?? ''}`.trimEnd();
  }
}
