import { makeSquare, squareAt } from '../../board/square.js';
import { footerLanguageOf } from '../popeye/footer.js';
import { letterOfFigurine } from './figurines.js';

/** Lines that draw a board, and the same position as one line of lists or of FEN. */
export interface DrawnBoard {
  readonly lines: number;
  readonly text: string;
}

const EMPTY = /^[.·_-]$/;
const LETTER = /^[A-Za-z♔-♟]$/;
const UNSPACED = /^[.·_KQRBNSP♔-♟-]{8}$/i;
/** Popeye marks Black with `-` and neutrals with `=`. */
const MARKED = /^([-=]?)([A-Z\d]{1,2})$/;
/** An edge, the gap between two ranks, or the letters of the files. */
const FRAME = /^\s*(?:\+[-+a-h]{8,}\+|\|\s*\||a\s*b\s*c\s*d\s*e\s*f\s*g\s*h)\s*$/;
const HEADINGS = {
  english: ['White', 'Black', 'Neutral'],
  german: ['Weiß', 'Schwarz', 'Neutral'],
  french: ['Blancs', 'Noirs', 'Neutres'],
};

export const hasFrame = (text: string): boolean => text.includes('+---a---b');

/** The eight squares of a rank. A number beside them must be that rank's. */
function cellsOf(line: string, rank: number): string[] | undefined {
  const bare = line
    .replace(/[\uFE0E\uFE0F]/g, '')
    .replace(new RegExp(`^\\s*(?:${rank}(?=[\\s|]))?\\s*\\|?|(?:\\|\\s*|\\s)${rank}\\s*$|\\|\\s*$`, 'g'), '')
    .trim();
  const cells = bare.split(UNSPACED.test(bare) ? '' : /\s+/);
  const isCell = (cell: string) => EMPTY.test(cell) || LETTER.test(cell) || (MARKED.test(cell) && !/^\d$/.test(cell));
  return cells.length === 8 && cells.every(isCell) ? cells : undefined;
}

function asLists(ranks: readonly string[][], following: readonly string[]): string | undefined {
  const lists: string[][] = [[], [], []];
  for (const [row, cells] of ranks.entries()) {
    for (const [file, cell] of cells.entries()) {
      const man = MARKED.exec(cell);
      if (man) lists[['', '-', '='].indexOf(man[1])].push(man[2] + makeSquare(squareAt(file, 7 - row)));
      else if (!EMPTY.test(cell)) return undefined;
    }
  }
  // Popeye's last line tells the language of its letters.
  const headings = HEADINGS[footerLanguageOf(following.find(footerLanguageOf) ?? '') ?? 'english'];
  return lists.flatMap((men, colour) => (men.length > 0 ? `${headings[colour]}: ${men.join(' ')}` : [])).join(' ');
}

function asFen(ranks: readonly string[][]): string | undefined {
  if (!ranks.flat().every((cell) => EMPTY.test(cell) || LETTER.test(cell))) return undefined;
  const rankOf = (cells: readonly string[]) =>
    cells.map((cell) => (EMPTY.test(cell) ? '.' : (letterOfFigurine(cell) ?? cell))).join('');
  return ranks.map((cells) => rankOf(cells).replace(/\.+/g, (gap) => String(gap.length))).join('/');
}

/** The board that is drawn from a line on: as Popeye prints it, or with dots, and small letters for Black. */
export function drawnBoardAt(lines: readonly string[], start: number): DrawnBoard | undefined {
  const ranks: string[][] = [];
  let end = start;
  for (; end < lines.length && end - start < 24 && lines[end].length < 100; end++) {
    if (FRAME.test(lines[end])) continue;
    const cells = cellsOf(lines[end], 8 - ranks.length);
    if (!cells) break;
    ranks.push(cells);
  }
  const cells = ranks.flat();
  const isLarger = start > 0 && !FRAME.test(lines[start - 1]) && cellsOf(lines[start - 1], 9) !== undefined;
  if (ranks.length !== 8 || isLarger || !cells.some((cell) => EMPTY.test(cell))) return undefined;
  const isMarked = cells.some((cell) => MARKED.exec(cell)?.[1]);
  const text = isMarked ? asLists(ranks, lines.slice(end)) : asFen(ranks);
  return text ? { lines: end - start, text } : undefined;
}
