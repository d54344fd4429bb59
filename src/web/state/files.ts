import { makeSquare } from '../../board/square.js';
import { builtIn as catalogue } from '../../catalogue.js';
import { readOneLiner } from '../../formats/one-liner.js';
import { writeEntries } from '../../formats/write.js';
import { InputError } from '../../problem/error.js';
import type { Problem } from '../../problem/problem.js';
import { makeStipulation } from '../../problem/stipulation.js';
import { counted } from '../../problem/wording.js';
import type { Content } from '../documents/content.js';
import { readContents } from '../documents/read.js';
import { writable } from '../edits/twins.js';
import { add, DRAFTS, sheetsOf, unusedName } from './collections.js';
import { makeFragment, parseLink } from './link.js';
import { complain, messageOf } from './notice.js';
import { BLANK } from './samples.js';
import { nameOf, revisionOf, type Sheet } from './sheet.js';
import { desk, problem } from './workbench.js';

const MAX_BYTES = 16 << 20;
const MAX_PROBLEMS = 10_000;
const BARE_FEN = /^\s*\S{15,200}( [wb] \S{1,4} \S{1,2}( \d+ \d+)?)?\s*$/;

/** Throws an InputError if it has no entry. */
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
  return contents;
}

const isUnread = (contents: readonly Content[]): boolean => contents.every(({ errors }) => errors);
const refusalOf = (contents: readonly Content[]) =>
  new InputError(contents.flatMap(({ errors = [] }) => errors).join('\n'));

/** Entries that cannot be read are listed, so that they can be mended, if they have any text. */
async function readFile(file: File): Promise<Content[]> {
  const contents = await read(file, file.name);
  if (contents.every((content) => content.errors && !content.original)) throw refusalOf(contents);
  return contents;
}

export async function openFiles(files: readonly File[]): Promise<void> {
  const complaints: string[] = [];
  const opened: Content[][] = [];
  for (const file of files) {
    try {
      opened.push(await readFile(file));
    } catch (error) {
      complaints.push(messageOf(error));
    }
  }
  if (opened.length > 0)
    add(opened.flat(), unusedName(files.length > 1 ? counted(files.length, 'file') : files[0].name));
  if (complaints.length > 0) complain(complaints.join('\n'));
}

const olvOf = (problem: Problem): string => textOf([{ problem }], 'olv');

export async function linkTo(problem: Problem): Promise<string> {
  return new URL(await makeFragment(olvOf(problem)), location.href).href;
}

/** Nothing if the text holds no link of ours. */
async function readLink(text: string): Promise<Content[] | undefined> {
  const linked = await parseLink(text);
  return linked === undefined ? undefined : read(linked, 'link');
}

/**
 * The problem of a link joins the drafts, unless it is among them. A link that cannot be read takes the place of the
 * problem in view, whose verdict would pass for its own, and is not stored.
 */
async function openLink(link: string): Promise<'opened' | 'refused' | undefined> {
  let contents: Content[] | undefined;
  try {
    contents = await readLink(link);
  } catch (error) {
    const [sheet] = sheetsOf([{ errors: [messageOf(error)], original: { format: 'text', text: link } }], DRAFTS);
    desk.adopt(revisionOf([sheet]));
    desk.show(sheet.id);
    return 'refused';
  }
  if (!contents) return undefined;
  const linked = contents.length === 1 && contents[0].problem && olvOf(contents[0].problem);
  const drafts = desk.sheets.value.filter(({ collection }) => collection === DRAFTS);
  const known = drafts.find(({ problem }) => problem && olvOf(problem) === linked);
  if (known) desk.show(known.id);
  else add(contents, DRAFTS);
  return 'opened';
}

/** The address is cleared of its problem, which the first edit would outdate. */
export async function openAddress(): Promise<void> {
  if ((await openLink(location.href)) === 'opened') history.replaceState(null, '', location.href.split('#')[0]);
}

/** A bare FEN asks for nothing, so it gets the stipulation in view. */
async function readPasted(text: string): Promise<Content[]> {
  const contents = await read(text, 'text').catch((error): Content[] => [{ errors: [messageOf(error)] }]);
  if (!isUnread(contents) || !BARE_FEN.test(text)) return contents;
  const stipulation = makeStipulation((problem.value ?? BLANK).stipulation);
  const entry = readOneLiner({ fen: text.trim(), stipulation }, { catalogue });
  return entry.problem ? [{ problem: entry.problem }] : contents;
}

/** One problem joins the drafts; several make a collection. Throws an InputError if the only one cannot be read. */
export async function openText(text: string): Promise<void> {
  // A problem may quote a link in its comments.
  const contents = await readPasted(text);
  if (isUnread(contents) && text.length <= MAX_BYTES && (await openLink(text))) return;
  if (isUnread(contents) && contents.length === 1) throw refusalOf(contents);
  add(contents, contents.length > 1 ? unusedName('Pasted') : DRAFTS);
}

/** Reads the mended text of an entry that was refused. Throws an InputError if it still cannot be read. */
export async function mend(sheet: Sheet, text: string): Promise<void> {
  const typed = await readPasted(text);
  const contents = (isUnread(typed) && (await readLink(text))) || typed;
  if (isUnread(contents)) throw refusalOf(contents);
  const [first, ...more] = contents;
  const { id, collection, order } = sheet;
  desk.revise(revisionOf([{ ...first, id, collection, order }, ...sheetsOf(more, collection)]), { show: id });
}

export function textOf(contents: readonly Content[], format: 'olv' | 'popeye'): string {
  const entries = contents.map((content) => (content.problem ? { problem: writable(content.problem) } : content));
  return writeEntries(entries, { catalogue, format });
}

const SIGNS_IN_NAMES: Record<string, string> = { '#': 'm', '=': 'p', '.': ',' };

/** `Composer A hm2 Kb6 Kb8`: it tells problems apart, in letters that every file system takes. */
export function fileNameOf(content: Content): string {
  const { problem } = content;
  const stipulation = problem ? makeStipulation(problem.stipulation).replace('=>', '-') : '';
  const kings = problem?.men.filter(({ piece }) => piece === 'K').toSorted((a, b) => b.colour.localeCompare(a.colour));
  const words = [
    [...nameOf(content, '')].slice(0, 60).join(''),
    stipulation.replace(/[#=.]/g, (sign) => SIGNS_IN_NAMES[sign]),
    ...(kings ?? []).slice(0, 2).map(({ square }) => `K${makeSquare(square)}`),
  ];
  return (
    words
      .join(' ')
      .replace(/[^\p{L}\p{M}\d,-]+/gu, ' ')
      .trim() || 'problem'
  );
}

export function download(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
