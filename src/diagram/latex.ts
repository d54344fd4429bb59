import { fileOf, makeSquare, rankOf, type Square } from '../board/square.js';
import { composersText, makeSource } from '../formats/credit.js';
import { romanised } from '../formats/everyday/romanise.js';
import { InputError } from '../problem/error.js';
import type { Colour } from '../problem/man.js';
import type { Problem } from '../problem/problem.js';
import type { Catalogue } from '../rules/condition.js';
import { boardOf } from './board.js';
import { chooseFigures, type Figure } from './figures.js';
import { type CaptionOptions, printedCaption } from './printed-caption.js';

// The package speaks German.
const COLOURS: Record<Colour, string> = { white: 'w', black: 's', neutral: 'n' };
const SHAPES: Record<Figure['shape'], string> = { K: 'K', Q: 'D', R: 'T', B: 'L', S: 'S', P: 'B' };
const TURNS: Record<number, string> = { 0: '', 90: 'R', 180: 'U', 270: 'L' };

const SIGNS: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '^': '\\textasciicircum{}',
  '~': '\\textasciitilde{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  // It would end an item of the package's lists.
  ';': '{;}',
  '→': '\\ra{}',
  '↔': '\\lra{}',
  '−': '--',
  '°': '\\textdegree{}',
};

/** Any text, on one line, as LaTeX prints it. */
export function latexText(words: string): string {
  return words
    .normalize()
    .replace(/[\s\p{C}]+/gu, ' ')
    .replace(/[#$%&_{}\\^~<>|;→↔−°]/g, (sign) => SIGNS[sign] ?? `\\${sign}`);
}

const textList = (items: readonly string[]): string => items.map(latexText).join('; ');
const squareList = (squares: readonly Square[], prefix = ''): string =>
  [...new Set(squares)].map((square) => prefix + makeSquare(square)).join(', ');

/** Its direction, the corner where it starts, and its length. */
const gridLine = ([square, neighbour]: readonly [Square, Square]): string =>
  `${neighbour === square + 1 ? 'v' : 'h'}${fileOf(neighbour)}${rankOf(neighbour)}1`;

/** A `diagram` environment for the package `chess-problem-diagrams`. */
export function diagramLatex(
  problem: Problem,
  catalogue: Catalogue,
  options: Omit<CaptionOptions, 'catalogue'> = {},
): string {
  const { men, credit } = problem;
  const caption = printedCaption(problem, { ...options, catalogue });
  const { holes, imitators, squares, gridLines } = boardOf(problem, catalogue);
  const figures = chooseFigures(
    caption.legend.map(({ piece }) => piece),
    catalogue,
  );
  const figureOf = (piece: string) => {
    const { shape, turn } = figures.get(piece) as Figure;
    if (!(turn in TURNS)) throw new InputError(`the LaTeX package has no figurine left for the piece ${piece}`);
    return SHAPES[shape] + TURNS[turn];
  };
  const legend = caption.legend.map(({ piece, text }) => {
    const colours = new Set(men.filter((man) => man.piece === piece).map((man) => COLOURS[man.colour]));
    return `{${[...colours].join('') || 'w'}}{${figureOf(piece)}}{${latexText(text)}}`;
  });
  const fields = {
    author: latexText(composersText(credit)),
    source: latexText(makeSource(credit.source ?? {})),
    award: latexText(credit.award ?? ''),
    dedication: latexText(credit.title ?? ''),
    pieces: men.map((man) => COLOURS[man.colour] + figureOf(man.piece) + makeSquare(man.square)).join(', '),
    fieldtext: [squareList(holes, '{\\rule{1.3em}{1.3em}}'), squareList(imitators, '{\\huge\\textbullet}')]
      .filter(Boolean)
      .join(', '),
    fieldframe: squareList(squares),
    gridlines: gridLines.map(gridLine).join(', '),
    stipulation: latexText(caption.stipulation),
    condition: textList([...caption.demands, ...caption.conditions]),
    twins: textList(caption.twins),
    piecedefs: legend.join('; '),
    remark: textList([...caption.attributes, ...(options.tested?.by ? [caption.test] : [])]),
  };
  // Without `\nocomputer` the package prints "C-", and without `\normalnames` it insists on "Surname, Name".
  const commands = [
    `${caption.test === 'C+' ? '\\Co+' : '\\nocomputer'}\\normalnames`,
    ...Object.entries(fields).flatMap(([name, value]) => (value.trim() ? `\\${name}{${value}}` : [])),
  ];
  return `\\begin{diagram}%\n${commands.map((command) => `  ${command}%\n`).join('')}\\end{diagram}\n`;
}

/** What pdfLaTeX has in its usual fonts. */
const SETTABLE = /[\n -~¡-ĥĨ-ķĹ-ľŁ-ňŊ-ťŨ-žȘ-ț–—‘’‚“”„†‡•…‰‹›€№™]/u;

/** The characters of a document at which pdfLaTeX would stop. */
export const unsettableIn = (latex: string): string[] => [...new Set(latex)].filter((sign) => !SETTABLE.test(sign));

/** Lets pdfLaTeX set a character as the nearest Latin letters, or as a question mark. */
function substitute(sign: string): string {
  const plain = romanised(sign)
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/\p{Pd}/gu, '-');
  const code = (sign.codePointAt(0) as number).toString(16).toUpperCase().padStart(4, '0');
  return `\\ifPDFTeX\\DeclareUnicodeCharacter{${code}}{${/^[ -~]*$/.test(plain) ? latexText(plain) : '?'}}\\fi\n`;
}

/** A whole document. */
export function latexPage(body: string, preamble = ''): string {
  return `\\documentclass[a4paper]{article}
\\usepackage{iftex}
\\ifPDFTeX\\usepackage[T1]{fontenc}\\fi
\\usepackage{diagram}
${unsettableIn(body).map(substitute).join('')}${preamble}\\begin{document}
${body}\\end{document}
`;
}

/** A whole document around such environments. */
export const latexDocument = (diagrams: readonly string[]): string =>
  latexPage(`\\raggedright\n${diagrams.join('\\quad\n')}`);
