import { fileOf, makeSquare, rankOf, type Square } from '../board/square.js';
import { composersText, makeSource } from '../formats/credit.js';
import { InputError } from '../problem/error.js';
import type { Colour } from '../problem/man.js';
import type { Problem } from '../problem/problem.js';
import type { Catalogue } from '../rules/rule.js';
import { boardOf } from './board.js';
import {
  attributeLines,
  conditionText,
  demands,
  fairyPiecesOf,
  pieceText,
  stipulationText,
  twinLines,
} from './caption.js';
import { chooseFigures, type Figure } from './figures.js';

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

function text(words: string): string {
  return words
    .normalize()
    .replace(/[\s\p{C}]+/gu, ' ')
    .replace(/[#$%&_{}\\^~<>|;→↔−°]/g, (sign) => SIGNS[sign] ?? `\\${sign}`);
}

const textList = (items: readonly string[]): string => items.map(text).join('; ');
const squareList = (squares: readonly Square[], prefix = ''): string =>
  [...new Set(squares)].map((square) => prefix + makeSquare(square)).join(', ');

/** Its direction, the corner where it starts, and its length. */
const gridLine = ([square, neighbour]: readonly [Square, Square]): string =>
  `${neighbour === square + 1 ? 'v' : 'h'}${fileOf(neighbour)}${rankOf(neighbour)}1`;

/** A `diagram` environment for the package `chess-problem-diagrams`. */
export function diagramLatex(problem: Problem, catalogue: Catalogue): string {
  const { men, credit } = problem;
  const { holes, imitators, squares, gridLines } = boardOf(problem, catalogue);
  const fairies = fairyPiecesOf(problem);
  const figures = chooseFigures(fairies, catalogue);
  const figureOf = (piece: string) => {
    const { shape, turn } = figures.get(piece) as Figure;
    if (!(turn in TURNS)) throw new InputError(`the LaTeX package has no figurine left for the piece ${piece}`);
    return SHAPES[shape] + TURNS[turn];
  };
  const legend = fairies.map((piece) => {
    const colours = new Set(men.filter((man) => man.piece === piece).map((man) => COLOURS[man.colour]));
    return `{${[...colours].join('') || 'w'}}{${figureOf(piece)}}{${text(pieceText(piece, problem, catalogue))}}`;
  });
  const fields = {
    author: text(composersText(credit)),
    source: text(makeSource(credit.source ?? {})),
    award: text(credit.award ?? ''),
    dedication: text(credit.title ?? ''),
    pieces: men.map((man) => COLOURS[man.colour] + figureOf(man.piece) + makeSquare(man.square)).join(', '),
    fieldtext: [squareList(holes, '{\\rule{1.3em}{1.3em}}'), squareList(imitators, '{\\huge\\textbullet}')]
      .filter(Boolean)
      .join(', '),
    fieldframe: squareList(squares),
    gridlines: gridLines.map(gridLine).join(', '),
    stipulation: text(stipulationText(problem)),
    condition: textList([...demands(problem), ...problem.conditions.map(conditionText)]),
    twins: textList(twinLines(problem)),
    piecedefs: legend.join('; '),
    remark: textList(attributeLines(men)),
  };
  // Without `\nocomputer` the package prints "C-", and without `\normalnames` it insists on "Surname, Name".
  const commands = [
    '\\nocomputer\\normalnames',
    ...Object.entries(fields).flatMap(([name, value]) => (value.trim() ? `\\${name}{${value}}` : [])),
  ];
  return `\\begin{diagram}%\n${commands.map((command) => `  ${command}%\n`).join('')}\\end{diagram}\n`;
}

/** A whole document around such environments. */
export function latexDocument(diagrams: readonly string[]): string {
  return `\\documentclass[a4paper]{article}
\\usepackage{iftex}
\\ifPDFTeX\\usepackage[T1]{fontenc}\\fi
\\usepackage{diagram}
\\begin{document}
\\raggedright
${diagrams.join('\\quad\n')}\\end{document}
`;
}
