import type { Location } from '../problem/error.js';
import type { Problem } from '../problem/problem.js';
import type { Draft } from './draft.js';
import { typewritten } from './source.js';

// What a format has no field for goes into its comments, under a label: `Solutions: 2`.

const SOLUTION = /^\s*(?:solutions?|l(?:ö|oe)sung(?:en)?)(?:\s*(?::\s?|$)|\s(?=1\s?[.…]))/i;
const LABEL = /^\s*(keyword|comment|unread|assumption)s?\s*:/i;
const FIRST_MOVE =
  /^\s*(?:\+?\(?[a-z]\)\s*|(?:set(?: ?play)?|tr(?:y|ies)|key|satz)\s*(?::\s*)?|\*\s*|[IV]+[.)]\s*)?1(?:-\d+\.?\s?|\s?[.…][.…\s]{0,9}|\s?(?=[KQRBSNP]x?[a-h]))(?:\S{0,5}[a-h][1-8]|[0O]-[0O]|\p{L}~|\p{L}[x:]\p{L})/iu;
const NUMBER_WORDS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

/** Matches a number in digits or in an English word. */
export const NUMBER = `(?:\\d{1,9}|${NUMBER_WORDS.join('|')})`;

export const digitsOf = (number: string): string => String(NUMBER_WORDS.indexOf(number.toLowerCase()) + 1 || number);

/** Matches a number of solutions, in its first group, or their branching, in its second. */
export const COUNT =
  `(?:(${NUMBER})\\s*(?:solutions?|sols?\\b\\.?|solns?\\b\\.?|ways?|l(?:ö|oe)sung(?:en)?)` +
  `|(\\d+(?:(?:[.;]\\d+)+\\s?(?:\\.{2,}|…)|(?:[.;]\\d+){2,}\\.?|\\.1\\b)))`;

export const countOf = (number: string | undefined, branching: string): string =>
  number
    ? digitsOf(number)
    : branching
        .replaceAll(';', '.')
        .replace(/(?<=\d)\.$/, '')
        .replace(/\s?(\.{2,}|…)$/, '...');

const WHOLE_COUNT = new RegExp(`^\\(?${COUNT}\\)?$`, 'i');

/** Whether a line opens the author's solution, by a heading or by its first move. */
export const opensSolution = (line: string): boolean =>
  SOLUTION.test(line) || /^\s*key\s?:/i.test(line) || FIRST_MOVE.test(typewritten(line));

/** Reads a line of the solution, without its heading. `Solutions: 2` is their number. */
export function readSolutionLine(draft: Draft, line: string, location: Location | undefined): void {
  const heading = SOLUTION.exec(line)?.[0] ?? '';
  const text = line.slice(heading.length);
  if (heading && /^\s*(?:\d[\d.]*\*?|\*)\s*$/.test(text) && !/^\s*1\.+\s*$/.test(text))
    draft.intention.count = text.trim();
  else draft.addSolution(text, location && { ...location, column: location.column + heading.length });
}

function readLabelled(draft: Draft, label: string, text: string, location: Location | undefined): void {
  if (label === 'unread') draft.addUnread(text, location);
  else if (label === 'assumption') draft.assumptions.push(text.trim());
  else draft.note(label === 'keyword' ? 'keywords' : 'comments', text);
}

/** Reads a comment for what it says. */
export function readNote(draft: Draft, line: string, location: Location | undefined): void {
  const label = LABEL.exec(line);
  const count = WHOLE_COUNT.exec(typewritten(line).trim());
  const goesOn =
    draft.intention.solution !== undefined && /^\s*(?:\d+\s?[.…]\S*\s*\S{0,5}[a-h][1-8]|but\b)/i.test(line);
  if (label) readLabelled(draft, label[1].toLowerCase(), line.slice(label[0].length), location);
  else if (count && !/^\d+\.\d+\.\d{4}$/.test(count[0])) draft.intention.count = countOf(count[1], count[2]);
  else if (goesOn || opensSolution(line)) readSolutionLine(draft, line, location);
  else draft.note('comments', line);
}

function makeComment(line: string): string {
  return LABEL.test(line) || /^\s*(\(?\d|but\b)/i.test(line) || WHOLE_COUNT.test(line) || opensSolution(line)
    ? `Comment: ${line}`
    : line;
}

/** The lines from which `readNote` gets back a problem's comments, keywords, intention, assumptions and unread lines. */
export function makeNotes(
  {
    credit,
    intention,
    assumptions = [],
    unread = [],
  }: Pick<Problem, 'credit' | 'intention' | 'assumptions' | 'unread'>,
  split: (text: string) => string[],
): string[] {
  return [
    ...(credit.comments ?? []).flatMap(split).map(makeComment),
    ...(credit.keywords ?? []).flatMap(split).map((keyword) => `Keyword: ${keyword}`),
    ...assumptions.flatMap(split).map((sentence) => `Assumption: ${sentence}`),
    ...unread.flatMap(({ text }) => split(text)).map((line) => `Unread: ${line}`),
    ...(intention.count ? [`Solutions: ${intention.count.replace(/\s+/g, ' ')}`] : []),
    ...(intention.solution ? split(intention.solution) : []).map((line) => `Solution: ${line}`.trimEnd()),
  ];
}
