import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { builtIn } from '../../src/catalogue.js';
import { readProblems } from '../../src/formats/read.js';
import { checkPlugin } from '../../src/plugin/check.js';
import { MEMBERS } from '../../src/plugin/guard.js';
import * as kit from '../../src/plugin/kit.js';
import { PHASES } from '../../src/problem/move.js';
import { settingsOf } from '../../src/problem/twins.js';
import { popeyePlay } from '../../src/report/popeye-play.js';
import { loadCatalogue } from '../../src/run/plugins.js';
import { searchSetting } from '../../src/search/search.js';
import { FAIRYMATE, folder } from './project.js';

const guide = readFileSync('docs/plugins.md', 'utf8');
const blocks = (language: string) =>
  [...guide.matchAll(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, 'g'))].map(([, code]) => code);

const nameOf = (code: string) => code.slice(3, code.indexOf('\n'));
for (const code of blocks('js')) writeFileSync(join(folder, nameOf(code)), code);
cpSync('test/plugin/released', join(folder, 'released'), { recursive: true });

const node = (...args: string[]) => spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });

test("the guide's condition is under 30 lines, and its commands print what it says", () => {
  expect(blocks('js')[0].split('\n').length).toBeLessThan(30);
  const [solved, explained] = blocks('sh')[0]
    .trim()
    .split('\n')
    .map((line) => node(FAIRYMATE, ...line.replaceAll("'", '').split(' ').slice(1)));
  expect(solved.stdout.replace(/ +/g, ' ')).toContain(guide.match(/The first prints `(.*?)`/)[1]);
  expect(explained.stdout).toMatch(/takes on the walk of its victim\.\n {2}Example\. With .* may play \S+=/);
});

test("the guide's check of its condition passes", () => {
  const { stdout, stderr } = node('frankfurt.test.mjs');
  expect(stderr).toBe('');
  expect(stdout).toContain('games: 200, problems: 60');
});

test("the guide's pieces load and pass the check", async () => {
  const file = join(folder, 'pieces.mjs');
  expect((await loadCatalogue([file])).pieces.slice(-2).map(({ symbol }) => symbol)).toEqual(['K3', 'RC']);
  const { default: plugin } = await import(pathToFileURL(file).href);
  expect(checkPlugin(plugin, { games: 5, problems: 2 }).games).toBe(10);
});

test.each(
  blocks('js')
    .map(nameOf)
    .filter((name) => !/^(frankfurt|pieces)/.test(name)),
)(
  "the guide's %s keeps its promises",
  async (name) => {
    const { default: plugin } = await import(pathToFileURL(join(folder, name)).href);
    expect(checkPlugin(plugin, { games: 20, problems: 10 }).problems).toBeGreaterThanOrEqual(10);
  },
  30_000,
);

test('the examples in the guide of release 0.1.0 still work', () => {
  const solve = (...args: string[]) =>
    node(FAIRYMATE, 'solve', '--plugin', 'released/frankfurt.mjs', '--plugin', 'released/pieces.mjs', ...args).stdout;
  expect(solve('--fen', 'k7/8/1K6/8/8/7r/6P1/8', '--stipulation', 'h#1.5', '--condition', 'FrankfurtChess')).toContain(
    'g2*h3=R',
  );
  writeFileSync(join(folder, 'rc.inp'), 'BeginProblem Pieces White Kb6 RCh1 Black Kb8 Sh8 Stipulation ~1 EndProblem');
  expect(solve('rc.inp')).toContain('RCh1-h7');
  expect(node('released/frankfurt-check.mjs').stdout).toContain('games: 200, problems: 60');
}, 60_000);

test('the guide lists the whole kit, and nothing else', () => {
  const tables = guide.split('\n## The kit')[1].split('\n### Types');
  const cells = (text: string, column: number) =>
    text.split('\n').flatMap((line) => (line.startsWith('|') ? line.split('|')[column] : []));
  const names = (texts: string[]) => [...texts.join().matchAll(/`(\w+)[^`]*`/g)].map(([, name]) => name).sort();
  expect(names(cells(tables[0], 1))).toEqual(Object.keys(kit).sort());
  const source = ['src/kit/index.ts', 'src/plugin/kit.ts'].map((file) => readFileSync(file, 'utf8')).join('');
  const types = [...source.matchAll(/\btype (?:\{([^}]*)\}|(\w+))/g)].flatMap(([, list, one]) =>
    (list ?? one).match(/\w+(?: as \w+)?/g),
  );
  expect(names(cells(tables[1], 2))).toEqual(types.map((type) => type.split(' ').at(-1)).sort());
});

test('the guide gives the signature of every hook, and every phase and promise', () => {
  const rule = blocks('ts').find((code) => code.startsWith('interface Rule '));
  expect([...rule.matchAll(/^ {2}(\w+)\?/gm)].map(([, name]) => name).sort()).toEqual(Object.keys(MEMBERS).sort());
  for (const name of [...PHASES, ...Object.keys(kit.ORTHODOX)]) expect(guide).toContain(`\`${name}\``);
});

test("the guide's problem defines its own pieces", () => {
  const [{ problem }] = readProblems(blocks('popeye')[0], { catalogue: builtIn });
  const [setting] = settingsOf(problem);
  const text = [...popeyePlay(setting, searchSetting(setting, { catalogue: builtIn }))].join('\n');
  expect(text.match(/1\.\S+/g).sort()).toEqual(['1.Kc7-c8', '1.Kc7-d8', '1.Yb1-b5']);
});

test.each(
  [
    [undefined, 'no such file'],
    ['export default {', 'cannot load the plug-in'],
    ['throw new Error("out of order")', 'out of order'],
    ['export const conditions = []', 'must export by default'],
    ['export default { condition: [] }', 'must export by default'],
    ['export default { conditions: [{ name: "A", definition: "B" }] }', 'condition number 1 needs a function "create"'],
    [
      'const a = { name: "A", definition: "B", create() {} }; export default { conditions: [a, a] }',
      'already a condition A',
    ],
    ['export default () => { throw new Error("no kit for me") }', 'no kit for me'],
    ['export default { pieces: [{ symbol: "abc" }] }', 'piece number 1 needs a symbol'],
    ['export default ({ piece }) => ({ pieces: [piece("Q", "a", "b")] })', 'already a piece Q'],
  ].map(([code, cause], index) => ({ code, cause, file: join(folder, `bad${index}.mjs`) })),
)('a plug-in is refused: $cause', async ({ code, cause, file }) => {
  if (code) writeFileSync(file, code);
  await expect(loadCatalogue([file])).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringContaining(cause),
  });
});
