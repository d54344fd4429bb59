import { InputError } from '../../problem/error.js';
import type { Diagram } from '../../problem/problem.js';
import { Draft } from '../draft.js';
import { suggestion } from '../near-miss.js';
import { parseConditions, parseOptions } from '../popeye/parse.js';
import { makeCondition, makeOptions } from '../popeye/phrases.js';
import type { Vocabulary } from '../popeye/vocabulary.js';
import { quoted } from '../source.js';
import { parseAnyConditions } from '../text/conditions.js';

// Olive keeps options and conditions in one list. It sends an item to Popeye as an option only if it knows the
// first word whole, and it knows `Variations` as `Variation`.

const olivesWord = (option: string): string => option.replace(/^Variations$/, 'Variation');

const firstWord = (text: string): string => text.trim().split(/\s/, 1)[0];

function readInPopeyesWords(draft: Draft, text: string, vocabulary: Vocabulary): void {
  const { options, conditions } = vocabulary;
  const word = firstWord(text);
  const [asOption, asCondition] = [options, conditions].map((list) => list.candidates(word).length > 0);
  if (options.exactly(word) || (asOption && !asCondition))
    draft.options = parseOptions(text, vocabulary, draft.options);
  else if (asOption && !conditions.exactly(word))
    throw new InputError(`${quoted(word)} may be an option or a condition`);
  else if (asCondition) draft.addConditions(parseConditions(text, vocabulary));
  else
    throw new InputError(
      `unknown option or condition ${quoted(word)}${suggestion(word, [...options.words, ...conditions.words])}`,
    );
}

/** Reads an item in Popeye's words, or else as people write it: `Set play`, `King-Circe`. */
export function readOption(draft: Draft, text: string, vocabulary: Vocabulary): void {
  const joined = text.replace(/[\s-]/g, '');
  try {
    readInPopeyesWords(draft, vocabulary.options.exactly(joined) ? joined : text, vocabulary);
  } catch (error) {
    if (!(error instanceof InputError) || vocabulary.options.candidates(firstWord(text)).length === 1) throw error;
    try {
      draft.addConditions(parseAnyConditions(text, vocabulary));
    } catch (typedError) {
      throw /not supported/.test((typedError as Error).message) ? typedError : error;
    }
  }
}

type OptionFields = Pick<Diagram, 'conditions' | 'options' | 'men'>;

export function optionsOf({ conditions, options, men }: OptionFields, vocabulary: Vocabulary): string[] {
  return [
    ...conditions.map((use) => makeCondition(use, vocabulary)),
    ...makeOptions(options, men, vocabulary).map(olivesWord),
  ];
}

/** The list for a problem, with the items of its `old` list that still hold, in their own words where Olive knows them. */
export function revisedOptions(old: readonly string[], rules: OptionFields, vocabulary: Vocabulary): string[] {
  const missing = new Set(optionsOf(rules, vocabulary));
  const kept = old.flatMap((item) => {
    const draft = new Draft();
    readOption(draft, item, vocabulary);
    const said = optionsOf({ ...draft, men: rules.men }, vocabulary);
    const holding = said.filter((phrase) => missing.delete(phrase));
    const word = firstWord(item).toLowerCase();
    const isKnown =
      draft.conditions.length > 0 || olivesWord(vocabulary.options.find(word) ?? '').toLowerCase() === word;
    return holding.length === said.length && isKnown ? item : holding;
  });
  return [...kept, ...missing];
}
