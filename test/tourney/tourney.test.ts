import { describe, expect, test } from 'vitest';
import { readProblems } from '../../src/formats/read.js';
import { checkTourney } from '../../src/tourney/check.js';
import { tourneyFiles } from '../../src/tourney/files.js';
import { readRules } from '../../src/tourney/read-rules.js';
import { rulesText } from '../../src/tourney/rules.js';
import { verifyProblem } from '../../src/verdict/verify.js';
import { VERSION } from '../../src/version.js';
import {
  COOKED_CIRCE,
  COOKED_HELPMATE,
  COOKED_TWO_MOVER,
  entryOf,
  HELPMATE,
  means,
  OTHER_HELPMATE,
} from './entries.js';

const { catalogue } = means;
const rulesOf = (text) => readRules(text, { catalogue, file: 'tourney.yaml' });

/** Entries by the names of their files. */
const check = (entries, options = {}) =>
  checkTourney(
    Object.entries(entries).map(([file, fields]) => ({ file, entry: entryOf(fields, file) })),
    { ...means, ...options },
  );
const byFile = ({ entries }, value) => Object.fromEntries(entries.map((entry) => [entry.file, value(entry)]));
const numbersOf = (tourney) => byFile(tourney, ({ number }) => number);

describe('the rules file', () => {
  test('is read as people type it', () => {
    const text =
      '\uFEFFName: Winter\r\nStipulations: H#n, s#2\r\nmoves:\t2–3\r\nmen: {max: 12}\r\nPromoted Force: no\r\npieces:\r\n  required: [Grasshopper]\r\n  allowed: n\r\nconditions:\r\n  banned: [circe rexincl]\r\nentries_per_composer: 3';
    expect(rulesOf(text)).toEqual({
      name: 'Winter',
      stipulations: ['h#', 's#2'],
      moves: { min: 2, max: 3 },
      men: { max: 12 },
      promotedForce: 'banned',
      pieces: { required: ['G'], allowed: ['N'] },
      conditions: { banned: [{ name: 'Circe', parameters: ['RexInclusive'] }] },
      entriesPerComposer: 3,
    });
    expect(rulesText(rulesOf('name: Open'))).toContain('no restrictions');
  });

  test.each([
    ['name: A\ntwin: banned', 2, /unknown rule "twin"; did you mean twins/],
    ['stipulations: #2', 1, /write "#2"/],
    ['stipulations: [q#2]', 1, /unknown stipulation/],
    ['\nconditions:\n  banned: [Circee]', 3, /Circe/],
    ['pieces: {required: [grashopper]}', 1, /did you mean grasshopper/],
    ['moves: 4-2', 1, /ends before it begins/],
    ['men: many', 1, /not a number/],
    ['twins: maybe', 1, /allowed, banned or required/],
    ['twins: yes\ntwins: no', 2, /twice/],
    ['# nothing yet\n', 1, /there are no rules here/],
    ['- h#2', 1, /expected lines/],
    [`men: ${'['.repeat(5000)}`, 1, /not valid YAML/],
  ])('refuses case %#, and says where', (text, line, message) => {
    expect(() => rulesOf(text)).toThrow(
      expect.objectContaining({ message: expect.stringMatching(message), location: expect.objectContaining({ line }) }),
    );
  });
});

describe('eligibility', () => {
  const twinned = { ...OTHER_HELPMATE, twins: { b: 'Add White Ga1' } };
  test.each([
    ['stipulations: [h#]\nmoves: 2\nmen: 5\nconditions: banned\npieces: banned\ntwins: banned', HELPMATE, []],
    ['stipulations: ["#", h#3]', HELPMATE, ['h#2 is not asked for (only #, h#3)']],
    ['moves: {min: 2.5}', HELPMATE, ['h#2 has 2 moves (the rules ask for at least 2.5)']],
    ['men: {max: 5}', twinned, ['6 men (the rules ask for at most 5)']],
    ['conditions: {required: Circe}', COOKED_CIRCE, []],
    ['conditions: {required: Circe RexInclusive}', COOKED_CIRCE, ['the condition Circe RexInclusive is required']],
    ['conditions: {allowed: Madrasi}', COOKED_CIRCE, ['the condition Circe is not allowed']],
    ['conditions: required', HELPMATE, ['a fairy condition is required']],
    ['pieces: {banned: [queen]}', HELPMATE, ['the piece Q is not allowed']],
    ['pieces: banned', twinned, ['the piece G is not allowed']],
    ['twins: banned', twinned, ['twins are banned']],
    ['twins: required\nneutrals: required', HELPMATE, ['neutral men are required', 'twins are required']],
    [
      'zeropositions: banned',
      { ...OTHER_HELPMATE, twins: { a: 'Move h1 f1', b: 'Move h1 e2' } },
      ['zeropositions are banned'],
    ],
    ['promoted-force: banned', { ...HELPMATE, black: 'Kg4 Qg1 Qa1' }, ['promoted men are banned']],
    ['illegal-positions: banned', { ...HELPMATE, white: 'Kb5 Rc6 Sf6 Pa2 Pa3 Pb2' }, ['illegal positions are banned']],
  ])('%j', async (rules, entry, breaches) => {
    expect((await check({ 'a.olv': entry }, { rules: rulesOf(rules) })).entries[0].breaches).toEqual(breaches);
  });

  test('counts a composer however his name is written, and in joint entries', async () => {
    const tourney = await check(
      {
        'a.olv': { ...HELPMATE, authors: ['Composer Ä'] },
        'b.olv': { ...OTHER_HELPMATE, authors: ['Composer B & A, COMPOSER'] },
        'c.olv': { ...COOKED_HELPMATE, authors: ['Composer C'] },
      },
      { rules: { entriesPerComposer: 1 } },
    );
    expect(byFile(tourney, ({ breaches }) => breaches.length)).toEqual({ 'a.olv': 1, 'b.olv': 1, 'c.olv': 0 });
    expect(tourneyFiles(tourney).get('packet.html')).not.toContain('too many');
  });
});

