import { load, loadAll } from 'js-yaml';
import { describe, expect, it } from 'vitest';
import { writeEntries, writeProblems } from '../../src/formats/write.js';
import { parseStipulation } from '../../src/problem/stipulation.js';
import { catalogue, entriesOf, essenceOf, problemOf, unreadOf } from './support.js';

const ENTRY = `---
# Checked twice
authors: ['Composer, A']
source: {name: A Magazine, volume: 2, issue: 01-02, problemid: 7100, date: {year: 1965-1967}}
award:
  tourney: {name: A Jubilee, date: {year: 1968}}
  distinction: 1st Prize
  judges: ['Judge, B']
algebraic: {white: [Kb6, Rh1, Ga2], black: [Ka8]}
glyphs: {g: q3}
stipulation: '#1'
options: [Try, Beep, Madrasi RexInclusiv]
twins: {b: Rh1-g1}
intended-solutions: 2
solution: |
  1.Rh1-h8 #
comments: [A first\u00A0try]
reprints:
  - {name: An Album, date: {year: 1976}, problemid: 587, comments: [Mirrored]}
foreignids: [{domain: A Database, problemid: 123456}]
shelf: {row: 2.10, lent: false}
`;
const olvOf = (problem) => writeProblems([problem], { format: 'olv', catalogue });
const original = load(ENTRY);
const credited = (credit) => (problem) => ({ ...problem, credit: { ...problem.credit, ...credit } });

it('writes an entry back to the letter', () => expect(olvOf(problemOf(ENTRY))).toBe(ENTRY));

