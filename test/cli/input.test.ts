import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { attached, covered, docx, ENTRY, OLIVE, paragraphs, pdf } from '../formats/documents.js';
import { FAIRYMATE, fairymate, file, folder, popeyeInput, STAND_IN, start } from './program.js';

const textOf = (name: string) => readFileSync(join(folder, name), 'utf8');
const HELPMATE = 'Stipulation h#1; Pieces White Kb6 Rc1 Black Kb8';

function folderOf(name: string, files: Record<string, string | Buffer>): string {
  mkdirSync(join(folder, name));
  for (const [child, content] of Object.entries(files)) file(join(name, child), content);
  return name;
}

function piped(input: string | Buffer, ...args: string[]) {
  const { child, done } = start(...args);
  child.stdin.end(input);
  return done;
}

const SENT = {
  'a.eml': covered('Dear controller, here it is.', attached('a.olv', OLIVE)),
  'b.docx': await docx(paragraphs(ENTRY)),
  'c.pdf': pdf([ENTRY.replace('Rc1', 'Rc3')]),
};
const sent = folderOf('sent', SENT);

describe.concurrent('mail, Word documents and PDF', () => {
  it('are read from a folder', async () => {
    const { status, stdout, stderr } = await fairymate('verify', '--brief', sent);
    expect([status, stderr, stdout.trim().split('\n').at(-1)]).toEqual([0, '', '3 problems: 3 sound']);
    expect(stdout).toContain(`${join(sent, 'a.eml')}/a.olv:1`);
  });

  it.each(Object.keys(SENT))('are read from standard input: %s', async (name) => {
    const { status, stdout } = await piped(SENT[name], FAIRYMATE, 'convert', '--to', 'fen');
    expect([status, stdout]).toEqual([0, expect.stringMatching(/^1k6\/8\/1K6\/\S+ b - - 0 1\n$/)]);
  });

  it('are entries of a tourney', async () => {
    expect((await fairymate('tourney', sent, '--out', 'sent-out')).status).toBe(0);
    expect(
      textOf('sent-out/key.csv')
        .match(/a\.eml|b\.docx|c\.pdf/g)
        .sort(),
    ).toEqual(Object.keys(SENT));
  });

  it('load no library for a plain file', async () => {
    const probe = file('probe.cjs', "process.on('exit', () => console.error(Object.keys(require.cache).join()))");
    const { stderr } = await start('--require', `./${probe}`, FAIRYMATE, 'verify', file('plain.txt', ENTRY)).done;
    expect(stderr).toContain('main.cjs');
    expect(stderr).not.toMatch(/node_modules|encoding-/);
  });
});

describe.concurrent('--encoding', () => {
  const bytes = Buffer.from(popeyeInput(`Author \xC8\xE2\xE0\xED; ${HELPMATE}`), 'latin1');
  const entries = folderOf('cyrillic', { 'a.inp': bytes });
  const path = join(entries, 'a.inp');

  it.each([['verify'], ['solve'], ['economy'], ['repair'], ['diagram'], ['convert', '--to', 'olv']])(
    'reaches %s',
    async (...words) => {
      expect((await fairymate(...words, path, '--encoding', 'windows-1251')).stdout).toContain('Иван');
    },
  );

  it('reaches tourney and fairymate-py', async () => {
    await fairymate('tourney', entries, '--out', 'cyrillic-out', '--encoding', 'cp1251');
    expect(textOf('cyrillic-out/key.csv')).toContain('Иван');
    expect((await start(STAND_IN, '-encoding', 'cp1251', path).done).stdout).toContain('Иван');
    expect((await piped(bytes, STAND_IN, '-encoding', 'cp1251')).stdout).toContain('Иван');
  });
});