describe('duplicates', () => {
  const like = (white, black, more = {}) => ({ white, black, stipulation: 'h#2', ...more });
  test.each([
    [like('Sf6 Rc6 Kb5', 'Qg1 Kg4'), [], 'same'],
    [like('Kg5 Rf6 Sc6', 'Kb4 Qb1'), ['mirrored'], 'same'],
    [like('Kg4 Rf3 Sc3', 'Kb5 Qb8'), ['rotated'], 'same'],
    [like('Kb6 Rc7 Sf7', 'Kg5 Qg2'), ['shifted'], 'same'],
    [like('Ka5 Rb6 Se6', 'Kf4 Qf1'), ['shifted'], 'different'],
    [like('Kg4 Qg1', 'Kb5 Rc6 Sf6', { options: ['HalfDuplex'] }), ['colours exchanged'], 'same'],
    [like('Kb5 Rc6 Sf6', 'Kg4 Qa1', { twins: { b: 'Move a1 g1' } }), [], 'same'],
  ])('case %# is found in the batch and in a collection', async (other, differences, solutions) => {
    const tourney = await check(
      { 'a.olv': HELPMATE, 'b.olv': other },
      { collection: [entryOf(OTHER_HELPMATE), entryOf(other)] },
    );
    const { 'a.olv': found, 'b.olv': back } = byFile(tourney, ({ duplicates }) => duplicates);
    expect(found).toMatchObject([
      { number: numbersOf(tourney)['b.olv'], differences, solutions },
      { differences, solutions },
    ]);
    expect(back[0]).toMatchObject({ number: numbersOf(tourney)['a.olv'], solutions });
  });

  test('another man, stipulation or condition makes another problem', async () => {
    const others = [{ black: 'Kg4 Rg1' }, { stipulation: 'h=2' }, { options: ['Circe'] }, { stipulation: 'win' }];
    const tourney = await check(
      { 'a.olv': HELPMATE },
      { collection: others.map((other) => entryOf({ ...HELPMATE, ...other })) },
    );
    expect(tourney.entries[0].duplicates).toEqual([]);
    expect(tourney.collection).toEqual({ searched: 3, refused: 1 });
  });

  test('a thousand copies are not all kept or solved', async () => {
    let verified = 0;
    const verify = (problem) => ++verified && means.verify(problem);
    const { problem } = entryOf(HELPMATE);
    const collection = Array.from({ length: 1000 }, () => ({ problem: { ...problem } }));
    expect((await check({ 'a.olv': HELPMATE }, { collection, verify })).entries[0].duplicates).toHaveLength(10);
    expect(verified).toBe(11);
  });
});

describe('numbers', () => {
  const [a, b, c] = [HELPMATE, OTHER_HELPMATE, COOKED_TWO_MOVER];

  test('follow the problems, not their files or composers', async () => {
    const first = await check({ 'a.olv': { ...a, authors: ['A'] }, 'b.olv': { ...b, authors: ['B'] } });
    const second = await check({ 'a.olv': { ...b, authors: ['A'] }, 'b.olv': { ...a, authors: ['B'] } });
    expect(tourneyFiles(second).get('packet.html')).toBe(tourneyFiles(first).get('packet.html'));
  });

  test('outlast late entries, new file names, corrections and withdrawals', async () => {
    let register = [];
    const run = async (entries) => {
      const tourney = await check(entries, { register });
      register = tourney.register;
      return numbersOf(tourney);
    };
    const { 'm.olv': m, 'n.olv': n } = await run({ 'm.olv': a, 'n.olv': b });
    expect(await run({ 'a.olv': c, 'b.olv': a, 'm.olv': a, 'n.olv': b })).toEqual({
      'a.olv': 3,
      'b.olv': 4,
      'm.olv': m,
      'n.olv': n,
    });
    expect(await run({ 'm.olv': COOKED_HELPMATE, 'z.olv': b })).toEqual({ 'm.olv': m, 'z.olv': n });
    expect(await run({ 'a.olv': c, 'late.olv': COOKED_CIRCE })).toEqual({ 'a.olv': 3, 'late.olv': 5 });
  });
});

