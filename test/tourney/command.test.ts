import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { OutFolder } from '../../src/cli/out-folder.js';
import { COOKED_TWO_MOVER, HELPMATE, OTHER_HELPMATE, olv } from './entries.js';

let root: string;
beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'fairymate-'));
});
afterEach(() => rmSync(root, { recursive: true }));

function put(name, text) {
  mkdirSync(dirname(join(root, name)), { recursive: true });
  writeFileSync(join(root, name), text);
}
const read = (name) => readFileSync(join(root, name), 'utf8');
const run = (...args) =>
  spawnSync(process.execPath, [resolve('bin/fairymate.js'), ...args], { cwd: root, encoding: 'utf8' });
const NO_LEDGER = { register: [], replaced: [], packets: [] };
const write = (files) => new OutFolder(join(root, 'out')).write(new Map(Object.entries(files)), NO_LEDGER);

test('a tourney is checked, and checked again with late entries', () => {
  put('in/b.olv', olv({ ...HELPMATE, authors: ['Composer B'] }));
  put('in/tourney.yaml', 'stipulations: h#');
  expect(run('tourney', 'in', '--out', 'in/out')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('1 entry: 1 sound.'),
  });
  put('in/late/a.olv', olv({ ...COOKED_TWO_MOVER, authors: ['Composer A'] }));
  put('in/letter.pdf', '');
  put('old.olv', olv(HELPMATE));
  const { status, stdout, stderr } = run('tourney', 'in', '--out', 'in/out', '--against', 'old.olv');
  expect(status).toBe(2);
  expect(stderr).toContain('letter.pdf');
  expect(stdout).toContain('3 entries: 1 sound, 1 unsound, 1 refused; 1 not eligible, 1 with duplicates.');
  expect(read('in/out/key.csv')).toMatch(/"1","Composer B".*\r\n"2","Composer A".*"late\/a.olv"/);
});

test("a file of the user's is never overwritten, and then nothing is written", () => {
  put('out/b.csv', 'mine');
  expect(() => write({ 'a.html': 'a', 'b.csv': 'b' })).toThrow(/b\.csv/);
  expect(readdirSync(join(root, 'out'))).toEqual(['b.csv']);
  symlinkSync(join(root, 'nowhere'), join(root, 'out/a.html'));
  expect(() => write({ 'a.html': 'a' })).toThrow(/a\.html/);
});

test('its own files are replaced or removed, unless they were edited', () => {
  write({ 'a.html': 'a', 'popeye/001.inp': '1', 'popeye/002.inp': '2' });
  put('out/popeye/002.inp', 'edited');
  write({ 'a.html': 'new' });
  expect(read('out/a.html')).toBe('new');
  expect(readdirSync(join(root, 'out/popeye'))).toEqual(['002.inp']);
  put('out/a.html', 'edited');
  expect(() => write({ 'a.html': 'newer' })).toThrow(/edited/);
});

test.each([
  ['{', /damaged/],
  ['null', /damaged/],
  ['{"version":2}', /newer/],
  ['{"version":1,"register":[{"number":"x"}],"files":{}}', /damaged/],
  ['{"version":1,"register":[],"packets":[{"entered":[{}]}],"files":{}}', /damaged/],
  ['{"version":1,"register":[],"files":{"../a.txt":[]}}', /damaged/],
])('the ledger %s is refused', (text, message) => {
  put('out/fairymate-ledger.json', text);
  expect(() => write({})).toThrow(message);
});

test('diagram writes a file for each problem, and replaces none unasked', () => {
  put('a.olv', olv(HELPMATE) + olv(OTHER_HELPMATE));
  expect(run('diagram', 'a.olv', '--out', 'svg').status).toBe(0);
  expect(read('svg/002.svg')).toContain('wRe5');
  expect(run('diagram', 'a.olv', '--out', 'svg')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--force'),
  });
  expect(run('diagram', 'a.olv', '--out', 'a.png').status).toBe(2);
  expect(run('diagram', 'a.olv', '--to', 'latex').stdout.match(/\\begin\{diagram\}/g)).toHaveLength(2);
});

test('repair and economy print their findings', () => {
  put('cooked.olv', olv({ ...COOKED_TWO_MOVER, solution: undefined }));
  put('sound.olv', olv({ ...HELPMATE, black: 'Kg4 Qg1 Pa7' }));
  const repaired = run('repair', 'cooked.olv', '--intended', '1.Qc2', '--limit', '2', '--json');
  expect(repaired.status).toBe(0);
  expect(JSON.parse(repaired.stdout)).toMatchObject({ version: 1, summary: 'cooked', repairs: [{}, {}] });
  expect(run('economy', 'sound.olv').stdout).toContain('It can do without bPa7.');
});
