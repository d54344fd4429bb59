import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { parse, place, repair, twins } from '../../src/index.js';
import { COOKED_HELPMATE, HELPMATE, olv } from '../tourney/entries.js';
import { fairymate, file, folder } from './program.js';

const cooked = file('cooked.olv', olv(COOKED_HELPMATE));
const sound = file('sound.olv', olv(HELPMATE));
const SKETCH = olv({ ...HELPMATE, white: 'Kb5 Rc6', solution: undefined });

it('place prints the play of each find, and saves problems that verify', async () => {
  const words = ['place', file('sketch.olv', SKETCH), '--men', 'wS', '--out', 'finds.olv'];
  const { status, stdout } = await fairymate(...words);
  expect([status, stdout]).toEqual([0, expect.stringContaining(`  add wSf6  ${HELPMATE.solution}\n`)]);
  expect(stdout).toMatch(/\d+ settings? among 60 placings\.\n$/);
  expect((await fairymate('verify', 'finds.olv')).status).toBe(0);
  const saved = readFileSync(join(folder, 'finds.olv'), 'utf8');
  expect(await fairymate(...words)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(/--force/) });
  expect(readFileSync(join(folder, 'finds.olv'), 'utf8')).toBe(saved);
});

it('repair gives the same finds on any threads, and again from its checkpoint', async () => {
  const words = ['repair', cooked, '--changes', '2', '--only', 'add', '--only', 'bP bS', '--json'];
  const alone = await fairymate(...words, '--threads', '1');
  expect(JSON.parse(alone.stdout).repairs.at(-1).change).toMatch(/^add b[PS].., add b[PS]..$/);
  const saving = [...words, '--threads', '2', '--checkpoint', 'pairs.checkpoint'];
  expect((await fairymate(...saving)).stdout).toBe(alone.stdout);
  expect(await fairymate(...saving)).toMatchObject({
    stdout: alone.stdout,
    stderr: expect.stringMatching(/Carrying on/),
  });
});

it.each([
  [['twins', sound, '--limit', '1'], 0, /1 twin among the first/],
  [['twins', cooked], 1, /Only a sound problem/],
  [['repair', cooked, '--only', 'remove'], 1, /No repair among 3 changes/],
  [['repair', sound, '--theme', 'model mate'], 0, /needs no repair|repairs? among/],
  [['repair', cooked, '--keep', 'Qa1'], 2, /cooked.olv:\d.*no such man/],
  [['repair', cooked, '--changes', '3'], 2, /changes/],
  [['place', sound], 2, /men/],
])('%j ends with %i', async (words, expected, message) => {
  const { status, stdout, stderr } = await fairymate(...words);
  expect([status, stdout + stderr]).toEqual([expected, expect.stringMatching(message)]);
});

it('the library heeds a number of solutions, and has the same searches', async () => {
  const [sketch] = parse(SKETCH);
  const [first] = (await place(sketch, 'wS', { solutions: 2, limit: 1, threads: 1 })).finds;
  expect(first.verdict.settings[0].solutions).toBe(2);
  expect((await twins(parse(olv(HELPMATE))[0], { limit: 1 })).finds[0].problem.twins).toHaveLength(1);
  const { repairs } = await repair(parse(olv(COOKED_HELPMATE))[0], { only: 'add bS' });
  expect(repairs.map(({ text }) => text)).toContain('add bSd1');
});