describe('after an edit', () => {
  it.each([
    [
      'a man',
      (problem) => ({ ...problem, men: problem.men.filter(({ piece }) => piece !== 'G') }),
      { algebraic: { white: ['Kb6', 'Rh1'], black: ['Ka8'] } },
    ],
    ['the stipulation', (problem) => ({ ...problem, stipulation: parseStipulation('h#2') }), { stipulation: 'h#2' }],
    [
      'an option',
      (problem) => ({ ...problem, options: { ...problem.options, variations: true } }),
      { options: [...original.options, 'Variation'] },
    ],
    ['a condition', (problem) => ({ ...problem, conditions: [] }), { options: ['Try', 'Beep'] }],
    ['the composers', credited({ authors: ['Composer, C'] }), { authors: ['Composer, C'] }],
    [
      'the source',
      credited({ source: { name: 'A Review', issue: '01-02', number: '7100', date: '1965-1967' } }),
      { source: { ...original.source, name: 'A Review' } },
    ],
    [
      'the distinction',
      credited({ award: '2nd Prize, ex aequo, A Jubilee, 1968' }),
      { award: { ...original.award, distinction: '2nd Prize, ex aequo' } },
    ],
    [
      'the tourney',
      credited({ award: '1st Prize, A Memorial' }),
      { award: { ...original.award, tourney: { name: 'A Memorial' } } },
    ],
    ['the comments', credited({ comments: ['Another'] }), { comments: ['Another'] }],
    ['the title', credited({ title: 'Dawn' }), { comments: [...original.comments, 'Title: Dawn'] }],
  ])('of %s, changes nothing else', (_, edit, changed) => {
    const text = olvOf(JSON.parse(JSON.stringify(edit(problemOf(ENTRY)))));
    expect(load(text)).toEqual({ ...original, ...changed });
    expect(text).toMatch(/# Checked twice.*row: 2\.10/s);
  });

  it.each([
    ['stipulation: h#2* Circe', { conditions: [], options: {}, intention: {} }],
    ['stipulation: h#2*', { intention: {} }],
    ['stipulation: h#2 (2+1)', { men: [] }],
    ['rules: &a {stipulation: h#2, options: [Circe]}\n<<: *a', { conditions: [] }],
    ['stipulation: h#2\nlegend: {Grasshopper: [b2]}', { men: [] }],
    ['stipulation: h#2\nsource: A Magazine\ndate: 1988\nsource-id: 3', { credit: { source: { name: 'A Review' } } }],
  ])('lets nothing of %j contradict it', (more, changes) => {
    const edited = { ...problemOf(`algebraic: {white: [Ka1, Gb2], black: [Kh8]}\n${more}`), ...changes };
    expect(essenceOf(problemOf(olvOf(edited)))).toEqual(essenceOf(edited));
  });

  it('gives nothing away of a credit that was taken off', () => {
    expect(olvOf({ ...problemOf(ENTRY), credit: {} })).not.toMatch(/Composer|Judge|Album|Database|Checked/);
  });

  it.each(['fairy: Circe', 'legend: {Pao: [h1]}'])('keeps %s, which the user has taken for a comment', (line) => {
    const { unread, ...problem } = problemOf(`algebraic: {white: [Rh1]}\nstipulation: h#2\n${line}`);
    const settled = credited({ comments: [unread[0].text] })(problem);
    expect(essenceOf(problemOf(olvOf(settled)))).toEqual(essenceOf(settled));
    expect(load(olvOf(settled))).toMatchObject(load(line));
  });

  it('leaves an unread line unread', () => {
    for (const text of [`${ENTRY}fairy: Circe`, `Circe\n${ENTRY}`]) {
      const problem = problemOf(text);
      expect(unreadOf(problem)).toHaveLength(1);
      for (const edited of [problem, { ...problem, twins: [] }, { ...problem, credit: {} }])
        expect(unreadOf(problemOf(olvOf(edited)))).toEqual(unreadOf(problem));
    }
  });
});

describe('for Olive', () => {
  const BASE = 'algebraic: {white: [Ka1], black: [Kh8]}\nstipulation: h#2\n';

  it.each([
    ['options: [Variations, set, NoBoard]', { options: ['Variation', 'SetPlay', 'NoBoard'] }],
    ['Conditions: Circe\nauthor: Composer A', { options: ['Circe'], authors: ['Composer A'] }],
    ["authors: [!!python/unicode '1988']", { authors: ['1988'] }],
  ])('mends %j', (more, mended) => {
    expect(load(olvOf(problemOf(BASE + more)))).toEqual({ ...load(BASE), ...mended });
  });

  it('writes every date as a map', () => {
    const problem = problemOf('stip #2 pieces white Ka1 black Kh8');
    const dateOf = (date) => load(olvOf({ ...problem, credit: { source: { date } } })).source.date;
    expect(['1965-1967', '1965-02'].map(dateOf)).toEqual([{ year: '1965-1967' }, { year: 1965, month: 2 }]);
  });
});

describe('an entry that cannot be solved', () => {
  const STUDY = ENTRY.replace("'#1'", '+').replace('Composer, A', 'Composer, S');
  const rewritten = (text, format) => writeEntries(entriesOf(text), { format, catalogue });

  it('stays in its collection as it was', () => {
    const text = `${STUDY}${ENTRY}---\nalgebraic: [unclosed\n${ENTRY.replace('Ga2', 'XYa2')}`;
    expect(rewritten(text, 'olv')).toBe(text);
  });

  it("is made valid YAML where YACPDB's export was not", () => {
    expect(load(rewritten(STUDY.replace('+', '"=" Black to move'), 'olv')).stipulation).toBe('= Black to move');
  });

  it('is quoted under its credit in another format', () => {
    const entries = entriesOf(rewritten(STUDY + ENTRY, 'popeye'));
    expect(entries.map(({ problem }) => !!problem)).toEqual([false, true]);
    expect(entries[0].credit.authors).toEqual(['Composer, S']);
    expect(entries[0].credit.comments).toContain('stipulation: +');
    const [game] = loadAll(rewritten('[White "Composer G"]\n\n1. e4 e5 *\n', 'olv'));
    expect(game).toEqual({ authors: ['Composer G'], algebraic: {}, comments: [expect.stringContaining('1. e4 e5 *')] });
  });

  it.each([
    ['pgn', '[White "Player A"]\n\n1. e4 e5 *\n\n'],
    ['epd', '7k/8/8/8/8/8/8/K6R w - - bm Rh2; id "No mate";\n'],
  ])('is copied from %s to the same format', (format, text) => expect(rewritten(text, format)).toBe(text));
});
