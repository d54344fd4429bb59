import { InputError } from '../../problem/error.js';
import type { Entry } from '../../problem/problem.js';
import { detectFormat } from '../detect.js';
import { MAX_PROBLEM_LENGTH } from '../limits.js';
import { holdsEntry, readProblems } from '../read.js';
import {
  type Attachment,
  type Contents,
  checkSize,
  type FileOptions,
  MAX_ATTACHMENT_NESTING,
  refusal,
} from './contents.js';
import { type FileKind, kindOf } from './kind.js';
import { opened } from './open.js';
import { type Surroundings, within } from './surroundings.js';

/** What one mail or document gives. If it has no entries, its surroundings go to the mail that it is attached to. */
interface Unpacked {
  readonly entries: Entry[];
  readonly surroundings: Surroundings;
  /** Why there are no entries, as an entry. */
  readonly lack: () => Entry;
}

/** Any other text file, such as `a.olv` or `a.tex`, is meant as an entry. */
const MAY_BE_NOTE = /^[^.]*$|\.te?xt$/i;

/** A mail's text under its headers. Blank lines keep its lines at the numbers that they have in its file. */
function headed({ text, firstLine = 1 }: Contents, headers: readonly string[]): string {
  const gap = Math.max(firstLine - 1 - headers.length, headers.length > 0 ? 1 : 0);
  return [...headers, ...Array(gap).fill(''), text].join('\n');
}

/** What a text says beside its own problems, and so may say of the attached ones. */
function strayLines(text: string, own: readonly Entry[]): string {
  if (own.length === 0 || own.some(({ errors }) => errors)) return text;
  const stray = new Set(
    own.flatMap(({ problem }) => [
      ...(problem?.credit.comments ?? []).map((comment) => comment.trim()),
      ...(problem?.unread ?? []).map((line) => line.text),
    ]),
  );
  return text.replace(/.+/g, (line) => (stray.has(line.trim()) ? line : ''));
}

/** Adds an attachment's entries to those of its mail, or else its words and pictures to their surroundings. */
async function attach(
  attachment: Attachment,
  entries: Entry[],
  surroundings: Surroundings,
  options: FileOptions,
  depth: number,
): Promise<void> {
  const name = attachment.name.slice(-100);
  const file = options.file ? `${options.file}/${name}` : name;
  try {
    if (depth > MAX_ATTACHMENT_NESTING)
      throw new InputError(`attachments are nested too deeply: the limit is ${MAX_ATTACHMENT_NESTING} levels`);
    const kind = kindOf(attachment);
    if (kind === 'picture') surroundings.pictures.push(`the picture ${name}`);
    else if (kind === 'signature') surroundings.remarks.push(`the signature or address card ${name} is not read`);
    else {
      const { bytes, encoding = options.encoding } = attachment;
      for await (const inner of eachUnpacked(bytes, kind, { ...options, file, encoding, format: undefined }, depth)) {
        for (const entry of inner.entries) entries.push(entry);
        if (inner.entries.length > 0) continue;
        // A document with a picture may well be an entry.
        const isNote = inner.surroundings.pictures.length === 0 && (kind !== 'text' || MAY_BE_NOTE.test(name));
        if (isNote) surroundings.remarks.push(`${name} holds no position, and is read as a covering note`);
        else entries.push(inner.lack());
        surroundings.notes.push(...inner.surroundings.notes);
      }
    }
  } catch (error) {
    entries.push(refusal(error, file));
  }
}

async function unpack(contents: Contents, options: FileOptions, depth: number): Promise<Unpacked> {
  const { file, catalogue } = options;
  const { text, headers = [], notes = [], pictures = [], attachments = [] } = contents;
  const beside = notes.join('\n');
  checkSize('the text beside the body', beside.length, MAX_PROBLEM_LENGTH);
  const surroundings: Surroundings = {
    notes: [{ text: headers.join('\n'), file }, { text: beside }],
    pictures: [...pictures],
    remarks: [],
  };
  const attached: Entry[] = [];
  for (const attachment of attachments) await attach(attachment, attached, surroundings, options, depth + 1);
  const whole = headed(contents, headers);
  const isTyped = (options.format ?? detectFormat(text, undefined, catalogue)) === 'text';
  const read = () => readProblems(isTyped ? whole : headed(contents, []), options);
  // The reader refuses what is too long or binary for a note.
  const isNote =
    text.length <= MAX_PROBLEM_LENGTH &&
    !text.includes('\0') &&
    (!options.format || attachments.length > 0) &&
    !holdsEntry(whole, catalogue);
  const own = isNote ? [] : read();
  const note = { text: strayLines(whole.slice(0, MAX_PROBLEM_LENGTH), own), file };
  const covered = { ...surroundings, notes: [note, ...surroundings.notes] };
  const isOnly = own.length + attached.length === 1;
  const [picture] = surroundings.pictures;
  const lack = (cause: string) => refusal(new InputError(cause), file);
  return {
    entries: [
      ...own.map((entry) => within(entry, surroundings, isOnly, catalogue)),
      ...attached.map((entry) => within(entry, covered, isOnly, catalogue)),
    ],
    surroundings: covered,
    lack: () =>
      picture
        ? lack(`no position found in the text, and ${picture} is not read`)
        : (read().find(({ errors }) => errors) ?? lack('there is no problem here')),
  };
}

async function* eachUnpacked(
  bytes: Uint8Array,
  kind: FileKind,
  options: FileOptions,
  depth: number,
): AsyncGenerator<Unpacked> {
  const { file, encoding, catalogue } = options;
  const holdsPosition = (text: string) => holdsEntry(text, catalogue);
  for await (const contents of opened(bytes, kind, { encoding, holdsPosition })) {
    if (contents instanceof InputError) {
      const entry = refusal(contents, file);
      yield { entries: [entry], surroundings: { notes: [], pictures: [], remarks: [] }, lack: () => entry };
    } else yield await unpack(contents, options, depth);
  }
}

/** The entries of a mail, a mailbox or a document, with those of all that is attached to it. */
export async function entriesOfDocument(bytes: Uint8Array, kind: FileKind, options: FileOptions): Promise<Entry[]> {
  if (kind === 'picture') throw new InputError('a picture is not read; type the position');
  const all: Entry[][] = [];
  for await (const { entries, lack } of eachUnpacked(bytes, kind, options, 0)) {
    all.push(entries.length > 0 ? entries : [lack()]);
  }
  return all.flat();
}
