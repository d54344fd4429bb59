import { cpSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { builtIn as catalogue } from '../../src/catalogue.js';
import { parse } from '../../src/library.js';
import { Checkpoint } from '../../src/run/checkpoint/checkpoint.js';
import { TaskKeys } from '../../src/run/checkpoint/keys.js';
import { noPlay } from '../../src/run/partial-play.js';
import { DividedSearch } from '../../src/search/units.js';
import { verifyProblemSync } from '../../src/verdict/verify.js';
import { FAIRYMATE, fairymate, folder, launch } from '../cli/program.js';
import { settingOf } from '../search/support.js';

// Release 0.1.0 wrote these checkpoints, for the problems beside them. They are never made anew.
cpSync('test/run/released', folder, { recursive: true });

/** The searches that `verify` asks for first, or that `solve` does. */
function tasksOf(file: string, all = false) {
  const tasks = [];
  const search = (setting, { enough }) => tasks.push({ setting, enough }) && noPlay('cancelled');
  verifyProblemSync(parse(readFileSync(join(folder, file), 'utf8'), { file })[0], { catalogue, search, all });
  return tasks;
}

const recall = (name: string, task) =>
  new Checkpoint({ file: join(folder, name), bytes: 0, catalogue, plugins: [], digests: [] }).recall(task);

describe('a checkpoint of release 0.1.0', () => {
  it.each(['finished.epd', 'finished.inp', 'finished.olv', 'finished.txt'])('has the play of %s', async (file) => {
    for (const task of tasksOf(file)) expect(recall('finished.checkpoint', task).play.solutions).toBeDefined();
    const [carried, fresh] = await Promise.all([
      fairymate('verify', file, '--checkpoint', 'finished.checkpoint'),
      fairymate('verify', file, '--no-checkpoint'),
    ]);
    expect([carried.stdout, carried.stderr]).toEqual([fresh.stdout, expect.stringContaining('Carrying on')]);
  });

  it('names the positions of help play as this release does', () => {
    const [task] = tasksOf('helpmate.inp', true);
    const { answers } = recall('helpmate.checkpoint', task);
    const search = new DividedSearch(task.setting, { catalogue });
    const { units, main } = search.pending(answers);
    expect([main, search.solutions > 0]).toEqual([true, true]);
    expect(units.reduce((share, { weight }) => share + weight, 0)).toBeLessThan(0.7);
  });

  it('names the positions of battle play as this release does', () => {
    const [task] = tasksOf('selfmate.olv');
    const search = new DividedSearch(task.setting, { catalogue });
    search.pending(recall('selfmate.checkpoint', task).answers);
    expect(search.solutions).toBe(5);
  });

  it('is found in the usual folder, and carried on to the end', async () => {
    const name = readFileSync(join(folder, 'helpmate.checkpoint'), 'latin1').split('\n')[1].slice(0, 24);
    const path = join(folder, 'usual', 'fairymate', `${name}.checkpoint`);
    mkdirSync(join(path, '..'), { recursive: true });
    cpSync(join(folder, 'helpmate.checkpoint'), path);
    const env = { XDG_STATE_HOME: join(folder, 'usual') };
    const { stdout, stderr } = await launch(process.execPath, [FAIRYMATE, 'solve', 'helpmate.inp'], { env }).done;
    expect(stderr).toBe(`Carrying on from the checkpoint ${path}\n`);
    expect(stdout).toContain('10 solutions');
    expect(stdout).toContain('1.Kd5-e5 Kh1-g2   2.Rd8-d3 Kg2-f2   3.Ke5-e4 Bb1*d3 +   4.Bc8-f5 Kf2-e3 #');
    expect(existsSync(path)).toBe(false);
  });

  it('has the answers of a mended rule withdrawn, and says so', async () => {
    const { stdout, stderr } = await fairymate('verify', 'mended.inp', '--checkpoint', 'mended.checkpoint');
    expect(stderr).toMatch(/^The checkpoint mended.checkpoint .* the goal %; they are withdrawn[^\n]*\n$/);
    expect(stdout).toBe((await fairymate('verify', 'mended.inp', '--no-checkpoint')).stdout);
  });
});

describe('the key of a task', () => {
  const keysOf = (text: string, plain = false) =>
    new TaskKeys({ catalogue, plugins: [], digests: [] }).of({ setting: settingOf(text), plain });
  const KINGS = 'pieces white Kc3 Rd4 black Ka1';

  it('is the same in every release', () => {
    expect(keysOf(`${KINGS} stip h#4 cond circe option setplay`)[0].key).toBe(
      '86dbb522dad2a2f94e176cc628980e1596192f6d027f7fd021cdaeb0b32a509f',
    );
  });

  it.each([
    ['pieces white Rd4 black Sa1 neutral Kh5 stip h#2 cond circe rexinclusive', 'neutral kings'],
    [`${KINGS} stip h!#2`, '!#'],
    [`${KINGS} stip h+2 cond checkless`, 'checkless'],
    [`${KINGS} Lh8 stip h#2 cond anticirce`, 'locusts'],
    [`${KINGS} SIh7 stip h#2 cond andernach`, 'locusts'],
  ])('withdraws the earlier answers of %s', (text, what) => {
    const [present, ...earlier] = keysOf(text).map(({ mended }) => mended);
    expect([present, earlier.includes(''), earlier.at(-1)]).toEqual(['', false, expect.stringContaining(what)]);
  });

  it.each([
    `${KINGS} stip h#2 cond circe rexinclusive`,
    `${KINGS} Lh8 stip h#2 cond antipodeancirce`,
    `${KINGS} stip h#2 cond checkless anticirce`,
    'pieces white Rd4 black Sa1 neutral Kh5 stip h#2 cond circe',
  ])('withdraws nothing of %s, unless the search is plain', (text) => {
    expect(keysOf(text).map(({ mended }) => mended)).toEqual(['', '']);
    expect(keysOf(text, true).at(-1).mended).toBe('the plain search');
  });
});
