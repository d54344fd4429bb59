import { expect, test } from 'vitest';
import { LISTS } from '../../bench/differential/runs.js';
import { builtIn } from '../../src/catalogue.js';
import { withPlugin } from '../../src/plugin/plugin.js';
import { termsOf } from '../../src/rules/refusal.js';
import { solutionText } from './support.js';

const rules = [...builtIn.conditions, ...builtIn.attributes];

function answerUnder(row, condition: string, men = 'white Ra1', adapt = (catalogue) => catalogue): string {
  const catalogue = adapt({ ...builtIn, refusals: [{ reason: 'popeyeRefuses', ...row }] });
  try {
    solutionText(`stipulation ~1 condition ${condition} pieces ${men} option NoWk NoBk`, { catalogue });
    return 'played';
  } catch (error) {
    return error.message;
  }
}

test('the message names what was matched, and gives the reason', () => {
  expect(answerUnder({ rule: 'Circe', with: 'GridChess, Madrasi' }, 'MirrorCirce Madrasi')).toBe(
    'MirrorCirce together with Madrasi is not supported: Popeye refuses it too, so it has no agreed meaning',
  );
});

test.each([
  [{ rule: 'Circe File|Mirror', with: 'Madrasi' }, 'MirrorCirce Madrasi', 'Circe Madrasi'],
  [{ rule: 'Circe !Mirror', with: 'Madrasi' }, 'Circe Madrasi', 'MirrorCirce Madrasi'],
  [{ rule: 'Circe Mirror', with: 'its File' }, 'Circe Mirror File', 'Circe Mirror AntiCirce File'],
  [{ rule: 'Circe + Madrasi', with: 'GridChess' }, 'Circe Madrasi GridChess', 'Circe GridChess'],
])('the row %j refuses %s, and not %s', (row, refused, played) => {
  expect(answerUnder(row, refused)).toContain('is not supported');
  expect(answerUnder(row, played)).toBe('played');
});

test('a row may name kinds of men', () => {
  const answers = ['neutral Ra1', 'white La1', 'white Ga1'].map((men) =>
    answerUnder({ rule: 'Circe', with: 'neutral men, locusts' }, 'Circe', men).replace(/ is not.*/, ''),
  );
  expect(answers).toEqual(['Circe together with neutral men', 'Circe together with locusts', 'played']);
});

test('a plug-in does not inherit the refusals of the rule that it hides', () => {
  const plugin = { conditions: [{ name: 'Madrasi', definition: 'As usual.', create: () => ({}) }] };
  const hiding = (catalogue) => withPlugin(catalogue, plugin);
  expect(answerUnder({ rule: 'Circe', with: 'Madrasi' }, 'Circe Madrasi', 'white Ra1', hiding)).toBe('played');
});

test('every name and keyword in the table is that of a rule', () => {
  const known = new Set(
    rules.flatMap(({ name, family, parameters, implied = [] }) => [
      name,
      family,
      ...implied,
      ...(parameters?.keywords ?? []),
    ]),
  );
  const words = builtIn.refusals
    .flatMap((row) => [...termsOf(row.rule), ...termsOf(row.with)])
    .flatMap((term) => term.split(' + '))
    .flatMap((term) => (/^(its |[A-Z])/.test(term) ? term.replace('its ', '').split(/[ |!]+/) : []));
  expect(words.filter((word) => word && !known.has(word))).toEqual([]);
});

test('every condition, attribute and piece that Popeye has is in a list of the differential run', () => {
  const listed = new Set(
    Object.values(LISTS).flatMap((list) => list.flatMap(({ rule }) => [rule, ...rule.split(' ')])),
  );
  const wanted = [
    ...builtIn.conditions.map(({ name }) => name),
    ...builtIn.attributes.map(({ name }) => `men ${name}`),
    ...builtIn.pieces.flatMap(({ symbol }) => (/^([KQRBSP]|OP)$/.test(symbol) ? [] : `piece ${symbol}`)),
  ];
  expect(wanted.filter((name) => !listed.has(name))).toEqual([]);
});