describe.concurrent('terminal escapes', () => {
  const ESCAPES = 'a\x1b]0;b\x07\x1b[8m\x9b2J\x7f';
  const lines = ['Author', 'Origin', 'Title', 'Award', 'Remark', 'Remark Circe', 'Remark Solution: 1.Ka8 Rc8#']
    .map((command) => `${command} ${ESCAPES}\n`)
    .join('');
  const entries = folderOf('escapes', {
    'a\x1b[8m\x9b.inp': `BeginProblem\n${lines}${HELPMATE.replace('; ', '\n')}\nNextProblem\nCondition ${ESCAPES}\nEndProblem`,
  });
  const path = join(entries, 'a\x1b[8m\x9b.inp');

  it.each([
    ...['verify', 'verify --brief', 'solve --json', 'economy', 'economy --json', 'repair', 'repair --json'],
    ...['olv', 'popeye', 'pgn', 'epd'].map((format) => `convert --to ${format}`),
    ...['diagram', 'diagram --to latex', 'tourney --out escapes-out', 'fairymate-py'],
  ])('are not passed on by %s', async (line) => {
    const words = line === 'fairymate-py' ? [STAND_IN] : [FAIRYMATE, ...line.split(' ')];
    const { status, stdout, stderr } = await start(...words, line.startsWith('tourney') ? entries : path).done;
    expect([status, stdout.length > 0]).toEqual([2, true]);
    expect((stdout + stderr).replace(/[\n\t]/g, '').match(/\p{Cc}/gu)).toBeNull();
  });

  it('stay in a file that is written', async () => {
    await fairymate('convert', path, '--out', 'kept.olv');
    const { stdout } = await fairymate('solve', '--json', 'kept.olv');
    expect(stdout).toContain('a\\u001b]0;b\\u0007');
    await fairymate('convert', path, '--out', 'kept.inp');
    expect(textOf('kept.inp')).toContain(ESCAPES);
  });
});

describe.concurrent('tourney', () => {
  const entry = { 'a.inp': popeyeInput(HELPMATE) };

  it('refuses an --out that is a link to the entries', async () => {
    symlinkSync(folderOf('linked', entry), join(folder, 'link'));
    const { status, stderr } = await fairymate('tourney', 'linked', '--out', 'link');
    expect([status, stderr]).toEqual([2, '--out must not be the folder of the entries\n']);
    expect(existsSync(join(folder, 'linked/report.html'))).toBe(false);
  });

  it('does not read its own output through a link', async () => {
    symlinkSync(folderOf('twice', entry), join(folder, 'twice-link'));
    const run = () => fairymate('tourney', 'twice', '--out', 'twice-link/out');
    const first = await run();
    symlinkSync('out', join(folder, 'twice/latest'));
    symlinkSync('out/popeye/001.inp', join(folder, 'twice/first.inp'));
    expect([first.status, await run()]).toEqual([0, first]);
  });

  it.each(['', '\n\n', '# nothing yet\n', '---\n', '{}'])('refuses the rules %j', async (rules) => {
    const entries = folderOf(`rules-${Buffer.from(rules).toString('hex')}`, { ...entry, 'tourney.yaml': rules });
    const { status, stderr } = await fairymate('tourney', entries, '--out', `${entries}-out`);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/tourney\.yaml:1:1: there are no rules here/)]);
  });
});

describe('an experiment', () => {
  const entry = () => file('experiment.inp', popeyeInput(`${HELPMATE}; Condition Madrasi; Twin Move c1 c2`));

  it("adds conditions, options and twins to a file's own", async () => {
    const flags = ['--condition', 'circe', '--option', 'setplay', '--twin', 'wRc1-c3', '--to', 'popeye'];
    const { stdout } = await fairymate('convert', entry(), ...flags);
    expect(stdout).toMatch(/Condition Madrasi\s+Condition Circe/);
    expect(stdout).toMatch(/Option SetPlay/);
    expect(stdout).toMatch(/Move c1 c2\s+Twin Move c1 c3/);
  });

  it('can do without the conditions of the file', async () => {
    const { stdout } = await fairymate('convert', entry(), '--condition', 'none', '--to', 'popeye');
    expect(stdout).toMatch(/Stipulation h#1/);
    expect(stdout).not.toMatch(/Madrasi/);
  });

  it.each([
    [['--condition', 'circee'], /experiment.inp:\d.*unknown condition/],
    [['--twin', 'wQc1-c3'], /that is a white R/],
    [['--moves', '1.Kh8'], /first moves "1.Kh8" cannot be played/],
  ])('refuses %j', async (flags, message) => {
    expect(await fairymate('verify', entry(), ...flags)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
  });

  it('is never sound when first moves are given', async () => {
    expect((await fairymate('verify', entry())).status).toBe(0);
    expect((await fairymate('verify', entry(), '--moves', '1.Ka8')).status).toBe(3);
  });
});
