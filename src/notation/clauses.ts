import type { Lexeme } from './lexer.js';

/** A lexeme. An opening bracket holds all up to its closing one. */
export type NestedLexeme = Lexeme & { readonly inner?: NestedLexeme[]; readonly close?: Lexeme };
export type Clause = readonly NestedLexeme[];
type Type = Lexeme['type'];

/** Deeper brackets are plain signs, so that no text can make the work deep. */
const MAX_DEPTH = 20;

const UNKNOWN: readonly Type[] = ['word', 'negation'];
export const FAULTS: readonly Type[] = ['cook', 'dual'];
export const HEADINGS: readonly Type[] = [...FAULTS, 'try', 'set'];
export const IDLE: readonly Type[] = ['link', 'filler', 'theme', 'stop', 'colon', 'dash', 'zugzwang'];
const ENDS: readonly Type[] = ['stop', 'colon', 'semicolon'];

export const is =
  (...types: readonly Type[]) =>
  (item: NestedLexeme | undefined): boolean =>
    item !== undefined && types.includes(item.type);
export const isUnknown = is(...UNKNOWN);
export const isMove = is('move');
export const isPlay = is('number', 'move');
export const isOpening = (item: NestedLexeme | undefined): boolean => item?.type === 'number' && item.from === 1;
export const lastMoveOf = (clause: Clause) => clause.findLast((item) => item.type === 'move')?.moves.at(-1);

export function nestBrackets(lexemes: readonly Lexeme[]): NestedLexeme[] {
  const items: NestedLexeme[] = [];
  const opens: number[] = [];
  for (const lexeme of lexemes) {
    const start = lexeme.type === 'close' ? opens.pop() : undefined;
    if (start !== undefined && opens.length < MAX_DEPTH) {
      const [open, ...inner] = items.splice(start);
      items.push({ ...open, inner, close: lexeme });
      continue;
    }
    if (lexeme.type === 'open') opens.push(items.length);
    items.push(lexeme);
  }
  return items;
}

/**
 * A clause ends with its line or its punctuation, before a twin's letter unless that stands in a sentence, and at the
 * comma between a note on one line and the next line.
 */
export function clausesOf(items: readonly NestedLexeme[]): Clause[] {
  const clauses: NestedLexeme[][] = [];
  let hasWords = false;
  for (const item of items) {
    const last = clauses.at(-1);
    const endsNote = hasWords && item.type === 'number' && isPlay(last?.[0]) && is('comma')(last?.at(-1));
    const isTwin = item.type === 'twin' && !isUnknown(last?.[0]);
    if (!last || item.indent !== undefined || isTwin || endsNote || is(...ENDS)(last.at(-1))) {
      clauses.push([item]);
      hasWords = false;
    } else last.push(item);
    hasWords ||= isUnknown(item);
  }
  return clauses;
}

/** Whether words deny the line that they go with, and not some move, fault or theme that they name themselves. */
export function denies(words: Clause): boolean {
  const telling = words.filter((item) => !is('filler', 'link')(item));
  return telling.some(
    (item, index) =>
      item.type === 'negation' && !is('number', 'move', 'theme', 'zugzwang', 'threat', ...HEADINGS)(telling[index + 1]),
  );
}

/** Where the words after a line begin. In `Qf7# Sb3 is idle` the knight belongs to them. */
export function tailOf(clause: Clause): number {
  const unknown = clause.findIndex(isUnknown);
  const before = clause.slice(0, unknown);
  const finish = before.findLastIndex((item) => item.type === 'move' && item.moves[0].claim !== undefined);
  const isEnd = finish >= 0 && !before.slice(finish).some(is('number', 'but', 'or'));
  const last = isEnd ? finish : before.findLastIndex(isMove);
  return last + 1 + before.slice(last + 1).findLastIndex(is('open', 'zugzwang')) + 1;
}
