import { existsSync, readdirSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';
import { type Amendments, amended } from '../formats/amend.js';
import type { FileOptions } from '../formats/documents/contents.js';
import { entriesOfFile } from '../formats/documents/read.js';
import { readOneLiner } from '../formats/one-liner.js';
import type { Format } from '../formats/read.js';
import { InputError } from '../problem/error.js';
import type { Entry } from '../problem/problem.js';
import { counted } from '../problem/wording.js';
import type { Catalogue } from '../rules/condition.js';
import { notify } from './output.js';
import { bytesOf, pipedBytes } from './text-file.js';

export interface InputArguments {
  readonly paths?: readonly string[];
  readonly recursive?: boolean;
  readonly format?: Format;
  readonly encoding?: string;
  readonly fen?: string;
  readonly stipulation?: string;
  readonly condition?: readonly string[];
  readonly option?: readonly string[];
  readonly twin?: readonly string[];
}

const STANDARD_INPUT = '-';
/** What a folder may hold besides problems. */
const OTHER_FILES =
  /^\.(md|html?|doc|msg|odt|rtf|csv|json|ya?ml|[cm]?[jt]s|tex|svg|png|jpe?g|gif|zip|gz|bak|log|out|checkpoint)$/i;

/** A path that leads nowhere is no folder: reading it as a file names the cause. */
export const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

export const isOtherKind = (path: string): boolean => OTHER_FILES.test(extname(path));

function* filesIn(folder: string, recursive: boolean): Generator<string> {
  const children = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !name.startsWith('.'));
  const passedOver: string[] = [];
  for (const child of children.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const path = join(folder, child.name);
    if (!isFolder(path)) {
      if (isOtherKind(path)) passedOver.push(child.name);
      else yield path;
    } else if (child.isSymbolicLink()) notify(`${path}: link to a folder not followed; name it to have it read`);
    else if (recursive) yield* filesIn(path, recursive);
    else notify(`${path}: subfolder not read; --recursive reads it`);
  }
  if (passedOver.length > 0)
    notify(`${folder}: ${counted(passedOver.length, 'file')} of another kind not read: ${passedOver.join(', ')}`);
}

/** The files that paths name, a folder's in the order of their names. It says what it leaves out. */
export function listFiles(paths: readonly string[], recursive = false): string[] {
  return paths.flatMap((path) => {
    if (path === STANDARD_INPUT || !isFolder(path)) return path;
    const files = [...filesIn(path, recursive)];
    if (files.length === 0) throw new InputError(`${path}: the folder holds no problems`);
    return files;
  });
}

/** The problems of one file. A file that cannot be read is one entry, with its error. */
export async function* entriesIn(path: string, options: Omit<FileOptions, 'file'>): AsyncGenerator<Entry> {
  const isPiped = path === STANDARD_INPUT;
  const file = isPiped ? 'stdin' : path;
  try {
    let count = 0;
    for (const entry of await entriesOfFile(isPiped ? await pipedBytes() : bytesOf(path), { ...options, file })) {
      count++;
      yield entry;
    }
    if (count === 0) throw new InputError('there is no problem here', { file, line: 1, column: 1 });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    yield { errors: [error] };
  }
}

function amendedEntry(entry: Entry, amendments: Amendments, catalogue: Catalogue): Entry {
  if (entry.errors) return entry;
  try {
    return { problem: amended(entry.problem, amendments, catalogue) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { errors: [error], credit: entry.problem.credit, original: entry.problem.original };
  }
}

/** Every problem that a command line names, file by file; with no path, those of standard input. */
export async function* readEntries(args: InputArguments, catalogue: Catalogue): AsyncGenerator<Entry> {
  const { paths = [], recursive, format, fen, stipulation, condition: conditions, option: options, twin: twins } = args;
  if (fen !== undefined) {
    if (paths.length > 0)
      throw new InputError(
        `give either --fen or files, not both; if "${paths[0]}" is part of the FEN, put the FEN in quotes`,
      );
    return yield readOneLiner({ fen, stipulation, conditions, options, twins }, { catalogue });
  }
  if (paths.length === 0 && process.stdin.isTTY) {
    throw new InputError('name a file or a folder, give --fen, or pipe problems in; --help says more');
  }
  for (const path of listFiles(paths.length > 0 ? paths : [STANDARD_INPUT], recursive)) {
    for await (const entry of entriesIn(path, { catalogue, format, stipulation, encoding: args.encoding }))
      yield conditions || options || twins ? amendedEntry(entry, { conditions, options, twins }, catalogue) : entry;
  }
}
