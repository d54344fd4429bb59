import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { FAIRYMATE, fairymate, file, folder, launch, popeyeInput, start } from './program.js';

const SOUND = 'Author Composer A; Stipulation #2; Pieces White Kc6 Rb1 Black Ka8';
const COOKED = 'Stipulation #2; Pieces White Kc6 Rh1 Black Ka8';
const TWO_WAYS = ['--fen', '1k6/8/1K6/8/8/8/8/2R5', '--stipulation', 'h#1.5'];
const sound = file('sound.inp', popeyeInput(SOUND));

describe.concurrent('solve and verify', () => {
  it('print the credit, the board, the play and the verdict, without colour in a pipe', async () => {
    const { status, stdout, stderr } = await fairymate('verify', sound);
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout.split('\n')).toEqual([
      'Composer A',
      'sound.inp:2',
      '',
      '  8  k  .  .  .  .  .  .  .    #2  (2+1)',
      '  7  .  .  .  .  .  .  .  .',
      '  6  .  .  K  .  .  .  .  .',
      '  5  .  .  .  .  .  .  .  .',
      '  4  .  .  .  .  .  .  .  .',
      '  3  .  .  .  .  .  .  .  .',
      '  2  .  .  .  .  .  .  .  .',
      '  1  .  R  .  .  .  .  .  .',
      '     a  b  c  d  e  f  g  h',
      '',
      '   1.Kc6-c7 ! threat:',
      '          2.Rb1-a1 #',
      '',
      '✓ sound',
      '',
    ]);
  });

  it("colour on request, and keep users' text from steering the terminal", async () => {
    const hostile = file('hostile.inp', popeyeInput(SOUND.replace('Composer A', 'A\x1b[2J')));
    const { stdout } = await launch(process.execPath, [FAIRYMATE, 'solve', hostile], { env: { FORCE_COLOR: '1' } })
      .done;
    expect(stdout).toContain('\x1b[1;32m✓ sound');
    expect(stdout).not.toContain('\x1b[2J');
  });

  it.each([
    [1, 'verify', [file('cooked.inp', popeyeInput(SOUND, COOKED))], '2 problems: 1 sound, 1 unsound'],
    [0, 'solve', [sound, '--notation', 'compact', '--language', 'german'], '2.Ta1#'],
    [0, 'solve', ['cooked.inp'], '✗ Cook: 1.Kc6-c7'],
    [3, 'verify', TWO_WAYS, 'intention unknown'],
    [1, 'verify', [...TWO_WAYS, '--solutions', '1'], 'cooked'],
    [
      3,
      'solve',
      ['--fen', 'r3k3/8/8/8/8/8/8/RNB1K3', '--stipulation', 'h=9', '--plain', '--max-time', '0.05'],
      'incomplete',
    ],
    [
      0,
      'solve',
      ['--fen', 'k7/8/1K6/8/8/8/8/2R5', '--stipulation', '#1', '--condition', 'circe', '--twin', 'move c1 d1'],
      '1.Rd1-d8 #',
    ],
  ])('exit with %i: %s %j', async (expected, command, args, words) => {
    const { status, stdout } = await fairymate(command, ...args);
    expect(stdout).toContain(words);
    expect(status).toBe(expected);
  });

  it('locate each bad problem, and go on with the rest', async () => {
    const bad = [`${SOUND}; Condition Circee`, `${SOUND}; Twin Move d4 d5`, COOKED.replace('Rh1', 'Ra1')];
    const { status, stdout, stderr } = await fairymate(
      'verify',
      '--brief',
      file('bad.inp', popeyeInput(...bad, SOUND)),
      'none.inp',
    );
    expect(stderr).toMatch(/^bad\.inp:5:11: .*Circee.*did you mean Circe/m);
    expect(stderr).toMatch(/^bad\.inp:10:\d+: twin b: there is no man on d4/m);
    expect(stderr).toMatch(/^bad\.inp:12:1: white is to move, but the black king is in check/m);
    expect(stderr).toContain('none.inp: no such file or directory');
    expect(stdout).toContain('5 problems: 1 sound, 4 refused');
    expect(status).toBe(2);
  });

  it('go on after a path that leads through a file', async () => {
    const { status, stdout } = await fairymate('verify', `${sound}/more`, sound);
    expect(stdout).toContain('2 problems: 1 sound, 1 refused');
    expect(status).toBe(2);
  });

  it.each([[['solve', sound, '--memory', 'much']], [['solve', sound, '--condition']], [['slove', sound]]])(
    'refuse the command line %j in one line',
    async (args) => {
      const { status, stdout, stderr } = await fairymate(...args);
      expect([status, stdout, stderr.split('\n').length]).toEqual([2, '', 2]);
    },
  );

  it('read subfolders only when told to, and say so', async () => {
    mkdirSync(join(folder, 'set/deeper'), { recursive: true });
    file('set/a.inp', popeyeInput(SOUND));
    file('set/deeper/b.inp', popeyeInput(COOKED));
    const [flat, deep] = await Promise.all([fairymate('verify', 'set'), fairymate('verify', '--recursive', 'set')]);
    expect([flat.status, deep.status]).toEqual([0, 1]);
    expect(flat.stderr).toContain('deeper: subfolder not read; --recursive reads it');
  });

  it('read standard input, and print JSON', async () => {
    const { child, done } = start(FAIRYMATE, 'verify', '--json');
    child.stdin.end(popeyeInput(COOKED, 'Stipulation #2'));
    const { version, problems, summary } = JSON.parse((await done).stdout);
    expect([version, summary.unsound, summary.refused]).toEqual([1, 1, 1]);
    expect(problems[0]).toMatchObject({
      status: 'unsound',
      complete: true,
      stipulation: '#2',
      location: { file: 'stdin' },
    });
    expect(problems[0].settings[0]).toMatchObject({
      solutionCount: 2,
      faults: [{ kind: 'cook', line: ['Kc6-c7'], leavesAt: 0 }],
      solutions: [
        { move: 'Kc6-b6', threats: [{ move: 'Rh1-h8', goal: 'mate', next: [] }] },
        { from: 'c6', to: 'c7' },
      ],
    });
    expect(problems[1]).toMatchObject({ status: 'refused', errors: [{ location: { line: 5 } }] });
  });

  it('stream far more lines than their heap could hold', async () => {
    const args = [
      '--max-old-space-size=16',
      FAIRYMATE,
      'solve',
      '--threads',
      '1',
      '--fen',
      'k7/8/8/8/8/8/8/K6R',
      '--stipulation',
      'exact-ser-h~6',
    ];
    const { status, stdout } = await start(...args).done;
    expect(status).toBe(0);
    expect(stdout.length).toBeGreaterThan(5e6);
  });

  it("give the package's version", async () => {
    expect((await fairymate('--version')).stdout.trim()).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);
  });
});
