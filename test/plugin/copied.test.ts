import { readdirSync, readFileSync } from 'node:fs';
import { transformWithOxc } from 'vite';
import { expect, test } from 'vitest';
import { builtIn } from '../../src/catalogue.js';
import { fairymate, file, popeyeInput } from './project.js';

const KIT = /'(\.\.\/)+kit\/index\.js'/;
const sourceOf = (name: string) => readFileSync(`src/conditions/${name}`, 'utf8');

/** Only the import changes. The types are stripped, which Node.js 20 does not do by itself. */
async function copiedOut(name: string, source = sourceOf(name)): Promise<string[]> {
  const { code } = await transformWithOxc(source.replace(KIT, "'fairymate'"), name);
  return ['--plugin', file(name.replace('/', '-').replace('.ts', '.mjs'), code)];
}

async function solved(...args: string[]): Promise<string> {
  const { stdout, stderr } = await fairymate('solve', '--no-checkpoint', '--threads', '1', ...args);
  expect(stderr).toBe('');
  return stdout.replace(/[\d.]+ m?s\b/g, '');
}

const annan = (name: string) =>
  file(`${name}.inp`, popeyeInput(`Pieces White Kb6 Rh1 Sh2 Black Ka8; Stipulation #1; Condition ${name}`));

test('Annan works as a plug-in with only its import changed', async () => {
  const play = await solved(annan('AnnanChess'), ...(await copiedOut('walks/annan.ts')));
  expect(play).toBe(await solved(annan('AnnanChess')));
  const renamed = await copiedOut('renamed.ts', sourceOf('walks/annan.ts').replace('AnnanChess', 'Southern'));
  const steps = file(
    'steps.inp',
    popeyeInput('Pieces White Kb6 Rh1 Sh2 Black Ka8; Stipulation ~1; Condition Southern'),
  );
  const moves = await solved(steps, ...renamed);
  expect(moves).toContain('Sh2-h7');
  expect(moves).not.toContain('Sh2-f3');
});

test('the copy hides the built-in rule', async () => {
  const steps = file('behind.inp', popeyeInput('Pieces White Kb6 Rh1 Sh2 Black Ka8; Stipulation ~1; Condition Annan'));
  const moves = await solved(
    steps,
    ...(await copiedOut('behind.ts', sourceOf('walks/annan.ts').replace("'in front of', -1", "'behind', 1"))),
  );
  expect(moves).toContain('Rh1-g3');
  expect(moves).not.toContain('Sh2-h7');
});

/** It defines conditions and no attribute, and imports nothing but the kit. */
const standsAlone = (source: string) => /definition/.test(source) && !/bitOf|from '\.(?!\.\/\.\.\/kit)/.test(source);

test('every condition that imports nothing but the kit plays the same as a plug-in', async () => {
  const names = readdirSync('src/conditions', { recursive: true }).filter(
    (name) => name.endsWith('.ts') && !/^circe|index/.test(name) && standsAlone(sourceOf(name)),
  );
  expect(names.length).toBeGreaterThan(20);
  const plugins = (await Promise.all(names.map((name) => copiedOut(name)))).flat();
  const confirmed = readdirSync('test/conditions/confirmed').flatMap((name) =>
    readFileSync(`test/conditions/confirmed/${name}`, 'utf8').trim().split('\n').slice(1),
  );
  const problems = confirmed
    .map((line) => line.split(' => ')[0])
    .filter((text, index) => index % 3 === 0 && !/Circe/.test(text));
  expect(problems.length).toBeGreaterThan(builtIn.conditions.length);
  const input = file('all.inp', popeyeInput(...problems));
  expect(await solved(input, ...plugins)).toBe(await solved(input));
}, 120_000);
