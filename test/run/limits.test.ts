import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { FAIRYMATE, fairymate, file, folder, popeyeInput, STAND_IN, standIn, start, until } from '../cli/program.js';

const DRAFT = file(
  'draft.inp',
  popeyeInput('Stipulation ser-h#12; Pieces White Ka1 Qb1 Rc1 Rd1 Black Kh8 Qg6 Rf5 Be6 Sd7'),
);
const rook = (moves: number) =>
  file(`rook${moves}.inp`, popeyeInput(`Stipulation exact-ser-#${moves}; Pieces White Kc7 Rh1 Black Ka8`));
const ROOMY = ['--no-checkpoint', '--threads', '1'];
const TIGHT = [...ROOMY, '--memory', '48M'];

describe('solutions that outgrow the memory', () => {
  it.each([
    ['--memory', [FAIRYMATE, 'solve', DRAFT, ...TIGHT]],
    ["Node's heap", ['--max-old-space-size=32', FAIRYMATE, 'solve', rook(200), ...ROOMY]],
  ])('stop the search at the limit of %s, with what is known', async (_, args) => {
    const { status, stdout } = await start(...args).done;
    expect([status, stdout]).toEqual([3, expect.stringMatching(/ {2}1\.\w.* #\n.*out of memory/s)]);
  });

  it.each(['1', '2'])('are counted exactly if nobody prints them, on %s threads', async (threads) => {
    const args = ['--brief', '--no-checkpoint', '--threads', threads, '--memory', '128M'];
    const { status, stdout } = await fairymate('solve', rook(25), ...args);
    expect([status, stdout]).toEqual([
      0,
      expect.stringContaining(' 156,301,362,954,177,607,689,397,374,410 solutions'),
    ]);
  });

  it('are all printed by the stand-in, as with plenty of memory', async () => {
    const args = ['-regression', '-nocheckpoint', '-threads', '1', rook(5)];
    const [tight, roomy] = await Promise.all([standIn('-maxmem', '1M', ...args), standIn(...args)]);
    expect(roomy.stdout.split('\n').length).toBeGreaterThan(10_000);
    expect(roomy.stdout).toContain('solution finished');
    expect([tight.stdout === roomy.stdout, tight.stderr]).toEqual([true, roomy.stderr]);
  });

  it('come from the stand-in while it still searches', async () => {
    const { child, output, done } = start(STAND_IN, '-maxmem', '48M', DRAFT);
    await until(() => output.stdout.length > 2e7 || child.exitCode !== null);
    child.kill('SIGTERM');
    expect([output.stdout.length > 2e7, (await done).status]).toEqual([true, 3]);
  });
});

describe('--max-time', () => {
  it.each([[[]], [['--notation', 'compact']], [['--json']]])('ends a listing without end, as %s', async (form) => {
    const { status, stdout, stderr } = await fairymate('solve', rook(12), '--max-time', '1', ...ROOMY, ...form);
    expect([status, stdout + stderr]).toEqual([3, expect.stringMatching(/out of time/i)]);
    if (form[0] === '--json') expect(JSON.parse(stdout).problems).toHaveLength(1);
  });

  it.each([[[]], [['--notation', 'compact']], [['--json']]])('changes nothing that is in time, as %s', async (form) => {
    const text = 'Stipulation #3; Option Try SetPlay; Pieces White Kc3 Rd4 Black Ka2 Ph5';
    const args = ['solve', file('small.inp', popeyeInput(text, text.replace('#3', 'h#2'))), ...form];
    const [limited, free] = await Promise.all([fairymate(...args, '--max-time', '1h'), fairymate(...args)]);
    expect(limited).toEqual(free);
  });

  it.each([
    ['help', 'Stipulation h#3.5; Condition Circe; Option SetPlay; Pieces White Kh7 Pa2 Black Kd5 Neutral Pa3 Pf5'],
    ['battle', 'Stipulation #6; Pieces White Kc3 Rd4 Black Ka6 Ph6'],
  ])('lets a repeated command get further each time, in %s play', async (name, text) => {
    const args = ['solve', file(`${name}.inp`, popeyeInput(text)), '--brief', '--threads', '1'];
    const saved = new Set<string>();
    for (let seconds = 0.01; ; seconds *= 1.5) {
      const { status, stdout } = await fairymate(...args, '--max-time', seconds.toFixed(3), '--checkpoint', name);
      if (status === 0) {
        expect([saved.size > 0, stdout]).toEqual([true, (await fairymate(...args)).stdout]);
        return;
      }
      const checkpoint = readFileSync(join(folder, name), 'latin1');
      expect(saved.has(checkpoint)).toBe(false);
      saved.add(checkpoint);
    }
  });

  it('saves a run of one thread that names no checkpoint', async () => {
    const args = ['solve', rook(99), '--brief', '--threads', '1', '--max-time', '0.1'];
    expect((await fairymate(...args)).stderr).toMatch(/^Saved in /);
    expect((await fairymate(...args)).stderr).toMatch(/^Carrying on /);
  });
});
