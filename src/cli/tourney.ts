import { existsSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { composersText } from '../formats/credit.js';
import type { FileOptions } from '../formats/documents/contents.js';
import { InputError } from '../problem/error.js';
import type { Entry } from '../problem/problem.js';
import { errorText, printable } from '../report/text.js';
import { checkProblem } from '../run/check.js';
import { checkTourney } from '../tourney/check.js';
import { placeText } from '../tourney/decisions.js';
import { REPORT_FILES, sectionFile, tourneyFiles } from '../tourney/files.js';
import type { Submission } from '../tourney/intake.js';
import { changesBetween } from '../tourney/packet-log.js';
import { readDecisions } from '../tourney/read-decisions.js';
import { readRules } from '../tourney/read-rules.js';
import type { Tourney } from '../tourney/tourney.js';
import { duplicateText, searchText, setAsideText, standingOf, summaryText } from '../tourney/wording.js';
import type { TourneyArguments } from './commands/tourney.js';
import { DECISIONS_FILE, entryFiles, RULES_FILE } from './entry-files.js';
import { EXIT } from './exit.js';
import { entriesIn, isFolder, isOtherKind, listFiles } from './input.js';
import { OutFolder } from './out-folder.js';
import { complain, notify, print } from './output.js';
import { readText } from './text-file.js';
import { withRunner } from './with-runner.js';

const MAX_HINTS = 20;

type EntryFileOptions = Omit<FileOptions, 'file'>;

/** A file of another kind may be an entry, so the report names it. */
async function* submissions(
  folder: string,
  paths: readonly string[],
  reading: EntryFileOptions,
): AsyncGenerator<Submission> {
  for (const path of paths) {
    const file = relative(folder, path).replaceAll(sep, '/');
    if (isOtherKind(path)) {
      const advice = 'this kind of file is not read; if it is an entry, save it as plain text';
      yield { file, entry: { errors: [new InputError(`${path}: ${advice}`)] } };
    } else for await (const entry of entriesIn(path, reading)) yield { file, entry };
  }
}

async function* collected(paths: readonly string[], reading: EntryFileOptions): AsyncGenerator<Entry> {
  for (const path of paths) {
    let isTold = false;
    for await (const entry of entriesIn(path, reading)) {
      const [error] = entry.errors ?? [];
      if (error && !isTold) notify(`not all of the collection can be read; the first fault: ${errorText(error)}`);
      isTold ||= error !== undefined;
      yield entry;
    }
  }
}

function* summaryLines(tourney: Tourney, out: string, earlierPackets: number): Generator<string> {
  const { packets, rules } = tourney;
  for (const entry of tourney.entries) {
    const { number, file, problem, verdict, breaches, duplicates } = entry;
    const notes = [
      ...(['unsound', 'undecided'].includes(standingOf(entry)) ? [verdict.summary] : []),
      ...breaches.map((breach) => `not eligible: ${breach}`),
      ...duplicates.map((duplicate) => duplicateText(duplicate, false)),
    ];
    const who = [composersText(problem.credit), file].filter(Boolean).join(', ');
    if (notes.length > 0) yield printable(`No. ${number} (${who}): ${notes.join('; ')}`);
  }
  for (const entry of tourney.setAside) yield printable(`${placeText(entry)}: ${setAsideText(entry)}`);
  yield `${summaryText(tourney)}.`;
  yield `Search: ${searchText(tourney)}.`;
  yield `For you:       ${join(out, 'report.html')}, entries.csv, key.csv, popeye${sep}`;
  yield `For the judge: ${join(out, 'packet.html')} (packet ${Math.max(1, packets.length)})`;
  for (const [index, { name }] of (rules.sections ?? []).entries())
    yield printable(`               ${join(out, sectionFile(index))} has only ${name}`);
  const changes = earlierPackets > 0 ? changesBetween(packets, [earlierPackets, packets.length]) : [];
  if (changes.length > 0)
    yield printable(`Since packet ${earlierPackets}: ${changes.map(({ text }) => text).join(' ')}`);
}

function* hintLines({ hints }: Tourney, file: string): Generator<string> {
  if (hints.length > 0) yield `\nTo decide, in ${printable(file)}:`;
  for (const { text, decision } of hints.slice(0, MAX_HINTS)) {
    yield printable(`- ${text}`);
    for (const line of decision?.split('\n') ?? []) yield printable(`    ${line}`);
  }
  if (hints.length > MAX_HINTS) yield `The report has ${hints.length - MAX_HINTS} more.`;
}

function exitStatus({ entries, refused }: Tourney): number {
  const has = (status: string) => entries.some((entry) => standingOf(entry) === status);
  if (refused.length > 0) return EXIT.badInput;
  return has('unsound') ? EXIT.unsound : has('undecided') ? EXIT.undecided : EXIT.ok;
}

export async function runTourney(args: TourneyArguments): Promise<void> {
  const { folder, out, against = [], plugin = [], all, strictPromotions, encoding } = args;
  if (!isFolder(folder)) throw new InputError(`${folder}: no such folder`);
  const missing = against.find((path) => !existsSync(path));
  if (missing) throw new InputError(`${missing}: no such file or folder`);
  const ownRules = join(folder, RULES_FILE);
  const rulesFile = args.rules ?? (existsSync(ownRules) ? ownRules : undefined);
  const ownDecisions = join(folder, DECISIONS_FILE);
  const decisionsFile = args.decisions ?? ownDecisions;
  const paths = entryFiles(folder, out, [
    ownRules,
    rulesFile ?? ownRules,
    ownDecisions,
    decisionsFile,
    ...against,
    ...plugin,
  ]);
  if (paths.length === 0) throw new InputError(`${folder}: the folder holds no entries`);
  const collection = listFiles(against, true);
  const outFolder = new OutFolder(out);
  // Better refused now than after hours of search.
  outFolder.claim(REPORT_FILES);
  const { ledger } = outFolder;
  const isDecided = args.decisions !== undefined || existsSync(ownDecisions);
  const decisions = readDecisions(isDecided ? await readText(decisionsFile, encoding) : '', { file: decisionsFile });
  await withRunner(args, async (runner) => {
    const { catalogue } = runner;
    const tourney = await checkTourney(submissions(folder, paths, { catalogue, encoding }), {
      catalogue,
      verify: (problem) => checkProblem(problem, runner, { all, strictPromotions }),
      width: () => runner.width,
      rules:
        rulesFile === undefined ? {} : readRules(await readText(rulesFile, encoding), { file: rulesFile, catalogue }),
      collection: against.length > 0 ? collected(collection, { catalogue, encoding }) : undefined,
      decisions: { ...decisions, leaveOut: [...(decisions.leaveOut ?? []), ...(args.leaveOut ?? [])] },
      ...ledger,
    });
    if (runner.cancelled) return notify('Interrupted: nothing was written.');
    outFolder.write(tourneyFiles(tourney), tourney);
    for (const { errors } of tourney.refused) errors.forEach(complain);
    await print([...summaryLines(tourney, out, ledger.packets.length), ...hintLines(tourney, decisionsFile)]);
    process.exitCode = exitStatus(tourney);
  });
}
