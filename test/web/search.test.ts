import { describe, expect, it } from 'vitest';
import { builtIn } from '../../src/catalogue.js';
import { parseOptions } from '../../src/formats/popeye/parse.js';
import { vocabularyOf } from '../../src/formats/popeye/vocabulary.js';
import { parseStipulation } from '../../src/problem/stipulation.js';
import { joinedConditions } from '../../src/web/edits/edits.js';
import { conditionChoices, conditionsTyped, explanationOf } from '../../src/web/state/condition-choices.js';
import { optionChoices } from '../../src/web/state/option-choices.js';
import { attributeChoices, attributeTyped, hunterTyped, pieceChoices } from '../../src/web/state/piece-choices.js';
import { matching } from '../../src/web/state/search.js';
import { stipulationChoices, stipulationTyped } from '../../src/web/state/stipulation-choices.js';
import { variantsOf } from '../../src/web/state/variants.js';

const CHOICES = conditionChoices();
const first = (query) => conditionsTyped(query)[0] ?? matching(CHOICES, query)[0];
const wordsOf = (uses) => uses.flatMap(({ name, parameters }) => [name, ...parameters]).join(' ');

describe('the search for a condition', () => {
  it.each([
    ['circe', 'Circe'],
    ['Köko', 'KoeKo'],
    ['take and make', 'Take&MakeChess'],
    ['Circe Parrain', 'ParrainCirce'],
    ['circe strict rex inclusive', 'Circe Strict RexInclusive'],
    ['madrasi rex inclusive', 'Madrasi RexInclusive'],
    ['Andernach', 'AndernachChess'],
    ['King-Circe', 'Circe RexInclusive'],
    ['königsci', 'Circe RexInclusive'],
    ['Platzwechselcirce', 'PWC'],
    ['Längstzüger', 'Maximummer'],
    ['мадраси', 'Madrasi'],
    ['double maximummer', 'WhiteMaximummer BlackMaximummer'],
  ])('finds %s as %s', (query, words) => {
    expect(wordsOf(first(query).uses)).toBe(words);
  });

  it('finds every condition by its own name', () => {
    const names = builtIn.conditions.map(({ name }) => name);
    expect(names.map((name) => first(name).name)).toEqual(names);
  });

  it('adds a variant to the condition that is in force, and puts another of its family in its place', () => {
    expect(wordsOf(joinedConditions(first('circe').uses, first('total circe').uses))).toBe('Circe RexInclusive');
    expect(wordsOf(joinedConditions(first('circe madrasi').uses, first('PWC').uses))).toBe('PWC Madrasi');
  });

  it('has a definition for every variant, which joins the hint', () => {
    const variants = builtIn.conditions.flatMap((one) =>
      variantsOf(one).map((variant) => ({ of: one.name, ...variant })),
    );
    expect(variants.filter(({ definition }) => !definition)).toEqual([]);
    expect(explanationOf({ name: 'Circe', parameters: ['Parrain'] })).toContain('after the next move');
  });
});

describe('the search for a stipulation', () => {
  it.each([
    ['h=2', 'h=2'],
    ['s#3', 's#3'],
    ['H#3', 'h#3'],
    ['h#1,5', 'h#1.5'],
    ['helpmate in 4', 'h#4'],
    ['SPG 12.5', 'dia12.5'],
    ['hke42', 'hke42'],
    ['circuit', 'hct2'],
  ])('finds %s as %s', (query, name) => {
    expect((stipulationTyped(query)[0] ?? matching(stipulationChoices(), query)[0]).name).toBe(name);
  });

  it('offers every goal', () => {
    const offered = new Set(stipulationChoices().map(({ name }) => parseStipulation(name).goal.name));
    expect(offered).toEqual(new Set(builtIn.goals.map(({ name }) => name)));
  });
});

it('every piece, attribute and option is found by its name', () => {
  const pieces = pieceChoices();
  const fairies = builtIn.pieces.slice(6);
  expect(fairies.map(({ name }) => matching(pieces, name)[0].symbol)).toEqual(fairies.map(({ symbol }) => symbol));
  for (const { name } of builtIn.attributes) expect(matching(attributeChoices(), name)[0].name).toBe(name);
  expect(attributeTyped('königlich')[0].name).toBe('Royal');
  for (const { name } of optionChoices()) {
    expect(matching(optionChoices(), name.split(' ')[0])[0].name).toBe(name);
    expect(parseOptions(name, vocabularyOf('english', builtIn))).not.toEqual({});
  }
});

it('a piece is found by its name in another language, and a hunter by its letters', () => {
  expect(matching(pieceChoices(), 'scarabée')[0].symbol).toBe('SC');
  expect(['r/b', 'O/B', 'R/', 'R'].map((query) => hunterTyped(query).map(({ name }) => name))).toEqual([
    ['rook/bishop hunter (R/B)'],
    [],
    [],
    [],
  ]);
});
