import { describe, expect, it } from 'vitest';
import { builtIn } from '../../src/catalogue.js';
import { conditionChoices } from '../../src/web/state/condition-choices.js';
import { withConditions } from '../../src/web/state/edits.js';
import { hunterTyped, pieceChoices } from '../../src/web/state/piece-choices.js';
import { BLANK } from '../../src/web/state/samples.js';
import { matching } from '../../src/web/state/search.js';

const CHOICES = conditionChoices();
const first = (query) => matching(CHOICES, query)[0];
const wordsOf = (uses) => uses.flatMap(({ name, parameters }) => [name, ...parameters]).join(' ');

describe('the search for a condition', () => {
  it.each([
    ['circe', 'Circe'],
    ['Köko', 'KoeKo'],
    ['take and make', 'Take&MakeChess'],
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

  it('adds a variant to the condition that is in force', () => {
    const circe = withConditions(BLANK, first('circe').uses);
    expect(wordsOf(withConditions(circe, first('total circe').uses).conditions)).toBe('Circe RexInclusive');
  });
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
