import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { makeSource } from '../../src/formats/credit.js';
import { writeProblems } from '../../src/formats/write.js';
import { fairymate, folder } from '../cli/program.js';
import { catalogue, conditionsOf, entriesOf, essenceOf, menOf, stipulationOf, twinsOf } from '../formats/support.js';

// fairymate 0.1 wrote the files in 0.1/, from problems that were made for this test. They must never be written anew.

const stored = (name) => readFileSync(join('test/stored/0.1', name), 'utf8');
const problemsIn = (text) => entriesOf(text).map(({ problem }) => problem);
const SOURCE = 'Computer-made for fairymate';

describe.each(['entries/collection.olv', 'collection.inp', 'sammlung.inp'])('%s', (name) => {
  const problems = problemsIn(stored(name));

  it('opens whole', () => {
    expect(
      problems.map((one) => [menOf(one), stipulationOf(one), conditionsOf(one), one.options, twinsOf(one)]),
    ).toEqual([
      ['bKa8 wKb6 wRh1', '#1', [], { variations: true, refutations: 1 }, ['Move h1 g1', 'Continued Mirror a1<-->h1']],
      [
        'bKb8 nPg4 wKb6 wRc1 wRoyalGh5 wXh2',
        'h#1',
        ['Circe RexInclusive'],
        { setPlay: true },
        ['Remove h5', 'Remove h5 Add Black Sh8 Condition Madrasi'],
      ],
      ['bKa1 bPd5 wKe1 wPe5 wRb2 wRh1', '#1', ['Hole a4a5'], { noCastling: [7], enPassant: [43] }, []],
      [
        'bKb8 wKb6 wRc1',
        'h#1',
        [],
        {},
        ['Exchange b6 b8 Stipulation ser-h=2', 'Rotate 90 Substitute R Q', 'Shift a1 b1 PolishType Stipulation #1'],
      ],
    ]);
    const [first, second] = problems;
    expect(first.credit).toEqual({
      authors: ['Composer, A', 'Čomposer Ж'],
      title: 'Twins',
      source: { name: SOURCE, issue: '5', number: '12a', date: '1988-04' },
      award: '1st Prize',
      keywords: ['Miniature'],
      comments: ['A comment'],
    });
    expect(first.intention.solution).toBe('a) 1.Rh1-h8#\nb) 1.Rg1-g8#\nc) 1.Rb1-b8#');
    expect(second).toMatchObject({
      zeroposition: true,
      ownPieces: [{ symbol: 'X', definition: 'mRcpR' }],
      intention: { count: '2*' },
    });
    expect(makeSource(second.credit.source)).toBe(`${SOURCE}, 1965-1967`);
    expect(problems.flatMap(({ unread = [], assumptions = [] }) => [...unread, ...assumptions])).toEqual([]);
  });

  it('is saved again for Olive without a loss', () => {
    const text = writeProblems(problems, { format: 'olv', catalogue });
    expect(text).toContain('- Variation\n');
    expect(problemsIn(text).map(essenceOf)).toEqual(problems.map(essenceOf));
  });
});

it('still gives every field of --json, with its meaning', async () => {
  cpSync('test/stored/0.1/entries', join(folder, 'entries'), { recursive: true });
  const { stdout } = await fairymate('verify', '--json', '--no-checkpoint', '--threads', '1', 'entries/collection.olv');
  // Sentences may be worded anew.
  const isWording = (key, value) => ['program', 'summary', 'message'].includes(key) && typeof value === 'string';
  const old = JSON.parse(stored('verdicts.json'), (key, value) =>
    isWording(key, value) ? expect.any(String) : key === 'remarks' ? expect.any(Array) : value,
  );
  expect(JSON.parse(stdout)).toMatchObject(old);
});

describe("a tourney's ledger", () => {
  const register = JSON.parse(stored('fairymate-ledger.json')).register;

  async function registerAfter(name, entries) {
    for (const part of ['in', 'out']) mkdirSync(join(folder, name, part), { recursive: true });
    writeFileSync(join(folder, name, 'in/collection.olv'), entries);
    writeFileSync(join(folder, name, 'out/fairymate-ledger.json'), stored('fairymate-ledger.json'));
    await fairymate('tourney', `${name}/in`, '--out', `${name}/out`, '--threads', '1');
    const ledger = JSON.parse(readFileSync(join(folder, name, 'out/fairymate-ledger.json'), 'utf8'));
    expect(readFileSync(join(folder, name, 'out/key.csv'), 'utf8')).toMatch(/"4","Composer, A/);
    return ledger.register;
  }

  it('keeps every number, and that of a withdrawn entry', async () => {
    expect(await registerAfter('same', stored('entries/collection.olv'))).toEqual(register);
  });

  it("keeps the numbers of one composer's entries when the rules of several are read otherwise", async () => {
    const entries = stored('entries/collection.olv').replaceAll('stipulation: h#1', 'stipulation: h=1');
    const places = (list) => list.map(({ number, problem }) => [number, problem.replace('h=1', 'h#1')]);
    expect(places(await registerAfter('changed', entries))).toEqual(places(register));
  });
});
