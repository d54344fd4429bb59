import { expect, test } from 'vitest';
import { builtIn as catalogue } from '../../src/catalogue.js';
import { boardOf } from '../../src/diagram/board.js';
import { chooseFigures } from '../../src/diagram/figures.js';
import { diagramLatex } from '../../src/diagram/latex.js';
import { boardSvg, diagramSvg, figurineSvg } from '../../src/diagram/svg.js';
import { HELPMATE, problemOf } from '../tourney/entries.js';

const fairy = problemOf({
  white: 'Ka1 Gb2',
  black: 'Kh8 Nc3',
  neutral: 'Pd4',
  stipulation: 'h#2',
  options: ['Circe', 'Hole e5'],
  twins: { b: 'Move a1 a2', c: 'Continued Add White PAh1' },
  'intended-solutions': '2',
  authors: ['Composer A', 'Composer B'],
});
const wordsOf = (svg) => Array.from(svg.matchAll(/<text[^>]*>([^<]*)/g), ([, words]) => words);

test('a diagram says all that a solver must know', () => {
  expect(wordsOf(diagramSvg(fairy, { catalogue }))).toEqual([
    ...['Composer A', 'Composer B', 'h#2', '(2+2+1n)', '2 solutions', 'Circe, Hole e5', 'b) wKa1→a2', '+c) +wPAh1'],
    ...['grasshopper (G)', 'nightrider (N)', 'pao (PA)'],
  ]);
});

test('men, holes and marks lie on their squares', () => {
  const svg = boardSvg(boardOf(fairy, catalogue), chooseFigures(['G', 'N'], catalogue), {
    marks: [{ square: 7, kind: 'move' }],
  });
  expect(svg.match(/translate\(.*?\)/g)).toEqual(
    ['0 700', '100 600', '700 0', '200 500', '300 400'].map((place) => `translate(${place})`),
  );
  expect(svg).toContain('class="hole" d="M400 300h');
  expect(svg).toContain('class="mark-move" d="M700 700h');
  expect(svg).toContain('class="dark" d="M0 700h');
});

test('a fairy man is turned, and a neutral half-filled', () => {
  const figures = chooseFigures(['G'], catalogue);
  const fills = (colour) => figurineSvg({ colour, piece: 'G' }, figures).match(/<g fill="[^"]*"/g);
  expect(figurineSvg({ colour: 'white', piece: 'G' }, figures)).toContain('rotate(180');
  expect(fills('neutral')).toEqual([...fills('white'), ...fills('black')]);
});

test('a fairy piece takes the shape of its kin, and a hunter that of its forward piece', () => {
  const figures = chooseFigures(['TR', 'SC', 'B/R', 'MP'], catalogue);
  expect(['TR', 'SC', 'B/R', 'MP'].map((symbol) => figures.get(symbol).shape)).toEqual(['R', 'Q', 'B', 'P']);
});

test('the figures do not depend on the order of the pieces', () => {
  const symbols = ['Z', 'GN', 'CA', 'GI', 'L', 'LE'];
  expect(chooseFigures(symbols.toReversed(), catalogue)).toEqual(chooseFigures(symbols, catalogue));
});

test('every attribute has a mark of its own', () => {
  const figures = chooseFigures([], catalogue);
  const pictures = [[], ...catalogue.attributes.map(({ name }) => [name])].map((attributes) =>
    figurineSvg({ colour: 'white', piece: 'R', attributes }, figures),
  );
  expect(new Set(pictures).size).toBe(pictures.length);
  expect(wordsOf(figurineSvg({ colour: 'black', piece: 'R', attributes: ['Royal', 'Dob'] }, figures))).toEqual(['d']);
});

test('imitators, special squares and the lines of any grid are drawn', () => {
  const options = ['Imitator e3', 'MagicSquares c4', 'GridChess Irregular a1a2b1'];
  const problem = problemOf({ white: 'Ka1', black: 'Kh8', stipulation: 'h#2', options });
  const [svg, latex] = [diagramSvg(problem, { catalogue }), diagramLatex(problem, catalogue)];
  expect(svg).toContain('class="imitator" cx="450" cy="550"');
  expect(svg).toContain('class="mark-special" x="204" y="404"');
  expect(/class="grid" d="([^"]*)/.exec(svg)[1].split('M').sort().join()).toBe(
    ',0 600h100,100 600v100,100 700h100,200 700v100',
  );
  expect(/gridlines\{(.*)\}/.exec(latex)[1].split(', ').sort()).toEqual(['h021', 'h111', 'v111', 'v201']);
  expect(latex).toContain('\\fieldtext{{\\huge\\textbullet}e3}');
  expect(diagramSvg({ ...problem, options: { suppressGrid: true } }, { catalogue })).not.toContain('class="grid"');
});

test('no two pieces share a figure', () => {
  for (let start = 0; start < catalogue.pieces.length; start += 10) {
    const symbols = catalogue.pieces.slice(start, start + 30).map(({ symbol }) => symbol);
    const figures = [...chooseFigures(symbols, catalogue).values()];
    expect(new Set(figures.map((figure) => JSON.stringify(figure))).size).toBe(figures.length);
  }
});

test('LaTeX speaks the language of the package', () => {
  const latex = diagramLatex(fairy, catalogue);
  expect(latex).toContain('\\author{Composer A \\& Composer B}');
  expect(latex).toContain('\\pieces{wKa1, wDUb2, sKh8, sSUc3, nBd4}');
  expect(latex).toContain('\\stipulation{h\\#2}');
  expect(latex).toContain('\\twins{b) wKa1\\ra{}a2; +c) +wPAh1}');
  expect(latex).toContain('\\piecedefs{{w}{DU}{grasshopper (G)}; {s}{SU}{nightrider (N)}; {w}{TL}{pao (PA)}}');
});

test('hostile text stays text', () => {
  const name = '<script>"\\input{x}%^^5c\n\n\u0007\ud800';
  const problem = { ...problemOf(HELPMATE), credit: { authors: [name], title: name, award: name, source: { name } } };
  const svg = diagramSvg(problem, { catalogue });
  expect(svg).not.toMatch(/<script|\p{Cc}|\p{Cs}/u);
  expect(svg).toContain('&#60;script&#62;&#34;');
  expect(diagramLatex(problem, catalogue)).toContain(
    '\\author{\\textless{}script\\textgreater{}"\\textbackslash{}input\\{x\\}\\%\\textasciicircum{}\\textasciicircum{}5c }%',
  );
});
