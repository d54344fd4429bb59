import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fairymate, file, popeyeInput } from './project.js';

const [shy] = readFileSync('docs/plugins.md', 'utf8').match(/\/\/ shy\.mjs.*?(?=```)/s);
const run = (command: string, ...args: string[]) => fairymate(command, '--plugin', file('shy.mjs', shy), ...args);

// Both rooks are shy. An ordinary one on h1 would also mate, by taking on h8.
const INPUTS = {
  'problem.inp': popeyeInput('Pieces White Kb6 White Shy Rh1 Rc2 Black Ka8 Sh8; Stipulation #1'),
  'problem.olv':
    'algebraic:\n  white: [Kb6, Shy Rh1, Shy Rc2]\n  black: [Ka8, Sh8]\nstipulation: "#1"\nsolution: 1.sRc8#\n',
  'list.txt': 'White: Kb6, Shy Rh1, Shy Rc2\nBlack: Ka8 Sh8\n#1\n1.Rc8#\n',
  'legend.txt': 'White: Kb6 Rh1 Rc2\nBlack: Ka8 Sh8\n#1\nShy h1 c2\n1.sRc2-c8#\n',
};

test.each(Object.entries(INPUTS))("a plug-in's attribute is read from %s", async (name, text) => {
  const { status, stdout, stderr } = await run('verify', file(name, text));
  expect({ status, stderr }, stdout).toEqual({ status: 0, stderr: '' });
  expect((await run('solve', name)).stdout.match(/1\.\S+/g)).toEqual(['1.sRc2-c8']);
});

const problem = () => file('shy.inp', INPUTS['problem.inp']);

test.each(['olv', 'popeye'])('it survives conversion to %s', async (format) => {
  const { stdout } = await run('convert', problem(), '--to', format);
  expect((await run('solve', file(`converted-${format}`, stdout))).stdout.match(/1\.\S+/g)).toEqual(['1.sRc2-c8']);
});

test.each(['svg', 'latex'])('a diagram in %s names it', async (format) => {
  expect((await run('diagram', problem(), '--to', format)).stdout).toMatch(/Shy: (h1 c2|c2 h1)/);
});

test('the rules explain it', async () => {
  expect((await run('rules', 'shy')).stdout).toMatch(/never captures\.\n {2}Example\. With .*Shy .* may not play/);
});
