import { expect, test } from 'vitest';
import { fairymate, file, popeyeInput } from './program.js';

const MATE = file('mate.inp', popeyeInput('stipulation h#1; pieces white Kb6 Rc1 black Kb8'));

test('it names each theme with its lines, and those that do not apply', async () => {
  const { stdout, status } = await fairymate('themes', MATE);
  expect(stdout).toContain('ideal mate: the king on a8\n    1.Kb8-a8 Rc1-c8#');
  expect(stdout).toMatch(/Not looked for, as it needs direct, self or reflex play: .*Novotny/);
  expect(status).toBe(0);
});

test.each([
  [['model mates'], 0, 'model mate: the king on a8'],
  [['model mates', 'AUW'], 1, 'Allumwandlung: not shown'],
  [['Novotny'], 1, 'Novotny: does not apply, as it needs direct'],
  [['Grimshow'], 2, 'did you mean Grimshaw?'],
])('--theme %s ends with %i', async (themes, expected, text) => {
  const { stdout, stderr, status } = await fairymate('themes', MATE, ...themes.flatMap((theme) => ['--theme', theme]));
  expect([status, stdout + stderr]).toEqual([expected, expect.stringContaining(text)]);
});

test('--json has a line for each problem, refused or not', async () => {
  const bad = file('bad.inp', popeyeInput('stipulation h#1; pieces white Kb6 Rc1'));
  const { stdout, status } = await fairymate('themes', MATE, bad, '--json', '--theme', 'ideal mate');
  const [first, second] = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(first.shown[0].instances[0].lines).toEqual([
    { swapped: false, phase: 'solution', moves: ['Kb8-a8', 'Rc1-c8'], squares: ['a8', 'c8', 'b6'] },
  ]);
  expect([first.complete, second.status, status]).toEqual([true, 'refused', 2]);
});

test('--list gives the definitions', async () => {
  expect((await fairymate('themes', '--list')).stdout).toContain('Excelsior: A pawn goes from its second rank');
});
