import { expect, it } from 'vitest';
import {
  conditionsOf,
  entriesOf,
  errorsOf,
  essenceOf,
  menOf,
  problemOf,
  stipulationOf,
  twinsOf,
  unreadOf,
} from './support.js';

const BASE = 'algebraic: {white: [Ka1, Qb2], black: [Kh8]}\nstipulation: h#2\n';

it('reads the old keys and the new alike', () => {
  const old = problemOf(`---
algebraic:
  black: [Kh8, Royal Gf3]
  white: [Ka1, Nb2]
  neutral: [Pc4]
authors: [!!python/unicode 'Composer, A']
date: 2009-02
distinction: !!python/unicode '1st Prize'
intended-solutions: 2.10
options: [Defence 1, Circe RexInclusiv, SetPlay]
source: !!python/unicode 'A Magazine'
source-id: 7
stipulation: =3
twins: {c: Continued Exchange a1 b2, b: Move a1 a2}
`);
  const fresh = problemOf(`algebraic:
  black:
  - Kh8
  - Royal Gf3
  white: [Ka1, Nb2]
  neutral:
  - Pc4
authors:
- Composer, A
award:
  distinction: 1st Prize
intended-solutions: '2.10'
options: [Try, SetPlay, Circe RexInclusive]
source: {date: {month: 2, year: 2009}, name: A Magazine, problemid: '7'}
stipulation: "=3"
twins:
  b: Move a1 a2
  c: Continued Exchange a1 b2
`);
  expect(essenceOf(old)).toEqual(essenceOf(fresh));
  expect(menOf(old)).toBe('bKh8 bRoyalGf3 nPc4 wKa1 wNb2');
  expect(old.credit).toEqual({
    authors: ['Composer, A'],
    award: '1st Prize',
    source: { name: 'A Magazine', date: '2009-02', number: '7' },
  });
  expect([old.intention.count, conditionsOf(old), old.options]).toEqual([
    '2.10',
    ['Circe RexInclusive'],
    { refutations: 1, setPlay: true },
  ]);
  expect(twinsOf(old)).toEqual(['Move a1 a2', 'Continued Exchange a1 b2']);
});

it('takes twin a for a zeroposition', () => {
  expect(problemOf(`${BASE}twins: {a: Remove b2, b: Rotate 90}`).zeroposition).toBe(true);
});

it('reads a stipulation that YAML would take for a comment', () => {
  expect(stipulationOf(problemOf(BASE.replace('h#2', '#2')))).toBe('#2');
});

it('follows aliases, and drops the quotation marks of an exported solution', () => {
  const problem = problemOf(`${BASE}keywords: &a [Echo]\ncomments: *a\nsolution: |\n  "1.Kh7 Qb7"\n`);
  expect([problem.credit.comments, problem.intention.solution]).toEqual([['Echo'], '1.Kh7 Qb7']);
});

it('defines pieces', () => {
  expect(problemOf(`${BASE.replace('Qb2', 'Xb2')}pieces: {X: WN}`).ownPieces).toEqual([
    { symbol: 'X', definition: 'WN' },
  ]);
});

it.each([
  ['optoins: [Circe]', '3:10 unknown key "optoins"; did you mean options?'],
  ['options: [Try, Cirse]', '3:16 unknown option or condition "Cirse"; did you mean Circe?'],
  ['twins: {b: Move a1 a2, d: Move a1 a3}', '3:27 expected twin c, not "d"'],
  ['stipulation: h#3', '3:1 the key "stipulation" occurs twice'],
  ['comments: &a [*a]', '3:16 this alias refers to nothing complete'],
])('refuses %s', (more, error) => expect(errorsOf(BASE + more)).toEqual([error]));

it('loses no document to a broken one, and names that one', () => {
  const broken = `authors: [Composer B]\n${BASE.replace('h#2', '"=" ]')}`;
  const entries = entriesOf(`---\n${BASE}---\n${broken}---\n${BASE}`);
  expect(entries.map(({ problem }) => !!problem)).toEqual([true, false, true]);
  expect(entries[1].credit.authors).toEqual(['Composer B']);
  expect(entries[1].errors.map(({ location, message }) => `${location.line} ${message}`)).toEqual([
    expect.stringMatching(/^7 not valid YAML/),
    '7 "=" is a study, which fairymate does not solve',
  ]);
});

it('refuses an alias bomb and deep nesting', () => {
  const levels = Array.from({ length: 40 }, (_, n) => `k${n + 1}: &a${n + 1} [*a${n}, *a${n}, *a${n}]\n`);
  expect(errorsOf(`${BASE}k0: &a0 x\n${levels.join('')}`)).toEqual(['1:1 aliases make this problem too long']);
  expect(errorsOf(`${BASE}comments: ${'['.repeat(100_000)}`)).toEqual([
    expect.stringMatching(/^3:\d+ .*(nest|depth)/i),
  ]);
});

it('follows merge keys, where the own keys win', () => {
  const problem = problemOf(`rules: &a {options: [Madrasi], stipulation: h#9}\n<<: [*a, {options: [Circe]}]\n${BASE}`);
  expect([conditionsOf(problem), stipulationOf(problem), problem.credit]).toEqual([['Madrasi'], 'h#2', {}]);
});

it('reads twins, conditions and options as people write them, in any order of the keys', () => {
  const problem = problemOf(`twins: {b: Qb2-b3, c: +bPa7, d: h=2}\noptions: [King-Circe, Set play]\n${BASE}`);
  expect([twinsOf(problem), conditionsOf(problem), problem.options]).toEqual([
    ['Move b2 b3', 'Add Black Pa7', 'Stipulation h=2'],
    ['Circe RexInclusive'],
    { setPlay: true },
  ]);
  expect(errorsOf(`twins: {b: Rb2-b3}\n${BASE}`)).toEqual([expect.stringMatching(/Rb2, but that is a white Q/)]);
});

it.each([
  [`${BASE}fairy: Madrasi`, ['fairy: Madrasi']],
  [`${BASE}extra: {rules: [Madrasi]}`, ['extra: rules: Madrasi']],
  [`Madrasi\n---\n${BASE}`, ['Madrasi']],
  [`${BASE}legend: {Grasshopper: [b2]}`, ['legend: Grasshopper: b2']],
  [`${BASE}legend: {Royal Queen: [b2]}`, ['legend: Royal Queen: b2']],
  [`${BASE.replace('Qb2', 'Royal Gb2')}legend: {Royal Grasshopper: [b2]}\nglyphs: {g: q3}`, []],
  [
    `# Madrasi\n${BASE}comments: [Madrasi]\nreprints: [{name: Circe Review}]\nsource: Circe Review\nid: 12\nlocation: Shelf 3`,
    [],
  ],
])('accounts for every key of %j', (text, unread) => expect(unreadOf(problemOf(text))).toEqual(unread));
