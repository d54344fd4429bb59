import { LANGUAGES, type Language } from '../../notation/letters.js';
import { capitalised } from '../../problem/wording.js';
import { PRINTED_ATTRIBUTES, PRINTED_CONDITIONS, PRINTED_KEYWORDS, PRINTED_PIECES } from './printed-words.js';

const tables = new Map<string, Map<string, string[]>>();

/** Only a comma before a space parts names, as `1,5-Springer` has one of its own. */
function namesIn(table: string): Map<string, string[]> {
  const rowOf = (row: string): [string, string[]] => [row.split(': ')[0], row.split(': ')[1].split(/,\s+/)];
  const rows =
    tables.get(table) ??
    new Map(
      table
        .trim()
        .split(/\n(?! {4})\s*/)
        .map(rowOf),
    );
  tables.set(table, rows);
  return rows;
}

function printed(table: string, word: string, language: Language): string {
  const names = namesIn(table).get(word);
  return names ? names[LANGUAGES.indexOf(language)] || names[0] : word.replace(/(?<=[a-z]{2})(?=[A-Z])/g, ' ');
}

const SIDES: Record<Language, Record<string, (name: string) => string>> = {
  english: { White: (name) => `White ${name}`, Black: (name) => `Black ${name}` },
  german: { White: (name) => `${name} für Weiß`, Black: (name) => `${name} für Schwarz` },
  french: { White: (name) => `${name} pour les Blancs`, Black: (name) => `${name} pour les Noirs` },
};

/** `Andernach`, `Schlagzwang für Weiß`. */
export function printedCondition(name: string, language: Language): string {
  const [, side, rest] = /^(White|Black)([A-Z]\w+)$/.exec(name) ?? [];
  if (!side || namesIn(PRINTED_CONDITIONS).has(name)) return printed(PRINTED_CONDITIONS, name, language);
  return SIDES[language][side](printed(PRINTED_CONDITIONS, rest, language));
}

export const printedKeyword = (word: string, language: Language): string => printed(PRINTED_KEYWORDS, word, language);

export const printedAttribute = (name: string, language: Language): string =>
  printed(PRINTED_ATTRIBUTES, name, language);

/** `name` is the English one. */
export type PieceName = { readonly symbol: string; readonly name: string };

export function printedPiece({ symbol, name }: PieceName, language: Language): string {
  const parts = symbol.split('/').map((part) => namesIn(PRINTED_PIECES).get(part)?.[LANGUAGES.indexOf(language) - 1]);
  const hunter = language === 'german' ? `${parts.join('-')}-Jäger` : `chasseur ${parts.join('-')}`;
  const own = parts.length > 1 && parts.every(Boolean) ? hunter : parts.length === 1 && parts[0];
  return own || (language === 'german' ? capitalised(name) : name);
}
