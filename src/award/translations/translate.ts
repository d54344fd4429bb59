import { builtIn } from '../../catalogue.js';
import { printedCondition, printedPiece } from '../../formats/everyday/printed-names.js';
import type { Language } from '../../notation/letters.js';
import type { Condition } from '../../rules/condition.js';
import type { Piece } from '../../rules/piece.js';
import { hasCommonMeaning } from '../keyword-texts.js';
import { FRENCH } from './french.js';
import { GERMAN } from './german.js';

/**
 * The definitions of the built-in rules in one language. A table has a row `Name, OtherName: text` on each line, and is
 * read only when an award asks for it. In a text:
 * - `{A B: words}` is printed if one of these keywords is given, and `{!A B: words}` if none is;
 * - `@name` is the row of that name, which several rules share;
 * - `%` is the side that the name of the condition has. Its row may leave that side out.
 */
export interface Translations {
  /** A variant that has no row is told by the keywords that it implies. */
  readonly conditions: string;
  /** For the keywords that have one meaning wherever they stand, and that the condition's own row does not tell. */
  readonly keywords: string;
  /** By symbol. Plain leapers need no row. */
  readonly pieces: string;
  readonly attributes: string;
  readonly sides: Readonly<Record<string, string>>;
  variantOf(family: string): string;
  leaper(leaps: readonly string[]): string;
  hunter(forward: string, back: string): string;
}

const TRANSLATIONS: Partial<Record<Language, Translations>> = { german: GERMAN, french: FRENCH };
const CLAUSE = /\{(!?)([\w ]+):([^}]*)\}/g;
const SIDE = /White|Black/;

function textIn(table: string, name: string): string | undefined {
  const row = table.split('\n').find((line) => line.trim().split(':', 1)[0].split(', ').includes(name));
  return row?.slice(row.indexOf(':') + 2).replace(/@\w+/g, (shared) => textIn(table, shared) ?? shared);
}

/** Nothing for a plug-in's condition. */
export function translatedCondition(condition: Condition, given: readonly string[], language: Language) {
  const translations = TRANSLATIONS[language];
  if (!translations || !builtIn.conditions.includes(condition)) return undefined;
  const { name, family, implied } = condition;
  const own = textIn(translations.conditions, name) ?? textIn(translations.conditions, name.replace(SIDE, ''));
  const row = own ?? (family && implied && translations.variantOf(printedCondition(family, language)));
  if (!row) return undefined;
  const keywords = own ? given : [...new Set([...(implied ?? []), ...given])];
  const told = [...row.matchAll(CLAUSE)].flatMap(([, not, words]) => (not ? [] : words.split(' ')));
  const common = keywords
    .filter((word) => !told.includes(word))
    .map((word) => (hasCommonMeaning(word, name) ? textIn(translations.keywords, word) : undefined));
  if (common.includes(undefined)) return undefined;
  const isGiven = (words: string) => words.split(' ').some((word) => keywords.includes(word));
  const text = row
    .replace(CLAUSE, (_, not, words, clause) => (isGiven(words) === !not ? clause : ''))
    .replaceAll('%', translations.sides[SIDE.exec(name)?.[0] ?? '']);
  return [text, ...common]
    .join(' ')
    .replace(/ +(?=[ .,])/g, '')
    .trim();
}

/** Nothing for a piece that a plug-in or a problem defines. `parts` are those of a hunter. */
export function translatedPiece(piece: Piece, parts: readonly Piece[], language: Language): string | undefined {
  const translations = TRANSLATIONS[language];
  if (!translations) return undefined;
  if (parts.length === 2)
    return translations.hunter(printedPiece(parts[0], language), printedPiece(parts[1], language));
  if (!builtIn.pieces.includes(piece)) return undefined;
  const leaps = /^A (\(.*\)) leaper\.$/.exec(piece.definition)?.[1].split(' and ');
  return leaps ? translations.leaper(leaps) : textIn(translations.pieces, piece.symbol);
}

/** Of a built-in attribute, or of `Neutral`. */
export const translatedKindOfMan = (name: string, language: Language): string | undefined =>
  textIn(TRANSLATIONS[language]?.attributes ?? '', name);
