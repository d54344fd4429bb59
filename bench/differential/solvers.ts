import { spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../../src/problem/error.js';
import { movesIn, solve } from '../../test/conditions/support.js';

/** The lines of a solution, or the reason why there is no answer. */
export type Answer = readonly string[] | string;

export function askFairymate(text: string): Answer {
  try {
    return solve(text);
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw new Error(`fairymate fails on: ${text}`, { cause: error });
  }
}

function popeyeExecutable(): string {
  if (!process.env.POPEYE) throw new Error('POPEYE must name the Popeye executable');
  return process.env.POPEYE;
}

const fileOf = (texts: readonly string[]) =>
  `BeginProblem\n${texts.map((text) => `option NoBoard\n${text}`).join('\nNextProblem\n')}\nEndProblem\n`;

/** One process answers many problems. If it crashes or hangs on one, another takes up the rest. */
export function askPopeye(texts: readonly string[]): Answer[] {
  if (texts.length === 0) return [];
  const folder = mkdtempSync(join(tmpdir(), 'fairymate-'));
  const [input, output] = [join(folder, 'in'), join(folder, 'out')];
  writeFileSync(input, fileOf(texts));
  const both = openSync(output, 'w');
  // With a hash table Popeye loses some lines of series play that repeat a position.
  const { error } = spawnSync(popeyeExecutable(), ['-maxmem', '0', input], {
    stdio: ['ignore', both, both],
    timeout: 10_000,
    killSignal: 'SIGKILL',
  });
  closeSync(both);
  const parts = readFileSync(output, 'utf8')
    .split(/^solution finished.*/m)
    .slice(0, -1);
  rmSync(folder, { recursive: true });
  if (error && 'code' in error && error.code !== 'ETIMEDOUT') throw error;
  const answers = parts.map((part) => {
    const lines = part.split('\n');
    const complaint = lines.find((line) => /^[a-z]/i.test(line) && !line.startsWith('Popeye'));
    return complaint ?? movesIn(lines.filter((line) => !line.includes('cannot decide')));
  });
  if (answers.length >= texts.length) return answers;
  const known = answers.length > 0 ? answers : ['Popeye does not finish'];
  return [...known, ...askPopeye(texts.slice(known.length))];
}
