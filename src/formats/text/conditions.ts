import { InputError } from '../../problem/error.js';
import type { ConditionUse } from '../../problem/problem.js';
import { conditionKeyed, isUnknownToPopeye, keywordKeyed } from '../everyday/condition-names.js';
import { keyOf } from '../everyday/fold.js';
import { attributeKeyed } from '../everyday/piece-names.js';
import { suggestion } from '../near-miss.js';
import { parseConditions } from '../popeye/parse.js';
import { CIRCE_FAMILY, type Vocabulary } from '../popeye/vocabulary.js';
import { Reading } from '../reading.js';
import { quoted, typewritten } from '../source.js';

/** In words. */
const LONGEST_NAME = 6;
const CONNECTOR = /^(?:and|und|et|y|en|и|with|mit|avec|[+&/])$/i;
const IDLE = /^(?:chess|schach|[eé]checs|rules?|type?|conditions?|is|applies|on|at|auf|sur)$/i;
const NONE = /^(?:none|orthodoxe?|keine|aucune|нет|ninguna|geen|-)$/i;
/** Each is a kind of Circe, and a condition of its own. */
const TWOFOLD = ['Take&Make', 'Einstein'];

/** Magazines give the most pawns that White and Black may have as `Sentinelles 8/8`. */
const SENTINEL_LIMITS = /(sentinel[\p{L} ]{0,30}?) {1,3}\(?(\d\d?) ?\/ ?(\d\d?)\b\)?/iu;

/** A few words, and what they name in Popeye's. */
interface Name {
  readonly text: string;
  readonly condition?: string;
  readonly keyword?: string;
}

function nameOf(words: readonly string[], { conditions }: Vocabulary): Name {
  const text = words.join(' ');
  const key = /^[\p{L}\d &+#'’.-]+$/u.test(text) ? keyOf(text) : '';
  return {
    text,
    condition: conditions.exactly(words.join('')) ?? conditionKeyed(key)?.words,
    keyword: keywordKeyed(key),
  };
}

/** How many words a name may take. `Circe + Take & Make` are two names, and `Circe Take & Make` may be. */
function reachOf(words: readonly string[], vocabulary: Vocabulary): number {
  const ends = (word: string, index: number) => {
    if (index === 0 || !(CONNECTOR.test(word) || /^take/i.test(word))) return false;
    const { condition } = nameOf(words.slice(0, index), vocabulary);
    return condition !== undefined && (CONNECTOR.test(word) || CIRCE_FAMILY.test(condition));
  };
  const end = CONNECTOR.test(words[0]) ? 1 : words.findIndex(ends);
  return end < 0 ? words.length : end;
}

/** Joins the words of each name, the longest first. */
function namesOf(text: string, vocabulary: Vocabulary): Name[] {
  const words = text
    .replace(/(?<=\p{L}{3})([+/])(?=\p{L}{3})/gu, ' $1 ')
    .split(/\s+/)
    .filter(Boolean);
  const names: Name[] = [];
  for (let index = 0; index < words.length; ) {
    let length = reachOf(words.slice(index, index + LONGEST_NAME), vocabulary);
    for (; length > 1; length--) {
      const { condition, keyword } = nameOf(words.slice(index, index + length), vocabulary);
      if ((condition || keyword) && !CONNECTOR.test(words[index + length - 1])) break;
    }
    names.push(nameOf(words.slice(index, index + length), vocabulary));
    index += length;
  }
  return names.filter(({ text, condition, keyword }) => condition || keyword || !IDLE.test(text));
}

/** Whether a word is a condition's name, perhaps without its "Chess". */
export const isCondition = (word: string, vocabulary: Vocabulary): boolean =>
  nameOf([word], vocabulary).condition !== undefined;

/** Whether a text is nothing but conditions, named in full, and their keywords. */
export function namesConditions(text: string, vocabulary: Vocabulary): boolean {
  if (text.split(' ', 3 * LONGEST_NAME).length === 3 * LONGEST_NAME) return false;
  const names = namesOf(text, vocabulary);
  return (
    names.some((name) => name.condition) &&
    names.every((name) => name.condition || name.keyword || CONNECTOR.test(name.text))
  );
}

/** Reads conditions in Popeye's words, which may be shortened, or else as people write them. */
export function parseAnyConditions(text: string, vocabulary: Vocabulary): ConditionUse[] {
  try {
    return parseConditions(text, vocabulary);
  } catch {
    return parseTypedConditions(text.replace(/[,;]/g, ' + ').replace(/[()]/g, ' '), vocabulary);
  }
}

function joinsCirce(circe: string, keyword: string, reading: Reading): boolean {
  const words = `${circe} ${keyword}`;
  return reading.choose(words, [
    { value: true, statement: `${words} is read as one condition, a kind of ${circe}` },
    { value: false, statement: `${words} is read as two conditions` },
  ]);
}

/** Each condition with its parameters, in Popeye's words. */
function phrasesOf(names: readonly Name[], reading: Reading): string[] {
  const phrases: string[][] = [];
  const leading: string[] = [];
  let isParted = false;
  for (const [index, { text, condition, keyword }] of names.entries()) {
    const last = phrases.at(-1);
    const circe = (isParted ? undefined : last?.[0]) ?? (last ? '' : (names[index + 1]?.condition ?? ''));
    const qualifies =
      keyword &&
      CIRCE_FAMILY.test(circe) &&
      !/chess|schach/i.test(text) &&
      (!TWOFOLD.includes(keyword) || joinsCirce(circe, keyword, reading));
    isParted = CONNECTOR.test(text);
    if (condition && !qualifies) phrases.push([condition, ...leading.splice(0)]);
    else if (!isParted) (last ?? leading).push(keyword ?? text.replaceAll('-', ''));
  }
  return [...phrases, leading]
    .map((words) => words.join(' ').replace(/^Circe Take&Make/, 'CirceTake&Make'))
    .filter(Boolean);
}

/** Reads conditions as people write them: `King-Circe`, `Andernach chess`, `Anti-Circe type Cheylan`, `Madrasi RI`. */
export function parseTypedConditions(text: string, vocabulary: Vocabulary, reading = new Reading()): ConditionUse[] {
  const { conditions, pieces } = vocabulary;
  const tidy = typewritten(text).trim().replace(SENTINEL_LIMITS, '$1 MaximumWhite $2 MaximumBlack $3');
  if (NONE.test(tidy)) return [];
  const names = namesOf(tidy, vocabulary);
  for (const { text, condition, keyword } of names) {
    if (condition && isUnknownToPopeye(condition)) throw new InputError(`the condition ${condition} is not supported`);
    if (condition || keyword || pieces.exactly(text) || CONNECTOR.test(text)) continue;
    const attribute = attributeKeyed(keyOf(text), vocabulary.catalogue);
    if (attribute) throw new InputError(`say which men are ${attribute}, as in "${attribute} a1"`);
    // People do not shorten names in prose, and "check" is not ChecklessChess.
    if (conditions.candidates(text).length > 0 || (/^\p{L}+$/u.test(text) && !names.some((name) => name.condition))) {
      throw new InputError(`unknown condition ${quoted(text)}${suggestion(text, conditions.words)}`);
    }
  }
  const phrases = phrasesOf(names, reading);
  if (phrases.length === 0) throw new InputError(`unknown condition ${quoted(tidy)}`);
  return phrases.flatMap((phrase) => parseConditions(phrase, vocabulary));
}
