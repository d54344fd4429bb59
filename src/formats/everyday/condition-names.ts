import { distance } from 'fastest-levenshtein';
import { LANGUAGES } from '../../notation/letters.js';
import { CIRCE_KEYWORDS, CONDITIONS, OTHER_KEYWORDS } from '../popeye/words.js';
import { ELSEWHERE, EVERYDAY, EVERYDAY_KEYWORDS, ORDINARY, PROPER } from './condition-words.js';
import { keyedRows, keysOf, listed, rowsOf } from './fold.js';
import { printedCondition } from './printed-names.js';

/** How surely a name means its rule when it stands in a sentence. */
export type Sureness = 'term' | 'proper' | 'ordinary';

export interface Named {
  /** Popeye's words for it, or its own name if Popeye has none. */
  readonly words: string;
  readonly sureness: Sureness;
}

const CHESS =
  /^(?:echecsd(?=[aeiou])|echecs|ajedrez|scacchi|шахматы)(?=...)|(?<=...)(?:chess|schach|echecs|schaak|шахматы)$/;
/** A key without its word for chess. */
export const bareKey = (key: string): string => key.replace(CHESS, '');

const SHORTEST_MISTYPED = 5;

/** The key of a printed name that can be nothing but a condition's. */
const TERM = /circe|mummer|zwang|zuger|schach$|chess$|^echecs/;

function rowsOfPopeye(words: string): [string, string[]][] {
  const forms = words.trim().split(/\s+/);
  return forms.map((word) => [word.split('/')[0], word.split('/')]);
}

const rowsWith = (popeye: string, everyday: string) => [...rowsOfPopeye(popeye), ...rowsOf(everyday)];

function indexOf(rows: [string, string[]][]): Map<string, Named> {
  const [proper, ordinary] = [PROPER, ORDINARY].map((names) => new Set(keysOf(listed(names))));
  const index = new Map<string, Named>();
  const enter = (key: string, words: string, isOrdinary: boolean) => {
    const sureness = proper.has(key) ? 'proper' : isOrdinary ? 'ordinary' : 'term';
    if (!index.has(key)) index.set(key, { words, sureness });
  };
  const keys = keyedRows(rows);
  for (const [key, words] of keys) enter(key, words, ordinary.has(key));
  for (const [key, words] of keys) {
    const bare = bareKey(key);
    // "Ohneschach" is a condition, and "ohne" is none.
    if (bare !== key && !/^(?:ohne|sans|noir|schlag|platzwechsel|spiegel)$/.test(bare))
      enter(bare, words, !/make|^anti/.test(bare));
  }
  return index;
}

let conditions: Map<string, Named> | undefined;
let keywords: Map<string, Named> | undefined;

function conditionIndex(): Map<string, Named> {
  if (conditions) return conditions;
  conditions = indexOf([
    ...rowsWith(CONDITIONS, EVERYDAY),
    ...listed(ELSEWHERE).map((name): [string, string[]] => [name, [name]]),
  ]);
  const printed = rowsOfPopeye(CONDITIONS).map(
    ([name]) => [name, LANGUAGES.map((one) => printedCondition(name, one))] as const,
  );
  for (const [key, words] of keyedRows(printed)) {
    if (!conditions.has(key)) conditions.set(key, { words, sureness: TERM.test(key) ? 'term' : 'ordinary' });
  }
  return conditions;
}

/** The condition with a key, whether or not fairymate supports it. */
export function conditionKeyed(key: string): Named | undefined {
  const whole = conditionIndex().get(key);
  const bare = whole ? undefined : conditionIndex().get(bareKey(key));
  return bare ? { ...bare, sureness: 'term' } : whole;
}

/** Whether a key is one slip of the pen from a name that can only be a condition's. */
export function isMistypedCondition(key: string): boolean {
  if (key.length < SHORTEST_MISTYPED) return false;
  return [...conditionIndex()].some(
    ([name, { sureness }]) => sureness === 'term' && name[0] === key[0] && distance(name, key) === 1,
  );
}

export const isUnknownToPopeye = (words: string): boolean => listed(ELSEWHERE).includes(words);

/** Popeye's word for the keyword with a key. */
export function keywordKeyed(key: string): string | undefined {
  keywords ??= indexOf(rowsWith(CIRCE_KEYWORDS + OTHER_KEYWORDS, EVERYDAY_KEYWORDS));
  return keywords.get(key)?.words;
}

let byCondition: Map<string, string[]> | undefined;

/** All names of a condition, in every language. Compare them with what a user types by `keyOf`. */
export function everydayNamesOf(condition: string): string[] {
  if (!byCondition) {
    byCondition = new Map();
    for (const [words, names] of rowsWith(CONDITIONS, EVERYDAY)) {
      for (const word of words.toLowerCase().split(' '))
        byCondition.set(word, [...(byCondition.get(word) ?? []), ...names]);
    }
  }
  return [...new Set([condition, ...(byCondition.get(condition.toLowerCase()) ?? [])])];
}
