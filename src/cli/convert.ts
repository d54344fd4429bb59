import { extname } from 'node:path';
import { compactSolution } from '../formats/compact.js';
import { located, quoted } from '../formats/source.js';
import { TARGETS, type Target } from '../formats/targets.js';
import { writeEntries } from '../formats/write.js';
import type { SolutionOptions } from '../notation/write-solution.js';
import { InputError } from '../problem/error.js';
import type { Entry, Problem } from '../problem/problem.js';
import { errorText } from '../report/text.js';
import { loadCatalogue } from '../run/plugins.js';
import type { ConvertArguments } from './commands/convert.js';
import { readEntries } from './input.js';
import { complain, notify } from './output.js';
import { saveText } from './text-file.js';
import { writeText } from './write-text.js';

export function targetOf(file = '', advice = `say which format to write, with --to ${TARGETS.join('|')}`): Target {
  const extension = extname(file).slice(1).toLowerCase();
  const target = extension === 'inp' ? 'popeye' : TARGETS.find((known) => known === extension);
  if (!target) throw new InputError(`fairymate: ${advice}`);
  return target;
}

function tell({ location }: Pick<Problem, 'location'>, remark: string): void {
  notify(location ? `${location.file}:${location.line}: ${remark}` : remark);
}

function tellCaveats(problem: Problem): void {
  const { remarks = [], assumptions = [], unread = [] } = problem;
  for (const remark of [...remarks, ...assumptions]) tell(problem, remark);
  for (const line of unread) tell(line, `not read, and kept as such: ${quoted(line.text)}`);
}

function compacted(problem: Problem, options: SolutionOptions): Problem {
  if (!problem.intention.solution) return problem;
  try {
    const solution = compactSolution(problem, options);
    if (solution) return { ...problem, intention: { ...problem.intention, solution } };
    tell(problem, 'the solution is left as written: not all of it is plain play that holds');
  } catch (error) {
    complain(located(error, problem.location));
  }
  return problem;
}

export async function runConvert(args: ConvertArguments): Promise<void> {
  const format = args.to ?? targetOf(args.out);
  const catalogue = await loadCatalogue(args.plugin);
  const entries: Entry[] = [];
  for await (const entry of readEntries(args, catalogue)) {
    const { problem, errors } = entry;
    errors?.forEach(complain);
    if (problem) tellCaveats(problem);
    const isRewritten = problem && args.compact;
    entries.push(isRewritten ? { problem: compacted(problem, { catalogue, language: args.language }) } : entry);
  }
  const refusals = new Map<string, InputError>();
  const onError = (error: InputError) => refusals.set(errorText(error), error);
  const text = writeEntries(entries, { format, catalogue, language: args.language, onError });
  for (const error of refusals.values()) complain(error);
  if (args.out === undefined) await writeText(text);
  else if (text) saveText(args.out, text, args.force);
}
