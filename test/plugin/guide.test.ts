import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { builtIn } from '../../src/catalogue.js';
import { readProblems } from '../../src/formats/read.js';
import { checkPlugin } from '../../src/plugin/check.js';
import { settingsOf } from '../../src/problem/twins.js';
import { popeyePlay } from '../../src/report/popeye-play.js';
import { loadCatalogue } from '../../src/run/plugins.js';
import { searchSetting } from '../../src/search/search.js';

const root = fileURLToPath(new URL('../..', import.meta.url));
const guide = readFileSync(join(root, 'docs/plugins.md'), 'utf8');
const blocks = (language: string) =>
  [...guide.matchAll(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, 'g'))].map(([, code]) => code);

// A user's project: the guide's files, and fairymate as a dependency.
const folder = mkdtempSync(join(tmpdir(), 'fairymate guide '));
afterAll(() => rmSync(folder, { recursive: true }));
mkdirSync(join(folder, 'node_modules'));
symlinkSync(root, join(folder, 'node_modules/fairymate'), 'junction');
for (const code of blocks('js')) writeFileSync(join(folder, code.slice(3, code.indexOf('\n'))), code);

const node = (...args: string[]) => spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });

test("the guide's condition is under 30 lines, and its commands print what it says", () => {
  expect(blocks('js')[0].split('\n').length).toBeLessThan(30);
  const [solved, explained] = blocks('sh')[0]
    .trim()
    .split('\n')
    .map((line) => node(join(root, 'bin/fairymate.js'), ...line.replaceAll("'", '').split(' ').slice(1)));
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
