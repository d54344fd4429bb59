import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { Random } from '../../src/plugin/random.js';
import { FAIRYMATE, fairymate, file, folder, launch, popeyeInput, start, until } from '../cli/program.js';
import { ENDLESS, LONG, LONG_PROBLEM, pluginFile, SPARSE_PROBLEM } from './long.js';

const contentOf = (name: string) => (existsSync(join(folder, name)) ? readFileSync(join(folder, name), 'latin1') : '');

/** Runs a command until its checkpoint has changed, and then ends it by a signal. */
async function interrupt(args: string[], checkpoint: string, signal: NodeJS.Signals, pause = 0) {
  const before = contentOf(checkpoint);
  const { child, done } = start(FAIRYMATE, ...args, '--checkpoint', checkpoint);
  await until(() => contentOf(checkpoint) !== before || child.exitCode !== null);
  await delay(pause);
  child.kill(signal);
  return done;
}

describe.concurrent('a long search', () => {
  it('gives the uninterrupted result after kill -9 at random moments, on any number of threads', async () => {
    const random = new Random(1);
    const args = ['solve', LONG, '--plain'];
    for (const threads of ['1', '2', '3'])
      await interrupt([...args, '--threads', threads], 'killed', 'SIGKILL', random.below(100));
    const resumed = await fairymate(...args, '--threads', '2', '--checkpoint', 'killed');
    expect(resumed.stderr).toContain('Carrying on from the checkpoint killed');
    expect([resumed.status, resumed.stdout]).toEqual([0, (await fairymate('solve', LONG, '--threads', '1')).stdout]);
  });

  it.each(['1', '2'])('answers Ctrl-C with what is known, marked incomplete, on %s threads', async (threads) => {
    const { status, stdout, stderr } = await interrupt(
      ['solve', ENDLESS, '--plain', '--threads', threads],
      `stopped${threads}`,
      'SIGINT',
    );
    expect(stdout).toContain('1.Kb8-a8 Rc1-c8 #');
    expect(stdout).toContain('search incomplete');
    expect(stderr).toBe(`Saved in stopped${threads}; the same command carries on from there\n`);
    expect(status).toBe(3);
  });

  it('saves itself unasked', async () => {
    const state = join(folder, 'state');
    const run = () =>
      launch(process.execPath, [FAIRYMATE, 'solve', ENDLESS, '--plain', '--threads', '2'], {
        env: { XDG_STATE_HOME: state },
      });
    const first = run();
    await until(
      () =>
        existsSync(`${state}/fairymate`) &&
        readdirSync(`${state}/fairymate`).some((name) => name.endsWith('.checkpoint')),
    );
    first.child.kill('SIGKILL');
    const second = run();
    await until(() => second.output.stderr);
    second.child.kill('SIGKILL');
    expect(second.output.stderr).toContain(`Carrying on from the checkpoint ${state}`);
  });

  it('reports a full disk, keeps the last good checkpoint, and searches on', async () => {
    const args = ['solve', ENDLESS, '--plain', '--threads', '1'];
    await interrupt(args, 'full', 'SIGKILL');
    const good = contentOf('full');
    const { child, output, done } = launch('sh', [
      '-c',
      'ulimit -f 0; exec "$@"',
      'sh',
      process.execPath,
      FAIRYMATE,
      ...args,
      '--checkpoint',
      'full',
    ]);
    await until(() => output.stderr.includes('error: cannot save the checkpoint full'));
    child.kill('SIGTERM');
    expect((await done).stdout).toContain('search incomplete');
    expect(contentOf('full')).toBe(good);
  });

  it('reports a crashed thread, and keeps its checkpoint', async () => {
    const plugin = pluginFile('crash.mjs', '() => (isMainThread ? {} : process.exit(1))');
    const input = file('crash.inp', popeyeInput(`${SPARSE_PROBLEM}; Condition Trial`));
    const { status, stdout, stderr } = await fairymate(
      'solve',
      input,
      '--plain',
      '--plugin',
      plugin,
      '--threads',
      '2',
      '--checkpoint',
      'crashed',
    );
    expect([status, stdout]).toEqual([4, '']);
    expect(stderr).toMatch(/^fairymate: a search thread crashed/m);
    expect(contentOf('crashed')).toMatch(/^fairymate checkpoint 1 /);
  });

  it('spreads a batch over threads, with a plug-in, and skips what it has finished', async () => {
    const log = '() => ({ allowsMove: () => (isMainThread && process.env.SEARCHED && process.exit(9), true) })';
    const problems = [...'abcefg'].map(
      (rook) => `${LONG_PROBLEM.replace('h#3', 'h#2').replace('Ra2', `R${rook}7`)}; Condition Trial`,
    );
    const args = [
      'solve',
      file('batch.inp', popeyeInput(...problems)),
      '--plugin',
      pluginFile('batch.mjs', log),
      '--json',
    ];
    const [alone, spread] = await Promise.all([
      fairymate(...args, '--threads', '1'),
      fairymate(...args, '--threads', '3', '--checkpoint', 'batch'),
    ]);
    const again = await launch(process.execPath, [FAIRYMATE, ...args, '--checkpoint', 'batch'], {
      env: { SEARCHED: '1' },
    }).done;
    expect(JSON.parse(alone.stdout).problems).toHaveLength(6);
    expect([spread.stdout, again.stdout]).toEqual([alone.stdout, alone.stdout]);
  });
});
