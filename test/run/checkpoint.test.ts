import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { builtIn as catalogue } from '../../src/catalogue.js';
import { parse } from '../../src/library.js';
import { settingsOf } from '../../src/problem/twins.js';
import { Checkpoint } from '../../src/run/checkpoint/checkpoint.js';
import { readCheckpoint, writeCheckpoint } from '../../src/run/checkpoint/file.js';
import { pack, unpack } from '../../src/run/packing.js';
import { pluginDigest } from '../../src/run/plugin-digest.js';
import { file, folder } from '../cli/program.js';

process.env.XDG_STATE_HOME = folder;
const taskOf = (rest = '') => ({
  setting: settingsOf(parse(`BeginProblem stip h#4 pieces white Ka1 Rb1 black Ka8 ${rest} EndProblem`)[0]).at(-1),
});
const answers = new Map([['0.0', ['found']]]);

function open(name: string, digests: string[] = []) {
  const notices = [];
  const options = { bytes: 1e6, catalogue, plugins: [], digests, onNotice: (text) => notices.push(text) };
  return { checkpoint: new Checkpoint({ ...options, file: join(folder, name) }), notices };
}

function saved(name: string, task = taskOf()): string {
  const { checkpoint } = open(name);
  checkpoint.recall(task);
  checkpoint.keep(task, { answers });
  checkpoint.close(false);
  return join(folder, name);
}

it('gives its answers to the same task, wherever that stands in its file and whatever time it is allowed', () => {
  saved('same');
  expect(open('same').checkpoint.recall(taskOf('\nAuthor Composer B\nOption MaxTime 5'))).toEqual({ answers });
});

it('gives them to no other position, rules, stipulation or limit', () => {
  saved('other');
  const others = ['twin move b1 b2', 'cond circe', 'twin stip h#5', 'opti nocastling a1', 'opti halfduplex'].map(
    taskOf,
  );
  for (const task of [...others, { ...taskOf(), enough: 3 }, { ...taskOf(), plain: true }]) {
    expect(open('other').checkpoint.recall(task)).toBeUndefined();
  }
  expect(open('other', ['a plug-in']).checkpoint.recall(taskOf())).toBeUndefined();
});

it("keeps another task's answers when it saves its own", () => {
  saved('both');
  saved('both', taskOf('cond circe'));
  expect(open('both').checkpoint.recall(taskOf())).toEqual({ answers });
});

it('is not trusted with a byte changed, or cut short', () => {
  const bytes = readFileSync(saved('damaged'));
  for (let index = 1; index < bytes.length; index += 3) {
    for (const damaged of [bytes.with(index, bytes[index] ^ 1), bytes.subarray(0, index)]) {
      writeFileSync(join(folder, 'damaged'), damaged);
      const { checkpoint, notices } = open('damaged');
      expect(checkpoint.recall(taskOf())).toBeUndefined();
      expect(notices[0]).toMatch(/is damaged|is no checkpoint/);
    }
  }
});

it('never writes over a file that is not a checkpoint', () => {
  expect(readFileSync(saved(file('letter.txt', 'Dear editor')), 'utf8')).toBe('Dear editor');
});

it('refuses at once a place that cannot be written', () => {
  expect(() => open('nowhere/file')).toThrow(/cannot use the checkpoint .*no such file/);
});

it('tells plug-ins apart by the files that they import, too', () => {
  const plugin = join(folder, file('plugin.mjs', "export { default } from './rule.mjs';"));
  const digests = ['1', '2', '1'].map((text) => file('rule.mjs', text) && pluginDigest(plugin));
  expect([digests[0] === digests[1], digests[0] === digests[2]]).toEqual([false, true]);
});

it.each([
  ['rules/main.js', "import rule from 'rules';"],
  ['rules/deep/part.js', "const { rule } = await import('rules/deep');"],
  ['@other/base/index.js', "const rule = require('rules');"],
])('tells them apart by %s in a package', (changed, text) => {
  for (const path of ['rules/deep', '@other/base']) mkdirSync(join(folder, 'node_modules', path), { recursive: true });
  const manifest = { exports: { import: './main.js' }, dependencies: { '@other/base': '1' } };
  file('node_modules/rules/package.json', JSON.stringify(manifest));
  const plugin = join(folder, file('importing.mjs', text));
  const digests = ['1', '2', '1'].map((code) => file(`node_modules/${changed}`, code) && pluginDigest(plugin));
  expect([digests[0] === digests[1], digests[0] === digests[2]]).toEqual([false, true]);
});

it('gives an extract of the table only to the build that made it', () => {
  const { checkpoint } = open('extract');
  const [task, extract] = [taskOf(), Int32Array.of(1, 2, 3, 4)];
  checkpoint.keep(task, { answers, extract });
  checkpoint.close(false);
  expect(open('extract').checkpoint.recall(task)).toEqual({ answers, extract });
  const [[key, packed]] = readCheckpoint(join(folder, 'extract'));
  writeCheckpoint(join(folder, 'extract'), new Map([[key, pack({ ...unpack(packed), build: 'another' })]]));
  expect(open('extract').checkpoint.recall(task)).toEqual({ answers });
});

it('clears up after a search over positions, also the searches that it did not ask for again', () => {
  const unnamed = () => new Checkpoint({ bytes: 1e6, catalogue, plugins: [], digests: [] });
  const [record, part] = [{ ...taskOf('cond madrasi'), positions: 'pairs' }, taskOf('cond madrasi')];
  const stopped = unnamed();
  stopped.recall(record);
  for (const task of [record, part]) stopped.keep(task, { answers: new Map([['tested', [Number(task === record)]]]) });
  stopped.close(false);
  const before = readdirSync(join(folder, 'fairymate')).length;
  const resumed = unnamed();
  expect(resumed.recall(record)).toEqual({ answers: new Map([['tested', [1]]]) });
  resumed.close(true);
  expect(readdirSync(join(folder, 'fairymate'))).toHaveLength(before - 1);
});
