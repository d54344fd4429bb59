import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { builtIn } from '../../src/catalogue.js';
import { chaptersOf } from '../../src/reference/articles.js';
import { chaptersOn } from '../../src/reference/look-up.js';
import { makeRulesPage, makeRulesText } from '../../src/reference/write.js';

const chapters = chaptersOf(builtIn);
const page = readFileSync(new URL('../../docs/rules-reference.md', import.meta.url), 'utf8');
const wordsOn = (topic: string) =>
  chaptersOn(topic, chapters).flatMap(({ articles }) => articles.map(({ word }) => word));

test('the reference page is current: `npm run reference` rewrites it', () => {
  expect(page.replaceAll('\r', '')).toBe(makeRulesPage(chapters));
});

test('every condition, kind of man and piece has an example', () => {
  const articles = page.split('## Goals')[0].split('\n### ').slice(1);
  expect(articles.length).toBeGreaterThan(builtIn.conditions.length + builtIn.pieces.length);
  expect(articles.filter((article) => !article.includes('Example. '))).toEqual([]);
});

test('a goal is found by its sign or its name', () => {
  expect(['##!', 'double stalemate', 'Mate'].map(wordsOn)).toEqual([['##!'], ['=='], ['#']]);
  expect(makeRulesText(chaptersOn('%', chapters))).toContain(
    '% (win piece)\n  A capture with which no victim is reborn.',
  );
});

test('a rule is found by its symbol, its name or a part of its name', () => {
  expect(['g', 'Grasshopper', 'CIRCE', 'rook lion', 'eagl'].map(wordsOn)).toEqual([
    ['G'],
    ['G'],
    ['Circe'],
    ['RL'],
    ['EA', 'RE', 'BE', 'EE', 'EN'],
  ]);
  expect(() => wordsOn('cirse')).toThrow('did you mean Circe?');
});

test('an example shows what the rule does', () => {
  expect(makeRulesText(chaptersOn('G', chapters))).toContain('Example. From d4: a4 b2 f6 xd7');
  expect(makeRulesText(chaptersOn('L', chapters))).toContain('Example. From d4: xb4-a4 xe5-f6');
});
