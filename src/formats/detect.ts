import type { Catalogue } from '../rules/condition.js';
import { OPERATIONS } from './fen/operations.js';
import { TAG } from './pgn/games.js';
import { beginLanguage, GLANCE, hasPosition } from './popeye/language.js';
import { vocabularyOf } from './popeye/vocabulary.js';
import { cleaned, SourceText } from './source.js';
import { isBoard, linesIn } from './text/lines.js';
import { COLOUR_WORD } from './text/men.js';

export const FORMATS = ['popeye', 'olv', 'pgn', 'fen', 'text'] as const;
export type Format = (typeof FORMATS)[number];

const EXTENSIONS: Record<string, Format> = { inp: 'popeye', olv: 'olv', pgn: 'pgn', fen: 'fen', epd: 'fen' };
const OPENING_TAG = new RegExp(`^[^\\S\\n]*${TAG.source}`, 'm');
const OLIVE_KEY = /^[^\S\n]*(?:\{.*)?["']?algebraic["']?:|^[^\S\n]+(?:white|black): ?\[/im;
const LIST = new RegExp(String.raw`^[>\s]{0,20}(?:${COLOUR_WORD}|[wb])(?![a-z]{3})[^\n]{0,30}[a-h][1-8]`, 'im');

/** Positions that follow one another, or that carry EPD's operations, are records and not a message. */
function hasRecords(text: string): boolean {
  const lines = text.split('\n').filter((line) => /^\s*[^\s#%;]/.test(line) || /^\s*#\s?\d/.test(line));
  return lines.some(
    (line, index) => isBoard(line) && (lines.length === 1 || isBoard(lines[index + 1] ?? '') || OPERATIONS.test(line)),
  );
}

/** A text's format, by what it holds. The file's name decides only where that is not clear. */
export function detectFormat(whole: string, file: string | undefined, catalogue: Catalogue): Format {
  const text = cleaned(whole.slice(0, GLANCE));
  const extension = /\.(\w+)$/.exec(file ?? '')?.[1].toLowerCase() ?? '';
  if (OLIVE_KEY.test(text)) return 'olv';
  if (OPENING_TAG.test(text)) return 'pgn';
  if (beginLanguage(text, catalogue) || hasPosition(text, catalogue)) return 'popeye';
  if (hasRecords(text)) return 'fen';
  const isMessage = LIST.test(text) || text.split('\n').some(isBoard);
  return !isMessage && Object.hasOwn(EXTENSIONS, extension) ? EXTENSIONS[extension] : 'text';
}

/** Whether a text of any format gives a position. A covering note does not. */
export function holdsPosition(text: string, catalogue: Catalogue): boolean {
  if (detectFormat(text, undefined, catalogue) !== 'text') return true;
  return linesIn(new SourceText(text), vocabularyOf('english', catalogue)).some(({ gives }) => gives);
}
