import { describe, expect, test } from 'vitest';
import { definitionsOf } from '../../src/award/definitions.js';
import { builtIn, withPlugin } from '../../src/index.js';
import { HELPMATE, problemOf } from '../tourney/entries.js';

const plain = problemOf(HELPMATE);
const withMan = (man) => ({ ...plain, men: [{ colour: 'white', piece: 'Q', square: 0, ...man }] });
const withCondition = (name, ...parameters) => ({ ...plain, conditions: [{ name, parameters }] });

/** Whole sentences, with nothing left of the tables' signs. */
const isProse = (text) => /^\p{Lu}.*\.$/u.test(text) && !/[{}@%]| {2}| [.,]/.test(text);

describe.each(['german', 'french'])('in %s', (language) => {
  const faultsIn = (problems) =>
    definitionsOf(problems, builtIn, language)
      .filter(({ text, isEnglish }) => isEnglish || !isProse(text))
      .map(({ name, text }) => `${name}: ${text}`);

  test('every condition is defined, alone and with each of its keywords', () => {
    const problems = builtIn.conditions.flatMap(({ name, parameters }) => [
      withCondition(name),
      ...(parameters?.keywords ?? []).map((keyword) => withCondition(name, keyword)),
    ]);
    expect(faultsIn(problems)).toEqual([]);
  });

  test('every piece and kind of man is defined', () => {
    const pieces = [...builtIn.pieces.map(({ symbol }) => symbol), 'G/N'].map((piece) => withMan({ piece }));
    const kinds = builtIn.attributes.map(({ name }) => withMan({ attributes: [name] }));
    expect(faultsIn([...pieces, ...kinds, withMan({ colour: 'neutral' })])).toEqual([]);
  });

  test("a plug-in's rule keeps its own words, though its name is like a built-in one", () => {
    const conditions = ['Madrasi', 'WhiteIsardam'].map((name) => ({ name, definition: 'Own.', create: () => ({}) }));
    const problems = conditions.map(({ name }) => withCondition(name));
    const definitions = definitionsOf(problems, withPlugin(builtIn, { conditions }), language);
    expect(definitions.map(({ text, isEnglish }) => [text, isEnglish])).toEqual(Array(2).fill(['Own.', true]));
  });
});

test('a leaper is told by its leaps', () => {
  expect(definitionsOf([withMan({ piece: 'GN' })], builtIn, 'german')[0].text).toBe('Ein (1,2)- und (1,3)-Springer.');
});
