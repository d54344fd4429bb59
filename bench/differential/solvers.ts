import { spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../../src/problem/error.js';
import { pathsIn, solutionText } from '../../test/conditions/support.js';

/** The lines of a solution, or the reason why there is no answer. */
export type Answer = readonly string[] | string;

/** Under PlusChess Popeye lists one capture once for each central square from which it can be made. */
export const comparable = (text: string, answer: Answer): Answer =>
  typeof answer === 'string' || !text.includes('PlusChess')
    ? answer
    : [...new Set(answer.map((line) => line.replace(/([de][45])-[de][45]\*/g, '$1*')))].sort();

export const TOO_LONG = 'the search is too long';
const MOST_POLLS = 8;

export function askFairymate(text: string, options = {}): Answer {
  let polls = 0;
  try {
    const lines = solutionText(text, { ...options, poll: () => (++polls > MOST_POLLS ? 'time' : undefined) });
    return polls > MOST_POLLS ? TOO_LONG : comparable(text, pathsIn(lines));
  } catch (error) {
    if (error instanceof InputError) return error.message;
    return `CRASH ${(error as Error).stack?.split('\n', 3).join(' ')}`;
  }
}

export function popeyeExecutable(): string {
  if (!process.env.POPEYE) throw new Error('POPEYE must name the Popeye executable');
  return process.env.POPEYE;
}

/** The remark marks where an answer begins, even if the problem is refused. */
const fileOf = (texts: readonly string[]) =>
  `BeginProblem\n${texts.map((text) => `remark BEGIN\noption NoBoard\n${text}`).join('\nNextProblem\n')}\nEndProblem\n`;

function answerIn(output: string): Answer {
  const lines = output.split('\n');
  const complaint = lines.find((line) => /^[a-z]/i.test(line) && !/^(Popeye|solution finished)/.test(line));
  return complaint ?? pathsIn(lines.filter((line) => !line.includes('cannot decide')));
}

export const askPopeye = (texts: readonly string[]): Answer[] =>
  runPopeye(texts).map((answer, index) => comparable(texts[index], answer));

/** One process answers many problems. If it crashes or hangs on one, another takes up the rest. */
function runPopeye(texts: readonly string[]): Answer[] {
  if (texts.length === 0) return [];
  const folder = mkdtempSync(join(tmpdir(), 'fairymate-'));
  const [input, output] = [join(folder, 'in'), join(folder, 'out')];
  writeFileSync(input, fileOf(texts));
  const both = openSync(output, 'w');
  // With a hash table Popeye loses some lines of series play that repeat a position.
  const { error, signal } = spawnSync(popeyeExecutable(), ['-maxmem', '0', input], {
    stdio: ['ignore', both, both],
    timeout: 6000,
    killSignal: 'SIGKILL',
  });
  closeSync(both);
  const parts = readFileSync(output, 'utf8')
    .split(/^ *BEGIN$/m)
    .slice(1);
  rmSync(folder, { recursive: true });
  if (error && 'code' in error && error.code !== 'ETIMEDOUT') throw error;
  if (!signal && parts.length === texts.length) return parts.map(answerIn);
  // The last one may have been cut short by those before it, so it is blamed only when it comes first.
  const known = parts.length > 1 ? parts.slice(0, -1).map(answerIn) : [error ? TOO_LONG : 'it crashes'];
  return [...known, ...runPopeye(texts.slice(known.length))];
}
