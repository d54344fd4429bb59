import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';

const ENTRY = 'Composer A\nWhite: Ka1 Qb2\nBlack: Kh8\nh#2\n';
const convert = (input, ...args) =>
  spawnSync(process.execPath, ['bin/fairymate.js', 'convert', ...args], { input, encoding: 'utf8' });

it('writes Popeye input in German', () => {
  const { status, stdout } = convert(ENTRY, '--to', 'popeye', '--language', 'german');
  expect(stdout).toBe(
    'AnfangProblem\nAutor Composer A\nSteine Weiss Ka1 Db2\nSteine Schwarz Kh8\nForderung h#2\nEndeProblem\n',
  );
  expect(status).toBe(0);
});

it('rewrites a solution in the notation of magazines, unless it fails', () => {
  const entry = 'White: Kg6 Ra1\nBlack: Kh8\nh#1 b) a1-b1\na) 1.Kh8-g8 Ra1-a8#\nb) 1.Kh8-g8 Rb1-b8#\n\n';
  const { stdout, stderr } = convert(
    entry + entry.replace('b8', 'c8'),
    '--to',
    'olv',
    '--compact',
    '--language',
    'german',
  );
  expect(stdout).toContain('  a)\n  1.Kg8 Ta8#\n  b)\n  1.Kg8 Tb8#\n');
  expect(stdout).toContain('Rb1-c8#');
  expect(stderr).toMatch(/^stdin:7: the solution is left as written/);
});

it('names what the format cannot hold, and writes the rest', () => {
  const { status, stdout, stderr } = convert(`${ENTRY}Circe\n\n${ENTRY}`, '--to', 'fen');
  expect([status, stdout]).toEqual([2, '7k/8/8/8/8/8/1Q6/K7 b - - 0 1\n']);
  expect(stderr).toContain('stdin:1:1: FEN and PGN hold only orthodox chess, not Circe');
});

it('takes the format from the name of the file, and overwrites nothing unasked', () => {
  const folder = mkdtempSync(join(tmpdir(), 'fairymate-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'out.olv');
  expect(convert(ENTRY, '--out', file).status).toBe(0);
  expect(convert(ENTRY.replace('h#2', 'h#3'), '--out', file).stderr).toContain('the file exists');
  expect(readFileSync(file, 'utf8')).toContain('stipulation: h#2');
});

it.each(['popeye', 'olv', 'pgn', 'epd'])('passes no escape of a terminal on, as %s', (format) => {
  const text = '"A\\e]0;x\\a\\x9b2J"';
  const entry = `authors: [${text}]\ncomments: [${text}]\nalgebraic: {white: [Ka1], black: [Kh8]}\nstipulation: h#2\n`;
  const { stdout } = convert(`${entry}---\nalgebraic: \u001b[2J\n`, '--to', format);
  expect(stdout).toContain(']0;x');
  expect(stdout).not.toMatch(/[^\P{Cc}\n]/u);
});

it.each([
  ['olv', 'Condition Chameleon9', true],
  ['popeye', '\nCondition Chameleon9\n', true],
  ['pgn', 'Chameleon9', false],
])('keeps an entry that it cannot read in %s, or says that it is left out', (format, text, isKept) => {
  const problem = 'Pieces White Ka1 Black Kh8\nStipulation h#2\n';
  const input = `BeginProblem\n${problem}Condition Chameleon9\nNextProblem\n${problem}EndProblem\n`;
  const { status, stdout, stderr } = convert(input, '--to', format);
  expect([status, stdout.includes(text), stderr.includes('left out')]).toEqual([2, isKept, !isKept]);
});
