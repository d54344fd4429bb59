import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';

let root: string;
beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'fairymate-'));
  mkdirSync(join(root, 'in'));
});
afterEach(() => rmSync(root, { recursive: true }));

const put = (name, text) => writeFileSync(join(root, name), text);
const read = (name) => readFileSync(join(root, name), 'utf8');
const run = (...args) =>
  spawnSync(process.execPath, [resolve('bin/fairymate.js'), ...args, '--threads', '1'], {
    cwd: root,
    encoding: 'utf8',
  });
const check = () => run('tourney', 'in', '--out', 'out');
const mail = (name, from, subject, body) =>
  put(name, `From: ${from}\r\nSubject: ${subject}\r\nContent-Type: text/plain; charset=utf-8\r\n\r\n${body}\r\n`);

const ALPHA = 'Adam Alphaname <adam@example.org>';
const BETA = 'Berta Betaname <berta@example.org>';

test('a tourney runs from mails to award', { timeout: 120_000 }, () => {
  put('in/tourney.yaml', 'name: Winter tourney\nstipulations: h#\nentries-per-composer: 1');
  const position = 'White: Kb5 Rc6 Sf6\nBlack: Kg4';
  const play = 'h#2\n\n1.Kh4 Rc5 2.Qg3 Rh5#\n\nBest wishes,\nAdam';
  mail('in/a.eml', ALPHA, 'Entry', `Dear controller,\n\nAdam Alphaname (USA)\n${position} Qg1 Qg2\n${play}`);
  mail(
    'in/b.eml',
    BETA,
    'Urdruck',
    'Weiß: Kf6 Tg5 Lf4\nSchwarz: Kh1 Ta4\nh#2\n\n1.Ta2 Le3 2.Th2 Tg1#\n\nViele Grüße\nBerta',
  );
  const lacking = 'White: Kh6 Re5 Sh1\nBlack: Kf7 Qg2\nh#2\nAnti-Take&Make\n\n1.Qg8 Sg3 2.Qf8+ Re7# says Gammaname';
  mail('in/c.eml', 'gamma@example.org', 'Entry', `C. Gammaname\n${lacking}`);
  expect(check()).toMatchObject({ status: 2, stdout: expect.stringContaining('c.eml: tested by PROGRAM') });
  expect(read('out/key.csv')).toMatch(/"1","Berta Betaname".*\r\n"2","Adam Alphaname \(USA\)"/);

  const apology = 'Sorry, my problem was cooked. Please replace it with this version, without the queen on g2.';
  mail('in/d.eml', ALPHA, 'Correction', `${apology}\n\nA. Alphaname\n${position} Qg1\n${play}`);
  mail('in/e.eml', BETA, 'Rückzug', 'Ich ziehe meine Aufgabe zurück.');
  put(
    'in/decisions.yaml',
    `composers:\n  Adam Alphaname: [A. Alphaname]\n1: withdrawn\ne.eml: ignored\n2: { comment: A model mate. }
c.eml:\n  composer: Claude Gammaname\n  tested-by: WinChloe\n  definition: The victim moves on.`,
  );
  expect(check()).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('2 entries: 1 sound, 1 tested elsewhere.'),
  });
  const packet = read('out/packet.html');
  for (const words of ['Since packet 1', 'No. 1 is withdrawn.', 'No. 2 is corrected (−bQg2).', 'New: no. 3.'])
    expect(packet).toContain(words);
  for (const words of ['A model mate.', 'tested by WinChloe', 'Anti-Take&#38;Make', '1.Qg8 Sg3 2.Qf8+ Re7#'])
    expect(packet).toContain(words);
  expect(packet).not.toMatch(/alpha|beta|gamma|adam|berta|claude|example|\.eml/i);
  check();
  expect(read('out/packet.html')).toBe(packet);

  const ranking = 'Judge: Judge J\n\nA small tourney.\n\n1st Prize: No. 2\nThe best, 100%.\n\nCommendation: 3';
  mail('ranking.eml', 'judge@example.org', 'Award', ranking);
  const award = ['award', 'out', '--ranking', 'ranking.eml'];
  expect(run(...award, '-o', 'a.html', '-o', 'a.tex', '-o', 'a.olv', '--language', 'german').status).toBe(0);
  for (const words of ['1. Preis', 'Adam Alphaname', '1.Kh4 Tc5 2.Dg3 Th5#', 'Claude Gammaname', 'C+ (WinChloe)'])
    for (const file of ['a.html', 'a.tex']) expect(read(file).replaceAll('\\#', '#')).toContain(words);
  expect(read('a.html')).toContain('The victim moves on.');
  expect(read('a.tex')).toContain('The best, 100\\%.');
  expect(read('a.html') + read('a.tex') + read('a.olv')).not.toMatch(/example|Berta|Best wishes/);
  expect(read('a.olv')).toContain('distinction: 1st Prize');
  expect(run('verify', 'a.olv').stdout).toContain('sound (C+)');

  expect(run(...award, '-o', 'a.html')).toMatchObject({ status: 2, stderr: expect.stringContaining('--force') });
  put('ranking.eml', '1st Prize: 1');
  expect(run(...award)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('no. 1 is withdrawn') });
  expect(run('award', 'in', '--ranking', 'ranking.eml').stderr).toContain('name its --out folder');
  put('out/results.json', '{}');
  expect(run('award', 'out').stderr).toContain('run the tourney again');
});

test('a ledger of version 0.1 tells what its last packet had', { timeout: 60_000 }, () => {
  cpSync('test/stored/0.1/entries', join(root, 'in'), { recursive: true });
  cpSync('test/stored/0.1/fairymate-ledger.json', join(root, 'out/fairymate-ledger.json'));
  check();
  expect(read('out/packet.html')).toContain('Nothing has changed.');
  put('in/decisions.yaml', '5: withdrawn');
  check();
  expect(read('out/packet.html').match(/No\. \d is [^<]*/g)).toEqual(['No. 5 is withdrawn.']);
});
