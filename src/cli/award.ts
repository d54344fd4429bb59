import { existsSync, mkdirSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { type Award, makeAward } from '../award/award.js';
import { distinctionText } from '../award/distinction.js';
import { type Ranking, readRanking } from '../award/ranking.js';
import { type ProblemList, type TestedProblem, testedProblem } from '../award/tested-problem.js';
import { type AwardFormat, writeAward } from '../award/write.js';
import { unsettableIn } from '../diagram/latex.js';
import { composersText } from '../formats/credit.js';
import { loadEncodings } from '../formats/decode.js';
import { kindOf } from '../formats/documents/kind.js';
import { opened } from '../formats/documents/open.js';
import { withoutQuoted } from '../formats/quoting.js';
import { located } from '../formats/source.js';
import { InputError } from '../problem/error.js';
import { isRefusal } from '../report/outcome.js';
import { inOrder } from '../run/batch.js';
import { loadCatalogue } from '../run/plugins.js';
import type { Runner } from '../run/runner.js';
import { RESULTS_FILE, RESULTS_VERSION } from '../tourney/results.js';
import type { AwardArguments } from './commands/award.js';
import { DECISIONS_FILE, RULES_FILE } from './entry-files.js';
import { EXIT, gravestOf } from './exit.js';
import { readEntries } from './input.js';
import { LEDGER_FILE, OutFolder } from './out-folder.js';
import { outcomeOf } from './outcome-of.js';
import { notify, refuse } from './output.js';
import { bytesOf, saveText } from './text-file.js';
import { withRunner } from './with-runner.js';
import { writeText } from './write-text.js';

const EXTENSIONS: Record<string, AwardFormat> = { '.html': 'html', '.htm': 'html', '.tex': 'latex', '.olv': 'olv' };
const STATUSES = { sound: EXIT.ok, unsound: EXIT.unsound, undecided: EXIT.undecided };

/** By path; standard output has none. Better refused now than after a search. */
function targetsOf({ out = [], to, force }: AwardArguments): [path: string | undefined, format: AwardFormat][] {
  if (out.length === 0) return [[undefined, to ?? 'html']];
  return out.map((path) => {
    const format = EXTENSIONS[extname(path).toLowerCase()] ?? to;
    if (!format) throw new InputError(`${path}: --out takes a file that ends in .html, .tex or .olv`);
    if (to && to !== format) throw new InputError(`${path}: this is no name for a file of --to ${to}`);
    if (!force && existsSync(path)) throw new InputError(`${path}: the file exists; --force replaces it`);
    return [path, format];
  });
}

async function rankingIn(
  { ranking: file, encoding }: AwardArguments,
  list?: ProblemList,
): Promise<Ranking | undefined> {
  if (file === undefined) return undefined;
  if (encoding) await loadEncodings();
  const bytes = bytesOf(file);
  const kind = kindOf({ bytes });
  const texts: string[] = [];
  for await (const contents of opened(bytes, kind, { encoding, holdsPosition: (text) => /\d/.test(text) })) {
    if (contents instanceof InputError) throw located(contents, { file, line: 1, column: 1 });
    for (const { name } of contents.attachments ?? []) notify(`${file}: the attachment ${name} is not read`);
    const text = kind === 'mail' ? withoutQuoted(contents.text) : contents.text;
    texts.push('\n'.repeat((contents.firstLine ?? 1) - 1) + text);
  }
  return readRanking(texts.join('\n'), { file, sections: list?.problems.flatMap(({ section }) => section ?? []) });
}

function resultsIn(folder: string): ProblemList {
  const { version, ...results } = JSON.parse(new OutFolder(folder).written(RESULTS_FILE) ?? '{}');
  if (version === RESULTS_VERSION) return results;
  throw new InputError(`${join(folder, RESULTS_FILE)} is missing, edited or of another version: run the tourney again`);
}

/** A problem keeps its place in the list as its number, though one before it is refused. */
async function testedList(args: AwardArguments, runner: Runner): Promise<ProblemList> {
  const { catalogue } = runner;
  const { solutions, strictPromotions } = args;
  const outcomes = inOrder(
    readEntries(args, catalogue),
    () => runner.width,
    (entry) => outcomeOf(entry, runner, { solutions, strictPromotions }),
  );
  const [problems, gone]: [TestedProblem[], Record<number, string>] = [[], {}];
  let number = 0;
  for await (const outcome of outcomes) {
    number++;
    if (isRefusal(outcome)) {
      refuse(outcome);
      gone[number] = 'is refused';
    } else problems.push(testedProblem(outcome, number, catalogue));
    if (runner.cancelled) break;
  }
  return { problems, gone };
}

async function publish(award: Award, targets: ReturnType<typeof targetsOf>, force?: boolean): Promise<void> {
  const items = award.sections.flatMap((section) => section.items);
  const files = targets.map(([path, format]) => ({ path, format, text: writeAward(award, format) }));
  for (const { path, text } of files) {
    if (path === undefined) await writeText(text);
    else {
      mkdirSync(dirname(path), { recursive: true });
      saveText(path, text, force);
    }
  }
  for (const { number, distinction, problem } of items) {
    const who = [`no. ${number}`, composersText(problem.credit)].filter(Boolean).join(', ');
    if (distinction) notify(`${distinctionText(distinction, 'english')}: ${who}`);
  }
  award.warnings.forEach(notify);
  const signs = unsettableIn(files.find(({ format }) => format === 'latex')?.text ?? '').slice(0, 40);
  if (signs.length > 0) notify(`pdflatex sets these as Latin letters, or as a question mark: ${signs.join(' ')}`);
  process.exitCode ||= gravestOf(new Set(items.map(({ status }) => STATUSES[status])));
}

export async function runAward(args: AwardArguments): Promise<void> {
  const { paths = [], language, force } = args;
  const targets = targetsOf(args);
  const folder = paths.find((path) => existsSync(join(path, LEDGER_FILE)));
  if (folder !== undefined) {
    if (paths.length > 1) throw new InputError(`${folder} holds a tourney's results: name nothing beside it`);
    const list = resultsIn(folder);
    const ranking = await rankingIn(args, list);
    if (ranking && !ranking.sections.some(({ placings }) => placings.length > 0))
      throw new InputError(`${args.ranking}: no entry is placed here; write lines such as "1st Prize: No. 7"`);
    const catalogue = await loadCatalogue(args.plugin);
    return publish(makeAward(list, { catalogue, ranking, language }), targets, force);
  }
  // In a list the numbers are other ones, and the prizes would go to other composers.
  const entries = paths.find((path) => [RULES_FILE, DECISIONS_FILE].some((name) => existsSync(join(path, name))));
  if (entries !== undefined)
    throw new InputError(`${entries} holds a tourney's entries: name its --out folder instead`);
  const ranking = await rankingIn(args);
  return withRunner(args, async (runner) => {
    const list = await testedList(args, runner);
    if (runner.cancelled) return notify('Interrupted: nothing was written.');
    if (list.problems.length === 0) return;
    const award = makeAward(list, { catalogue: runner.catalogue, ranking, language });
    if (award.sections.some(({ items }) => items.some(({ distinction }) => distinction)))
      notify('The numbers are places in this list. For those of a tourney, name its --out folder.');
    await publish(award, targets, force);
  });
}
