import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { FAIRYMATE, fairymate, file, folder, popeyeInput, STAND_IN, start, until } from '../cli/program.js';
import { ENDLESS_PROBLEM, pluginFile, SPARSE_PROBLEM } from './long.js';

const TRIAL = file('trial.inp', popeyeInput(`${ENDLESS_PROBLEM}; Condition Trial`));
const SHARED_TRIAL = file('shared.inp', popeyeInput(`${SPARSE_PROBLEM}; Condition Trial`));
const LISTING = file('listing.inp', popeyeInput('Stipulation exact-ser-#12; Pieces White Kc7 Rh1 Black Ka8'));

/** A plug-in that sends signals to its own process at one of the main thread's moves. */
const signalling = (move: number, ...signals: string[]) =>
  pluginFile(
    `${move}${signals.join('')}.mjs`,
    `() => { let n = 0; return { allowsMove() {
      if (++n === ${move} && isMainThread) for (const name of ${JSON.stringify(signals)}) process.kill(process.pid, name);
      return true; } }; }`,
  );

describe('a signal', () => {
  it.each([
    ['SIGTERM', '1', 3e4],
    ['SIGINT', '1', 3e4],
    ['SIGINT', '2', 3e4],
    ['SIGTERM', '1', 3e6],
  ])('%s ends a search on %s threads at move %i with what is known', async (signal, threads, move) => {
    const args = ['-nocheckpoint', '-threads', threads, '-plugin', signalling(move, signal), TRIAL];
    const { status, stdout } = await start(STAND_IN, ...args).done;
    expect([status, stdout]).toEqual([3, expect.stringMatching(/1\.Kb8-a8 Rc1-c8 #.*solving interrupted\./s)]);
  });

  it('that comes twice, as under npx, counts once', async () => {
    const args = ['--plugin', signalling(3e4, 'SIGINT', 'SIGINT', 'SIGTERM'), '--checkpoint', 'twice'];
    const { status, stdout } = await fairymate('solve', TRIAL, '--threads', '1', ...args);
    expect([status, stdout]).toEqual([3, expect.stringContaining('search incomplete')]);
    expect(existsSync(join(folder, 'twice'))).toBe(true);
  });

  it.each([
    ['fairymate', [FAIRYMATE, 'solve']],
    ['fairymate-py', [STAND_IN]],
  ])('ends %s while nobody reads its output', async (_, command) => {
    const child = spawn(process.execPath, [...command, LISTING], { cwd: folder, env: { XDG_STATE_HOME: folder } });
    await once(child.stdout, 'readable');
    await until(() => child.stdout.readableLength >= child.stdout.readableHighWaterMark);
    child.kill('SIGTERM');
    expect(await once(child, 'exit')).toEqual([3, null]);
  });

  it('ends a wait for input', async () => {
    const { child, output, done } = start(STAND_IN);
    await until(() => output.stdout);
    child.kill('SIGTERM');
    expect((await done).status).toBe(3);
  });
});

it.each([
  ['throws', 'process.chdir(".")', 'process.chdir'],
  ['exits', 'isMainThread || process.exit(7)', '7'],
])('a thread that %s as it starts fails the run, and says why', async (name, code, cause) => {
  const plugin = file(
    `${name}.mjs`,
    `import { isMainThread } from 'node:worker_threads'; ${code};
    export default { conditions: [{ name: 'Trial', definition: 'Changes nothing.', create: () => ({}) }] };`,
  );
  for (const threads of ['2', '3']) {
    const { status, stderr } = await fairymate('solve', SHARED_TRIAL, '--plugin', plugin, '--threads', threads);
    expect([status, stderr]).toEqual([4, expect.stringMatching(`fairymate: a search thread .*${cause}`)]);
  }
});
