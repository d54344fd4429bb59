import type { Man } from '../problem/man.js';
import type { Problem } from '../problem/problem.js';
import { BOARD_SIZE, type Board, type BoardStyle, boardOf, drawBoard, SQUARE_SIZE, THEMES } from './board.js';
import { creditLines, fairyPiecesOf, manText, pieceCount } from './caption.js';
import { chooseFigures, type Figures } from './figures.js';
import { figurine } from './figurine.js';
import { type Markup, type MarkupChild, markup } from './markup.js';
import { type CaptionOptions, printedCaption } from './printed-caption.js';

export interface DiagramStyle extends BoardStyle, CaptionOptions {
  /** Whether the composers, the source and the award stand above the board. They do by default. */
  readonly heading?: boolean;
}

const MARGIN = 24;
const FONT_SIZE = 42;
const LINE_HEIGHT = 56;
/** SVG cannot wrap text, nor can we measure it: this many letters of a usual width fill a line. */
const LINE_LETTERS = 34;
const LINE = new RegExp(`\\S.{0,${LINE_LETTERS - 1}}(?=\\s|$)|\\S{${LINE_LETTERS}}`, 'gu');

const wrap = (text: string): string[] => text.match(LINE) ?? [];
const describe = ({ men }: Board): string => `Chess diagram: ${men.map(manText).join(', ') || 'empty board'}`;

function svg(viewBox: readonly number[], label: string, body: MarkupChild): string {
  return markup`<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox.join(' ')}" role="img" aria-label="${label}">${body}</svg>`.toString();
}

/** One man, filling whatever box it is put in. `figures` must have his piece. */
export function figurineSvg(man: Man, figures: Figures): string {
  return svg([0, 0, SQUARE_SIZE, SQUARE_SIZE], `${man.colour} ${man.piece}`, figurine(man, figures));
}

/** The 64 squares and their men, from edge to edge. */
export function boardSvg(board: Board, figures: Figures, style: BoardStyle = {}): string {
  return svg([0, 0, BOARD_SIZE, BOARD_SIZE], describe(board), drawBoard(board, figures, style));
}

function headingRows({ credit }: Problem): Markup[] {
  const centred = (line: string, weight: string) =>
    markup`<text x="${BOARD_SIZE / 2}" text-anchor="middle" font-weight="${weight}">${line}</text>`;
  return [
    ...(credit.authors ?? []).flatMap(wrap).map((line) => centred(line, 'bold')),
    ...creditLines(credit)
      .flatMap(wrap)
      .map((line) => centred(line, 'normal')),
  ];
}

function captionRows(problem: Problem, figures: Figures, style: DiagramStyle): Markup[] {
  const { stipulation, test, demands, conditions, twins, attributes, legend } = printedCaption(problem, style);
  const lines = [demands.join(', '), conditions.join(', '), ...twins, ...attributes];
  const samples = legend.flatMap(({ piece, colour, text }) => {
    const sample = markup`<g transform="translate(0 -40) scale(.52)"><rect width="100" height="100" rx="10" fill="${THEMES[style.theme ?? 'light'].light}"/>${figurine({ colour, piece }, figures)}</g>`;
    return wrap(text).map((line, index) => markup`${index === 0 && sample}<text x="66">${line}</text>`);
  });
  return [
    markup`<text font-weight="bold">${stipulation}</text><text x="${BOARD_SIZE}" text-anchor="end">${`${test} ${pieceCount(problem.men)}`.trim()}</text>`,
    ...lines.flatMap(wrap).map((line) => markup`<text>${line}</text>`),
    ...samples,
  ];
}

/** A problem as a magazine prints it: credit, board, stipulation, conditions, twins and a legend of its fairy men. */
export function diagramSvg(problem: Problem, style: DiagramStyle): string {
  const colours = THEMES[style.theme ?? 'light'];
  const figures = chooseFigures(fairyPiecesOf(problem), style.catalogue);
  const above = style.heading === false ? [] : headingRows(problem);
  const below = captionRows(problem, figures, style);
  const stack = (rows: Markup[], start: number) =>
    rows.map((row, index) => markup`<g transform="translate(0 ${start + index * LINE_HEIGHT + FONT_SIZE})">${row}</g>`);
  const top = above.length > 0 ? -above.length * LINE_HEIGHT - 2 * MARGIN : -MARGIN;
  const [width, height] = [BOARD_SIZE + 2 * MARGIN, BOARD_SIZE + below.length * LINE_HEIGHT + 2 * MARGIN - top];
  return svg([-MARGIN, top, width, height], describe(problem), [
    markup`<rect class="page" x="${-MARGIN}" y="${top}" width="${width}" height="${height}" fill="${colours.page}"/>`,
    markup`<rect x="-7" y="-7" width="${BOARD_SIZE + 14}" height="${BOARD_SIZE + 14}" fill="${colours.frame}"/>`,
    drawBoard(boardOf(problem, style.catalogue), figures, style),
    markup`<g class="text" font-family="Georgia, 'Times New Roman', serif" font-size="${FONT_SIZE}" fill="${colours.text}">${stack(above, top + MARGIN)}${stack(below, BOARD_SIZE + MARGIN)}</g>`,
  ]);
}
