import { readFileSync } from 'node:fs';
import { loadAll } from 'js-yaml';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { builtIn as catalogue } from '../../src/catalogue.js';
import { readProblems } from '../../src/formats/read.js';
import { writeEntries } from '../../src/formats/write.js';
import { withUnreadAsComment } from '../../src/web/edits/credit.js';
import { fileNameOf, linkTo, mend, openFiles, openText } from '../../src/web/state/files.js';
import { revisionOf } from '../../src/web/state/sheet.js';
import { change, desk, edit, problem } from '../../src/web/state/workbench.js';
import { clearDesk, tested } from './support.js';

vi.stubGlobal('location', { href: 'https://example.org/' });
beforeEach(clearDesk);

const saved = (sheets, format = 'olv') => writeEntries(structuredClone(sheets), { catalogue, format });
const reread = (format) => readProblems(saved([desk.current.value], format), { catalogue })[0].problem;

async function throughLink() {
  const link = await linkTo(problem.value);
  clearDesk();
  await openText(link);
}

const MATE = 'algebraic: {white: [Kb6, Rh1], black: [Ka8]}\nstipulation: "#1"\nsolution: 1.Rh8#';
const FOREIGN = `---
authors: [Composer A]
source: {name: Example Magazine, volume: '7', date: {year: 2001}}
award: {tourney: {name: Example Tourney}, distinction: 1st Prize, judges: [Judge A]}
foreignids: [{domain: example.org, problemid: P1}]
shelf: {row: 3}
${MATE}
`;
const STUDY = '---\nauthors: [Composer B]\nalgebraic: {white: [Kb6, Pa2], black: [Ka8]}\nstipulation: +\nshelf: 4\n';
const MISSPELT = `---\nauthors: [Composer C]\n${MATE}\noptions: [Cirze]\n`;

describe('Save', () => {
  const editIt = () => {
    change({ type: 'move', from: 7, to: 6 });
    edit((before) => ({ ...before, credit: { ...before.credit, award: '2nd Prize' } }));
  };
  const [foreign] = loadAll(FOREIGN);
  const edited = {
    ...foreign,
    award: { ...foreign.award, distinction: '2nd Prize' },
    algebraic: { ...foreign.algebraic, white: ['Kb6', 'Rg1'] },
  };

  it('keeps unknown fields, and entries that cannot be read or solved, beside the edits', async () => {
    await openFiles([new File([FOREIGN + STUDY + MISSPELT], 'a.olv')]);
    editIt();
    expect(loadAll(saved(desk.collection.value))).toEqual([edited, ...loadAll(STUDY + MISSPELT)]);
  });

  it('keeps unknown fields that came by a link', async () => {
    await openText(FOREIGN);
    await throughLink();
    editIt();
    expect(loadAll(saved(desk.collection.value))).toEqual([edited]);
  });

  it('writes an entry that was refused as it has been mended, in its place', async () => {
    await openFiles([new File([MISSPELT + FOREIGN], 'a.olv')]);
    const refused = desk.current.value;
    await expect(mend(refused, refused.original.text)).rejects.toThrow('Cirze');
    await mend(refused, refused.original.text.replace('Cirze', 'Circe'));
    expect(loadAll(saved(desk.collection.value)).map(({ options }) => options)).toEqual([['Circe'], undefined]);
  });
});

describe('Open', () => {
  it('lists each entry of a file of which none can be read', async () => {
    await openFiles([new File([MISSPELT + STUDY], 'a.olv')]);
    expect(desk.collection.value.map(({ errors }) => errors[0])).toEqual([
      expect.stringContaining('Cirze'),
      expect.stringContaining('study'),
    ]);
  });

  it('takes a link among words, but a problem before the link that it quotes', async () => {
    await openText(FOREIGN);
    const link = await linkTo(problem.value);
    await openText(`${MATE}\nauthors: [Composer D]\ncomments: ["${link}"]`);
    expect(fileNameOf(desk.current.value)).toBe('Composer D m1 Kb6 Ka8');
    await openText(`Dear editor, here is my h#2: ${link.replace(/.{60}/g, '$&\n')}\n\nRegards`);
    expect(fileNameOf(desk.current.value)).toBe('Composer A m1 Kb6 Ka8');
  });

  it('shows a damaged link in place of a problem, where it can be mended', async () => {
    await openText(FOREIGN);
    const link = await linkTo(problem.value);
    for (const cut of [link.slice(0, -9), link.replace(/=.*/, '')]) {
      await openText(cut);
      expect([problem.value, desk.current.value.errors]).toEqual([undefined, [expect.stringContaining('damaged')]]);
    }
    await mend(desk.current.value, link);
    expect(problem.value.credit.authors).toEqual(['Composer A']);
  });
});

describe.each([
  ['a message', 'White: Kb6 Rh1\nBlack: Ka8\n#1\n1.Rh8#\n\nI forgot to say that it is not Madrasi but nearly.'],
  ['an unknown key', `${MATE}\nrules: not Madrasi but nearly`],
  ['Popeye input', 'begin\npieces white Kb6 Rh1 black Ka8\nstipulation #1\nend\nnot Madrasi but nearly'],
])('a line that is not read, in %s,', (_, text) => {
  const states = async () => {
    const copies = [problem.value, reread('olv'), reread('popeye')];
    await throughLink();
    return [...copies, problem.value].map((copy) => {
      const isComment = String(copy.credit.comments).includes('Madrasi');
      return `${tested(copy).verdict.status}${isComment ? ', comment' : ''}`;
    });
  };

  it('stays unread in files and links', async () => {
    await openText(text);
    expect(await states()).toEqual(Array(4).fill('undecided'));
  });

  it('can be taken as a comment, and stays one', async () => {
    await openText(text);
    edit((before) => withUnreadAsComment(before, 0));
    expect(await states()).toEqual(Array(4).fill('sound, comment'));
  });
});

describe('what version 0.1 stored', () => {
  const stored = (name) => readFileSync(new URL(`../stored/0.1/${name}`, import.meta.url), 'utf8');
  const { records } = JSON.parse(stored('indexeddb.json'));
  const link = `https://example.org/${stored('link.txt')}`;
  const dataOf = (one) =>
    JSON.parse(JSON.stringify(one, (key, value) => (/^original$|location$/i.test(key) ? undefined : value)));

  it('in a link opens whole', async () => {
    await openText(link);
    expect(dataOf(problem.value)).toEqual(dataOf(records[1].problem));
  });

  it('in a link is known among the drafts that it stored', async () => {
    desk.adopt(revisionOf(records));
    await openText(link);
    await openText(link);
    expect([desk.current.value.id, desk.sheets.value.length]).toEqual([records[1].id, records.length]);
  });

  it('in IndexedDB is tested and saved as it was', () => {
    const problems = records.flatMap((record) => record.problem ?? []);
    expect(problems.map((one) => tested(one).verdict.summary)).toEqual(['sound', 'sound', 'sound', 'cooked', 'sound']);
    const entries = readProblems(saved(records), { catalogue });
    const sorted = (one) => dataOf({ ...one, men: one.men.toSorted((a, b) => a.square - b.square) });
    expect(entries.flatMap((entry) => entry.problem ?? []).map(sorted)).toEqual(problems.map(sorted));
    expect(entries[4].credit.authors).toEqual(['Composer E']);
  });
});
