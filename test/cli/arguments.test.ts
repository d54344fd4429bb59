import { describe, expect, it } from 'vitest';
import { FAIRYMATE, fairymate, file, popeyeInput, start } from './program.js';

const SOUND = popeyeInput('Stipulation #2; Pieces White Kc6 Rb1 Black Ka8');
const COOKED = SOUND.replace('Rb1', 'Rh1');
const good = file('good.inp', SOUND);
const cooked = file('cooked.inp', COOKED);

describe.concurrent('no argument is dropped', () => {
  it.each([[['--', cooked]], [['--', file('-odd.inp', COOKED)]], [['-']], [['--', '-']], [[file('help', COOKED)]]])(
    'verify checks %j after another file',
    async (words) => {
      const { child, done } = start(FAIRYMATE, 'verify', '--brief', good, ...words);
      child.stdin.on('error', () => {}).end(COOKED);
      const { status, stdout } = await done;
      expect([status, stdout.trim().split('\n').at(-1)]).toEqual([1, '2 problems: 1 sound, 1 unsound']);
    },
  );

  it('gives the words after -- to every command', async () => {
    const { stdout } = await fairymate('convert', '--to', 'fen', good, '--', cooked);
    expect(stdout.trim().split('\n')).toHaveLength(2);
    expect((await fairymate('rules', '--', 'madrasi')).stdout).not.toContain('Grasshopper');
  });

  it.each([
    ['verify', '--format', 'pgn', 'popeye', '✓ sound'],
    ['solve', '--language', 'french', 'german', 'Tb1-a1'],
    ['convert', '--to', 'pgn', 'fen', 'k7/8/2K5/8/8/8/8/1R6 w - - 0 1\n'],
    ['diagram', '--to', 'svg', 'latex', '\\begin{diagram}'],
  ])('%s takes the last %s, and says so', async (command, option, first, last, output) => {
    const { status, stdout, stderr } = await fairymate(command, good, option, first, option, last);
    expect([status, stdout]).toEqual([0, expect.stringContaining(output)]);
    expect(stderr).toContain(`${option} is given more than once; the last counts`);
  });

  it('takes an option twice with one value in silence', async () => {
    const { status, stderr } = await fairymate('verify', good, '--format', 'popeye', '--format', 'popeye');
    expect([status, stderr]).toEqual([0, '']);
  });

  it.each([
    ['--fen is given more than once', 'verify --stipulation #2 --fen k7/8/2K5/8/8/8/8/7R --fen k7/8/2K5/8/8/8/8/1R6'],
    ['--out is given more than once', 'convert good.inp -o a.olv --out b.olv'],
    ['Unknown argument: --paths', 'verify good.inp --paths cooked.inp'],
    ['Unknown argument: more', 'tourney . --out judged -- more'],
    ['Unknown argument: no-plugin', 'verify good.inp --no-plugin'],
    ['--all takes no value', 'verify good.inp --all=yes'],
    ['--encoding takes a name', 'verify good.inp --encoding klingon'],
  ])('refuses with "%s"', async (cause, line) => {
    const { status, stdout, stderr } = await fairymate(...line.split(' '));
    expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining(cause)]);
  });
});

it('names the Node.js that it needs, on one that is too old', async () => {
  const old = file('old.cjs', 'delete process.getBuiltinModule');
  const { status, stderr } = await start('--require', `./${old}`, FAIRYMATE, 'verify', good).done;
  expect([status, stderr]).toEqual([4, expect.stringMatching(/^fairymate needs Node.js 20.19, 22.12, 24 or later/)]);
});
