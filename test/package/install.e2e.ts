import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { serve } from '../browser/serve.js';
import { attached, docx, ENTRY, html, mail, multipart, paragraphs, pdf } from '../formats/documents.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const MATE = 'pieces white Kb6 Rh1 black Ka8 stipulation #1';
/** Unpruned, it takes long enough to be handed to the threads. */
const SLOW = 'pieces white Kb2 Rc6 Bd3 black Ka7 Ra6 Pf4 condition Circe stipulation h#3';

const CONSUMER = `
import { type Problem, parse, type Result, solve, verify } from 'fairymate';

const [problem]: Problem[] = parse(${JSON.stringify(MATE)});
const result: Result = await verify(problem, { signal: new AbortController().signal });
const status: 'sound' | 'unsound' | 'undecided' = result.verdict.status;
console.log(status, (await solve(problem)).searches[0].play.solutions.length);

// @ts-expect-error A text is not a problem.
export const wrong = () => verify('h#2');
`;

let scratch: string;
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

beforeAll(() => {
  scratch = mkdtempSync(join(tmpdir(), 'fairymate-package-'));
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

function packed(): string {
  run(ROOT, 'npm', 'pack', '--pack-destination', scratch);
  return join(scratch, readdirSync(scratch).find((name) => name.endsWith('.tgz')) as string);
}

/** A repository of the files as they are now, committed or not. */
function committed(): string {
  const repository = join(scratch, 'fairymate.git');
  const git = (...args) => run(ROOT, 'git', `--git-dir=${repository}`, '--work-tree=.', ...args);
  run(scratch, 'git', 'init', '--bare', repository);
  git('add', '--all');
  git('-c', 'user.name=test', '-c', 'user.email=test@example.invalid', 'commit', '--no-gpg-sign', '-m', 'Snapshot');
  return `git+${pathToFileURL(repository)}`;
}

describe.each([
  ['npm pack', packed],
  ['a git URL', committed],
])('installed from %s', (source, specifier) => {
  let home: string;
  const bin = (name) => join(home, 'node_modules', '.bin', name);

  beforeAll(() => {
    home = join(scratch, `user of ${source}`);
    mkdirSync(home);
    writeFileSync(join(home, 'package.json'), '{ "private": true, "type": "module" }');
    writeFileSync(join(home, 'mate.inp'), MATE);
    writeFileSync(join(home, 'slow.inp'), SLOW);
    run(home, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', specifier());
  });

  it('verifies, in formats whose readers load late too', async () => {
    const attachments = [attached('a.docx', await docx(paragraphs(ENTRY))), attached('b.pdf', pdf([ENTRY]))];
    writeFileSync(join(home, 'mate.eml'), mail(multipart('mixed', html('<p>Hello</p>'), ...attachments)));
    writeFileSync(join(home, 'mate.olv'), 'algebraic: {white: [Kb6, Rh1], black: [Ka8]}\nstipulation: "#1"');
    writeFileSync(join(home, 'mate.pgn'), '[FEN "k7/8/1K6/8/8/8/8/7R w - - 0 1"]\n[Stipulation "#1"]\n\n1. Rh8# 1-0');
    for (const file of ['mate.inp', 'mate.olv', 'mate.pgn', 'mate.eml']) {
      expect(run(home, bin('fairymate'), 'verify', file)).toContain('✓ sound');
    }
  });

  it('stands in for Popeye, as Olive calls it', () => {
    expect(run(home, bin('fairymate-py'), '-maxmem', '512M', 'mate.inp')).toMatch(/Rh1-h8 #.*solution finished/s);
  });

  it('serves the page', async () => {
    const { address, stop } = await serve(bin('fairymate'));
    try {
      expect(await (await fetch(address)).text()).toContain('<title>fairymate</title>');
    } finally {
      stop();
    }
  });

  it('searches on threads, with the result of one', () => {
    const spy = "data:text/javascript,process.on('worker', () => console.error('a thread starts'))";
    const solve = (threads) =>
      spawnSync(
        process.execPath,
        ['--import', spy, bin('fairymate'), 'solve', 'slow.inp', '--plain', '--threads', threads],
        {
          cwd: home,
          encoding: 'utf8',
          maxBuffer: 2 ** 28,
        },
      );
    const [one, two] = [solve('1'), solve('2')];
    expect(two.stderr).toContain('a thread starts');
    expect(two.stdout).toContain('c8#');
    expect([two.status, two.stdout]).toEqual([one.status, one.stdout]);
  });

  it('is imported with its types', () => {
    writeFileSync(join(home, 'consumer.ts'), CONSUMER);
    const flags = ['--strict', '--module', 'nodenext', '--target', 'es2023'];
    run(home, join(ROOT, 'node_modules', '.bin', 'tsc'), ...flags, 'consumer.ts');
    expect(run(home, process.execPath, 'consumer.js')).toBe('sound 1\n');
  });
});
