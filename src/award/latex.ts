import { diagramLatex, latexPage, latexText } from '../diagram/latex.js';
import type { Award, AwardItem, AwardSection } from './award.js';
import { distinctionText } from './distinction.js';
import { isRunIn, type SolutionBlock } from './solution.js';
import { AWARD_WORDS } from './words.js';

const PREAMBLE = String.raw`\usepackage[margin=2cm]{geometry}
\nodiagnumbering
\renewcommand*{\DefaultDiagramSize}{\diagramxii}
\setlength{\parindent}{0pt}
\setlength{\parskip}{4pt}
\sloppy
\raggedbottom
% A diagram, and beside it a heading and the solution.
\newcommand{\problem}[3]{\par\bigskip
  \begin{minipage}[t]{5.6cm}\vspace{0pt}#1\end{minipage}\hfill
  \begin{minipage}[t]{\dimexpr\textwidth-6cm}\vspace{0pt}\raggedright\textbf{\large #2}\par\smallskip #3\end{minipage}\par}
% A line of play, by its depth.
\newcommand{\play}[2]{\par\hangindent=\dimexpr #1em+2em\relax\hspace*{#1em}#2\par}
`;

/** A box cannot go on to the next page, so what is longer than this follows below its diagram. */
const LINES_BESIDE = 28;
const LINE_LETTERS = 60;

const paragraphs = (texts: readonly string[]): string => texts.map((text) => `${latexText(text)}\n\n`).join('');

const judgeLine = (judge: string | undefined, { language }: Award): string =>
  judge ? `\\textit{${latexText(`${AWARD_WORDS[language].judge} ${judge}`)}}\n\n` : '';

function playLines(block: SolutionBlock): string[] {
  const heading = block.heading && `\\textbf{${latexText(block.heading)}} `;
  const lines = block.lines.map((line, index) => {
    // Many moves with one answer make a long word.
    const moves = latexText(line.trim()).replaceAll('/', '\\slash{}');
    return `\\play{${line.search(/\S/) / 2}}{${index === 0 && isRunIn(block) ? heading : ''}${moves}}\n`;
  });
  return isRunIn(block) ? lines : [`\\play{0}{${heading.trim()}}\n`, ...lines];
}

function problem({ number, distinction, problem, tested, solution, comment }: AwardItem, award: Award): string {
  const { catalogue, language } = award;
  const name = `${AWARD_WORDS[language].number} ${number}`;
  const heading = distinction ? `${distinctionText(distinction, language)} (${name})` : name;
  const parts = [
    ...solution[language].flatMap(playLines),
    ...comment.map((text) => `\\smallskip ${latexText(text)}\\par\n`),
  ];
  let height = 0;
  const beside = parts.filter((part) => {
    height += Math.ceil(part.length / LINE_LETTERS);
    return height <= LINES_BESIDE;
  });
  const below = parts.slice(beside.length);
  const diagram = diagramLatex(problem, catalogue, { language, tested });
  return `\\problem{%\n${diagram}}{${latexText(heading)}}{%\n${beside.join('')}}\n${below.length > 0 ? `{\\parskip=0pt\n${below.join('')}}\n` : ''}\n`;
}

function section({ heading, judge, introduction, items }: AwardSection, award: Award): string {
  const title = heading ? `\\section*{${latexText(heading)}}\n` : '';
  return (
    title + judgeLine(judge, award) + paragraphs(introduction) + items.map((item) => problem(item, award)).join('')
  );
}

/** A whole document for the package `chess-problem-diagrams`. */
export function awardLatex(award: Award): string {
  const { title, source, judge, introduction, sections, closing, definitions, language } = award;
  const body = [
    `\\begin{center}\n{\\LARGE\\bfseries ${latexText(title)}\\par}\n\n`,
    `${paragraphs(source ? [source] : [])}${judgeLine(judge, award)}\\end{center}\n\n`,
    paragraphs(introduction),
    ...sections.map((one) => section(one, award)),
    closing.length > 0 ? `\\bigskip\n${paragraphs(closing)}` : '',
    definitions.length > 0 ? `\\section*{${AWARD_WORDS[language].definitions}}\n` : '',
    ...definitions.map(({ name, text }) => `\\textbf{${latexText(name)}:} ${latexText(text)}\n\n`),
  ];
  return latexPage(body.join(''), PREAMBLE);
}
