import { type LackingRule, withLackingRules } from '../award/lacking-rules.js';
import { vocabularyOf } from '../formats/popeye/vocabulary.js';
import { readProblems } from '../formats/read.js';
import type { Entry, Problem } from '../problem/problem.js';
import type { Catalogue } from '../rules/condition.js';
import type { Decision } from './decisions.js';

const MAX_RULES = 8;
/** The readers' words for a rule that they do not know. */
const NO_CONDITION =
  /^(?:the condition "?([^"]+?)"? is not supported|unknown (?:condition|option|word)[a-z ]* "([^"]+)")/;
const NO_PIECE = /^(?:the piece "?([^"]+?)"? is not supported|unknown piece "([^"]+)")/;
const NAME_WORD = String.raw`\p{Lu}[\p{L}&'’-]{2,}`;

/** The words of a name, however a text spaces them or joins them. */
function patternOf(name: string): string {
  const words = name.match(/[\p{L}\d]+/gu) ?? ['(?!)'];
  return String.raw`(?<![\p{L}\d])${words.join(String.raw`(?:[^\p{L}\d\n]{1,3}(?:and )?)?`)}(?![\p{L}\d])`;
}

/** The whole of a name of which a reader has stopped at one word, as at the first of `Zigzag Circe`. */
function nameAround(word: string, text: string, catalogue: Catalogue): string {
  const { commands, options } = vocabularyOf('english', catalogue);
  const found = new RegExp(patternOf(word), 'iu').exec(text);
  if (!found) return word;
  const before = new RegExp(`(?:${NAME_WORD} ){1,3}$`, 'u').exec(
    text.slice(Math.max(0, found.index - 60), found.index),
  );
  const after = new RegExp(`^(?: ${NAME_WORD}){1,3}(?![\\p{L}\\d])`, 'u').exec(
    text.slice(found.index + found[0].length),
  );
  const [left, right] = [before, after].map((run) => run?.[0].trim().split(' ') ?? []);
  const isOther = (one: string) => commands.candidates(one).length > 0 || options.exactly(one) !== undefined;
  const end = right.findIndex(isOther);
  return [...left.slice(left.findLastIndex(isOther) + 1), word, ...right.slice(0, end < 0 ? undefined : end)].join(' ');
}

function pieceCalled(name: string, taken: Catalogue): LackingRule {
  if (name.length <= 2) return { name: 'fairy piece', symbol: name.toUpperCase() };
  const [first = 'X', ...rest] = name.toUpperCase().match(/[A-Z]/g) ?? [];
  const symbols = [...rest, ...'123456789'].map((second) => first + second);
  return {
    name: name.toLowerCase(),
    symbol: symbols.find((one) => !taken.pieces.some(({ symbol }) => symbol === one)),
  };
}

/** A reader takes no name that it knows to be unsupported, so each condition is read under a name of this kind. */
const placeholder = (index: number): string => `Lackingrule${String.fromCharCode(97 + index)}`;

/** Reads an entry that was refused for rules that fairymate lacks. The result has just their names. */
export function readWithLackingRules(
  refused: Exclude<Entry, { problem: Problem }>,
  { conditions = [], pieces = {}, definition }: Decision,
  catalogue: Catalogue,
): { readonly problem: Problem; readonly rules: readonly LackingRule[] } | { readonly errors: typeof refused.errors } {
  const { original } = refused;
  if (!original) return refused;
  const names = [...conditions];
  const men: LackingRule[] = Object.entries(pieces).map(([symbol, name]) => ({ name, symbol }));
  const { location } = refused.errors[0];
  while (names.length + men.length <= MAX_RULES) {
    const text = names.reduce(
      (renamed, name, index) => renamed.replace(new RegExp(patternOf(name), 'giu'), placeholder(index)),
      original.text,
    );
    const extended = withLackingRules(catalogue, [...names.map((_, index) => ({ name: placeholder(index) })), ...men]);
    const [entry = refused] = readProblems(text, { catalogue: extended, format: original.format });
    if (entry.problem) {
      const json = JSON.stringify({ ...entry.problem, location, original: undefined });
      const restored = names.reduce(
        (all, name, index) => all.replaceAll(placeholder(index), () => JSON.stringify(name).slice(1, -1)),
        json,
      );
      const rules = [...names.map((name) => ({ name })), ...men].map((rule) => ({ ...rule, definition }));
      return { problem: JSON.parse(restored), rules };
    }
    const [{ message }] = entry.errors;
    const [condition, piece] = [NO_CONDITION, NO_PIECE].map((words) => words.exec(message)?.slice(1).find(Boolean));
    if (condition) names.push(nameAround(condition, text, catalogue));
    else if (piece) men.push(pieceCalled(piece, extended));
    // These errors have their places in the entry's own text, and not in its file.
    else return { errors: entry.errors.map((error) => Object.assign(error, { location })) };
  }
  return refused;
}
