import { withLatinFiles } from '../notation/letters.js';
import type { Location } from '../problem/error.js';
import type { Problem } from '../problem/problem.js';
import { type Caveats, isCaveat, makeCaveats, readCaveat } from './caveats.js';
import type { Draft } from './draft.js';
import { COUNT, countOf, SOLUTION_WORD } from './everyday/counts.js';
import { typewritten } from './source.js';

// What a format has no field for goes into its comments, under a label: `Solutions: 2`.

const SOLUTION = new RegExp(`^\\s*(?:${SOLUTION_WORD})(?:\\s*(?::\\s?|$)|\\s(?=1\\s?[.…]))`, 'i');
const LABEL = /^\s*(keyword|comment)s?\s*:/i;
/** The words that head a phase of the play. */
export const PHASE =
  'set(?: ?play)?|tr(?:y|ies)|key|satz(?:spiel)?|verf(?:ü|ue)hrung(?:en)?|jeu (?:apparent|réel)|essais?|clé|' +
  'ложны[йе] следы?|иллюзорная игра|ensayos?|juego aparente|verleiding(?:en)?|schijnspel';
/** Matches at a first move. */
export const FIRST_MOVE = String.raw`1(?:-\d+\.?\s?|\s?[.…][.…\s]{0,9}|\s?(?=[KQRBSNP]x?[a-h]))(?:\S{0,5}[a-h][1-8]|[0O]-[0O]|\p{L}~|\p{L}[x:]\p{L})`;
const OPENING = new RegExp(
  String.raw`^\s*(?:\+?\(?[a-zабвгд][):]\s*|(?:${PHASE})\s*(?::\s*)?|\*\s*|[IV]+[.):]\s*|\(?\d\)\s*)?${FIRST_MOVE}`,
  'iu',
);
const WHOLE_COUNT = new RegExp(`^\\(?${COUNT}\\)?$`, 'i');

/** Whether a line opens the author's solution, by a heading or by its first move. */
export function opensSolution(line: string): boolean {
  if (/^1\.[A-Z]?x?[a-h][1-8]|^\s*key\s?:/i.test(line) || SOLUTION.test(line)) return true;
  // OPENING is slow to compile, and most entries can do without it.
  const start = line.slice(0, 200);
  return /(?<![\d#=])1\D/.test(start) && OPENING.test(withLatinFiles(typewritten(start)));
}

/** Reads a line of the solution, without its heading. `Solutions: 2` is their number. */
export function readSolutionLine(draft: Draft, line: string, location: Location | undefined): void {
  const heading = SOLUTION.exec(line)?.[0] ?? '';
  const text = line.slice(heading.length);
  if (heading && /^\s*(?:\d[\d.]*\*?|\*)\s*$/.test(text) && !/^\s*1\.+\s*$/.test(text))
    draft.intention.count = text.trim();
  else draft.addSolution(text, location && { ...location, column: location.column + heading.length });
}

/** Reads a comment for what it says. */
export function readNote(draft: Draft, line: string, location: Location | undefined): void {
  const label = LABEL.exec(line);
  const count = WHOLE_COUNT.exec(typewritten(line).trim());
  const goesOn =
    draft.intention.solution !== undefined && /^\s*(?:\d+\s?[.…]\S*\s*\S{0,5}[a-h][1-8]|but\b)/i.test(line);
  if (isCaveat(line)) readCaveat(draft, line, location);
  else if (label) draft.note(/^k/i.test(label[1]) ? 'keywords' : 'comments', line.slice(label[0].length));
  else if (count && !/^\d+\.\d+\.\d{4}$/.test(count[0])) draft.intention.count = countOf(count[1], count[2]);
  else if (goesOn || opensSolution(line)) readSolutionLine(draft, line, location);
  else draft.note('comments', line);
}

function makeComment(line: string): string {
  const isMistakable = LABEL.test(line) || isCaveat(line) || /^\s*(\(?\d|but\b)/i.test(line) || WHOLE_COUNT.test(line);
  return isMistakable || opensSolution(line) ? `Comment: ${line}` : line;
}

/** A caveat that is cut into several lines keeps its label on each. */
function splitCaveat(caveat: string, split: (text: string) => string[]): string[] {
  const label = caveat.slice(0, caveat.indexOf(':') + 1);
  return split(caveat).map((part, index) => (index === 0 ? part : `${label} ${part}`));
}

/** The lines from which `readNote` gets back a problem's comments, keywords, caveats and intention. */
export function makeNotes(
  problem: Pick<Problem, 'credit' | 'intention'> & Caveats,
  split: (text: string) => string[],
): string[] {
  const { credit, intention } = problem;
  return [
    ...(credit.comments ?? []).flatMap(split).map(makeComment),
    ...(credit.keywords ?? []).flatMap(split).map((keyword) => `Keyword: ${keyword}`),
    ...makeCaveats(problem).flatMap((caveat) => splitCaveat(caveat, split)),
    ...(intention.count ? [`Solutions: ${intention.count.replace(/\s+/g, ' ')}`] : []),
    ...(intention.solution ? split(intention.solution) : []).map((line) => `Solution: ${line}`.trimEnd()),
  ];
}
