import { fileOf, isLight, makeSquare, rankOf, SQUARES, type Square } from '../board/square.js';
import type { PlacedMan } from '../problem/man.js';
import type { ConditionUse, Options } from '../problem/problem.js';
import type { Catalogue, Markings } from '../rules/condition.js';
import { markingsOf } from '../rules/markings.js';
import type { Figures } from './figures.js';
import { figurine, INK } from './figurine.js';
import { type Markup, markup } from './markup.js';

export const THEMES = {
  light: { light: '#f3e9d2', dark: '#c4a77f', frame: '#4a3b2a', hole: '#4a3b2a', text: '#1b1a19', page: '#fff' },
  dark: { light: '#aab4bf', dark: '#748394', frame: '#39424d', hole: '#15181c', text: '#e8e6e3', page: '#15181c' },
  print: { light: '#fff', dark: '#cfcfcf', frame: '#000', hole: '#000', text: '#000', page: '#fff' },
} as const;

export type ThemeName = keyof typeof THEMES;

const MARK_COLOURS = {
  move: '#f6d33c',
  rebirth: '#1fae6b',
  fault: '#e5484d',
  special: '#4c8dff',
  theme: '#a855f7',
} as const;

export interface Mark {
  readonly square: Square;
  readonly kind: keyof typeof MARK_COLOURS;
}

export interface Board extends Markings {
  readonly men: readonly PlacedMan[];
}

/** The men of a diagram, and what its conditions mark. */
export function boardOf(
  { men, conditions, options }: { men: readonly PlacedMan[]; conditions: readonly ConditionUse[]; options: Options },
  catalogue: Catalogue,
): Required<Board> {
  return { men, ...markingsOf(conditions, catalogue), ...(options.suppressGrid && { gridLines: [] }) };
}

export interface BoardStyle {
  readonly theme?: ThemeName;
  readonly marks?: readonly Mark[];
  /** Letters and numbers in the corners of the outer squares. */
  readonly coordinates?: boolean;
}

export const SQUARE_SIZE = 100;
export const BOARD_SIZE = 8 * SQUARE_SIZE;

const left = (square: Square): number => SQUARE_SIZE * fileOf(square);
const top = (square: Square): number => SQUARE_SIZE * (7 - rankOf(square));
const outline = (squares: readonly Square[]): string =>
  squares.map((square) => `M${left(square)} ${top(square)}h100v100h-100z`).join('');

/** The border between a square and its neighbour to the right or above. */
const border = ([square, neighbour]: readonly [Square, Square]): string =>
  neighbour === square + 1 ? `M${left(neighbour)} ${top(square)}v100` : `M${left(square)} ${top(square)}h100`;

const imitator = (square: Square): Markup =>
  markup`<circle class="imitator" cx="${left(square) + 50}" cy="${top(square) + 50}" r="30" fill="${INK}"/>`;

/** A move tints its square; the other marks frame it, so that they can be told apart without colour. */
function mark({ square, kind }: Mark): Markup {
  const colour = MARK_COLOURS[kind];
  if (kind === 'move') return markup`<path class="mark-move" d="${outline([square])}" fill="${colour}" opacity=".55"/>`;
  return markup`<rect class="mark-${kind}" x="${left(square) + 4}" y="${top(square) + 4}" width="92" height="92" rx="${kind === 'rebirth' ? 46 : 0}" fill="${colour}" fill-opacity=".35" stroke="${colour}" stroke-width="6"/>`;
}

function coordinateLabels(colour: string): Markup {
  const labels = SQUARES.slice(0, 8).map(
    (line) =>
      markup`<text x="${left(line) + 86}" y="795">${makeSquare(line)[0]}</text><text x="4" y="${top(8 * line) + 19}">${line + 1}</text>`,
  );
  return markup`<g class="coordinates" font-family="sans-serif" font-size="19" fill="${colour}">${labels}</g>`;
}

/** The squares and the men, from 0 to `BOARD_SIZE` each way. */
export function drawBoard(board: Board, figures: Figures, style: BoardStyle): Markup {
  const colours = THEMES[style.theme ?? 'light'];
  const { holes = [], squares = [], gridLines = [], imitators = [] } = board;
  const marks = [...squares.map((square): Mark => ({ square, kind: 'special' })), ...(style.marks ?? [])];
  return markup`${[
    markup`<path class="light" d="M0 0h800v800H0z" fill="${colours.light}"/>`,
    markup`<path class="dark" d="${outline(SQUARES.filter((square) => !isLight(square)))}" fill="${colours.dark}"/>`,
    holes.length > 0 && markup`<path class="hole" d="${outline(holes)}" fill="${colours.hole}"/>`,
    marks.map(mark),
    gridLines.length > 0 &&
      markup`<path class="grid" d="${gridLines.map(border).join('')}" stroke="${colours.frame}" stroke-width="6" stroke-linecap="square"/>`,
    imitators.map(imitator),
    style.coordinates && coordinateLabels(colours.frame),
    board.men.map(
      (man) => markup`<g transform="translate(${left(man.square)} ${top(man.square)})">${figurine(man, figures)}</g>`,
    ),
  ]}`;
}