describe('the files', () => {
  test("the judge's packet and the Popeye input hold no word of the composer's", async () => {
    const credit = {
      authors: ['Secret Composer'],
      title: 'Dedicated to Secret',
      source: { name: 'Secret Magazine' },
      award: { distinction: 'Secret Prize' },
      comments: ['Secret comment'],
      keywords: ['Secret', 'Cooked'],
    };
    const solutions = [
      '{Secret} 1.Kh4 Rc5 2.Qg3 Rh5# Regards, Secret',
      '1.Kh4 Rc5(Secret) 2.Qg3[Secret] Rh6#',
      '1.Secretg3 Rc5',
      'z) Secret 1.Kh4',
    ];
    const entries = Object.fromEntries(
      solutions.map((solution, index) => [`secret${index}.olv`, { ...HELPMATE, ...credit, solution }]),
    );
    const tourney = await check(
      {
        ...entries,
        'secret.olv': { ...COOKED_TWO_MOVER, ...credit },
        'secret-count.olv': { ...HELPMATE, 'intended-solutions': 'Secret' },
      },
      { collection: [entryOf({ ...HELPMATE, ...credit }, 'secret-collection.olv')], rules: { entriesPerComposer: 1 } },
    );
    const files = tourneyFiles(tourney);
    expect(tourney.entries).toHaveLength(5);
    for (const [name, text] of files)
      expect(/secret/i.test(name + text), name).toBe(/^(report|entries|key|results)\./.test(name));
    expect(files.get('packet.html')).toContain('1.Kh4 Rc5 2.Qg3 Rh5#');
    expect(files.get('packet.html')).toContain('Cook: 1.Sa5-c4');
  });

  test('hostile names stay text', async () => {
    const names = ['<script>alert(1)</script>', '=1+1', '@x",-2', '\t+1\nEndProblem'];
    const entries = names.map((name, index) => [
      `${name}.olv`,
      { ...HELPMATE, authors: [name], title: name, solution: name, stipulation: index === 2 ? name : 'h#2' },
    ]);
    const files = tourneyFiles(await check(Object.fromEntries(entries), { rules: { name: names[0] } }));
    expect([...files.keys()].every((name) => /^(popeye\/\d+\.inp|\w+\.(html|csv|json))$/.test(name))).toBe(true);
    for (const name of ['report.html', 'packet.html']) {
      expect(files.get(name)).not.toContain('<script');
      expect(files.get(name)).toContain('&#60;script&#62;');
    }
    for (const name of ['entries.csv', 'key.csv']) {
      const rows = files
        .get(name)
        .trim()
        .split('\r\n')
        .map((row) => row.match(/"(?:[^"]|"")*"/g));
      expect(new Set(rows.map((cells) => cells.length)).size).toBe(1);
      expect(rows.flat().filter((cell) => /^"\s*[=+\-@]/.test(cell))).toEqual([]);
      expect(rows.flat()).toContain(`"'=1+1"`);
    }
  });

  test('the Popeye input is the entry', async () => {
    const { problem } = entryOf({ ...COOKED_CIRCE, twins: { b: 'Move f7 a7' } });
    const tourney = await checkTourney([{ file: 'a', entry: { problem } }], means);
    const [{ problem: read }] = readProblems(tourneyFiles(tourney).get('popeye/001.inp'), { catalogue });
    expect(read).toMatchObject({
      stipulation: problem.stipulation,
      conditions: problem.conditions,
      twins: [{ changes: problem.twins[0].changes }],
    });
    expect(new Set(read.men)).toEqual(new Set(problem.men));
  });

  test('every report states program, rules and an incomplete search', async () => {
    const search = () => ({ solutions: [], tries: [], setPlay: [], stopped: 'time' });
    const verify = (problem) => verifyProblem(problem, { catalogue, search });
    const files = tourneyFiles(await check({ 'a.olv': HELPMATE }, { verify, rules: { twins: 'banned' } }));
    for (const name of ['report.html', 'packet.html', 'entries.csv', 'key.csv']) {
      for (const words of [`fairymate ${VERSION}`, 'twins banned', 'incomplete'])
        expect(files.get(name)).toContain(words);
      expect(files.get(name)).not.toContain('C+');
    }
  });
});
