import { builtIn as catalogue } from '../../catalogue.js';
import { readOneLiner } from '../../formats/one-liner.js';
import { writeProblems } from '../../formats/write.js';
import { InputError } from '../../problem/error.js';
import type { Problem } from '../../problem/problem.js';
import { makeStipulation } from '../../problem/stipulation.js';
import { counted } from '../../problem/wording.js';
import type { Content } from '../documents/content.js';
import { readContents } from '../documents/read.js';
import { add, DRAFTS, sheetsOf, unusedName } from './collections.js';
import { makeFragment, parseFragment } from './link.js';
import { complain, messageOf } from './notice.js';
import { BLANK } from './samples.js';
import { revisionOf, type Sheet } from './sheet.js';
import { desk, problem } from './workbench.js';

const MAX_BYTES = 16 << 20;
const MAX_PROBLEMS = 10_000;
const BARE_FEN = /^\s*\S{15,200}( [wb] \S{1,4} \S{1,2}( \d+ \d+)?)?\s*$/;

/** Throws an InputError unless there is at least one problem that can be read. */
async function read(source: File | string, file: string): Promise<Content[]> {
  const isText = typeof source === 'string';
  if ((isText ? source.length : source.size) > MAX_BYTES) {
    throw new InputError(`${file}: too large; the limit of the page is 16 MiB`);
  }
  const bytes = isText ? new TextEncoder().encode(source) : new Uint8Array(await source.arrayBuffer());
  const contents = await readContents(bytes, file);
  if (contents.length === 0) throw new InputError(`${file}: there is no problem in it`);
  if (contents.length > MAX_PROBLEMS) {
    throw new InputError(`${file}: too large; the limit of the page is ${counted(MAX_PROBLEMS, 'problem')}`);
  }
  if (contents.some(({ problem }) => problem)) return contents;
  throw new InputError(contents[0].errors?.join('\n') ?? '');
}

export async function openFiles(files: readonly File[]): Promise<void> {
  const complaints: string[] = [];
  const opened: Content[][] = [];
  for (const file of files) {
    try {
      opened.push(await read(file, file.name));
    } catch (error) {
      complaints.push(messageOf(error));
    }
  }
  if (opened.length > 0)
    add(opened.flat(), unusedName(files.length > 1 ? counted(files.length, 'file') : files[0].name));
  if (complaints.length > 0) complain(complaints.join('\n'));
}

const olvOf = (problem: Problem): string => writeProblems([problem], { catalogue, format: 'olv' });

export async function linkTo(problem: Problem): Promise<string> {
  return new URL(await makeFragment(olvOf(problem)), location.href).href;
}

/** The problem of a link joins the drafts, unless it is among them. Returns whether it is a link of ours. */
async function openLink(link: string): Promise<boolean> {
  const text = await parseFragment(/^\s*\w+:\S*(#\S*)\s*$/.exec(link)?.[1] ?? '');
  if (text === undefined) return false;
  const contents = await read(text, 'link');
  const linked = contents.length === 1 && contents[0].problem && olvOf(contents[0].problem);
  const drafts = desk.sheets.value.filter(({ collection }) => collection === DRAFTS);
  const known = drafts.find(({ problem }) => problem && olvOf(problem) === linked);
  if (known) desk.show(known.id);
  else add(contents, DRAFTS);
  return true;
}

/** The address is cleared of its problem, which the first edit would outdate. */
export async function openAddress(): Promise<void> {
  if (await openLink(location.href)) history.replaceState(null, '', location.href.split('#')[0]);
}

/** A bare FEN asks for nothing, so it gets the stipulation in view. */
async function readPasted(text: string): Promise<Content[]> {
  try {
    return await read(text, 'text');
  } catch (error) {
    const stipulation = makeStipulation((problem.value ?? BLANK).stipulation);
    const entry = BARE_FEN.test(text) ? readOneLiner({ fen: text.trim(), stipulation }, { catalogue }) : undefined;
    if (entry?.problem) return [{ problem: entry.problem }];
    throw error;
  }
}

/** One problem joins the drafts; several make a collection. Throws an InputError if none can be read. */
export async function openText(text: string): Promise<void> {
  if (await openLink(text)) return;
  const contents = await readPasted(text);
  add(contents, contents.length > 1 ? unusedName('Pasted') : DRAFTS);
}

/** Reads the mended text of an entry that was refused. Throws an InputError if it still cannot be read. */
export async function mend(sheet: Sheet, text: string): Promise<void> {
  const [first, ...more] = await read(text, 'text');
  const { id, collection, order } = sheet;
  desk.revise(revisionOf([{ ...first, id, collection, order }, ...sheetsOf(more, collection)]), { show: id });
}

export function download(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
