import { InputError } from '../../problem/error.js';
import type { Entry } from '../../problem/problem.js';
import { detectFormat } from '../detect.js';
import { MAX_PROBLEM_LENGTH, refusalOf, tooLong } from '../limits.js';
import { holdsEntry, readProblems } from '../read.js';
import { type Attachment, type Contents, type FileOptions, MAX_ATTACHMENT_NESTING, refusal } from './contents.js';
import { type Kind, kindOf } from './kind.js';
import { opened } from './open.js';
import { type Note, type Surroundings, within } from './surroundings.js';

/** What one mail or document gives. If it has no entries, its surroundings go to the mail that it is attached to. */
interface Yield {
  readonly entries: Entry[];
  readonly surroundings: Surroundings;
}

const NO_POSITION = 'no position found: expected lists such as "White: Kh1 Qd4 a2", a FEN, Popeye input, .olv or PGN';

function nothingFound({ pictures }: Surroundings, file: string | undefined): Entry {
  const unseen = pictures.length > 0 ? `no position found in the text, and ${pictures[0]} is not read` : NO_POSITION;
  return refusal(new InputError(unseen), file);
}

async function* yieldsOf(bytes: Uint8Array, kind: Kind, options: FileOptions, depth: number): AsyncGenerator<Yield> {
  const { file, encoding, catalogue } = options;
  for await (const contents of opened(bytes, kind, {
    encoding,
    holdsPosition: (text) => holdsEntry(text, catalogue),
  })) {
    yield contents instanceof InputError
      ? { entries: [refusal(contents, file)], surroundings: { notes: [], pictures: [], remarks: [] } }
      : await yieldOf(contents, options, depth);
  }
}

/** Adds an attachment's entries to those of its mail, or else its words and pictures to their surroundings. */
async function attach(attachment: Attachment, into: Yield, options: FileOptions, depth: number): Promise<void> {
  const name = attachment.name.slice(-100);
  const file = options.file ? `${options.file}/${name}` : name;
  const { entries, surroundings } = into;
  try {
    if (depth > MAX_ATTACHMENT_NESTING)
      throw new InputError(`attachments are nested too deeply: the limit is ${MAX_ATTACHMENT_NESTING} levels`);
    const kind = kindOf(attachment);
    if (kind === 'picture') surroundings.pictures.push(`the picture ${name}`);
    else if (kind === 'signature') surroundings.remarks.push(`the signature or address card ${name} is not read`);
    else {
      for await (const inner of yieldsOf(attachment.bytes, kind, { ...options, file, format: undefined }, depth)) {
        if (inner.entries.length > 0) for (const entry of inner.entries) entries.push(entry);
        // A document with a picture and no position may well be an entry.
        else if (inner.surroundings.pictures.length > 0) entries.push(nothingFound(inner.surroundings, file));
        else surroundings.remarks.push(`${name} holds no position, and is read as a covering note`);
        if (inner.entries.length === 0) surroundings.notes.push(...inner.surroundings.notes);
      }
    }
  } catch (error) {
    entries.push(refusal(error, file));
  }
}

/** The entries of the text itself. Blank lines keep the lines of a mail at the numbers that they have in its file. */
function ownEntries({ text, headers = [], firstLine = 1, attachments }: Contents, options: FileOptions): Entry[] {
  const { file, catalogue } = options;
  const unreadable = refusalOf(text, file);
  if (unreadable) return [unreadable];
  if ((!options.format || attachments?.length) && !holdsEntry(text, catalogue)) {
    const start = { ...(file && { file }), line: 1, column: 1 };
    return text.length > MAX_PROBLEM_LENGTH ? [tooLong('this text', MAX_PROBLEM_LENGTH, start)] : [];
  }
  const { format = detectFormat(text, file, catalogue) } = options;
  const top = format === 'text' ? headers : [];
  const gap = '\n'.repeat(Math.max(firstLine - 1 - top.length, top.length > 0 ? 1 : 0));
  return readProblems(`${top.map((line) => `${line}\n`).join('')}${gap}${text}`, { ...options, format });
}

/** What a text says beyond its own problems, and so may say of the attached ones. */
function noteOf({ text, firstLine }: Contents, own: readonly Entry[], file: string | undefined): Note {
  if (own.length === 0 || own.some(({ errors }) => errors))
    return { text: text.slice(0, MAX_PROBLEM_LENGTH), file, firstLine };
  const lines = own.flatMap(({ problem }) => [
    ...(problem?.credit.comments ?? []),
    ...(problem?.unread ?? []).map(({ text }) => text),
  ]);
  return { text: lines.join('\n'), file };
}

async function yieldOf(contents: Contents, options: FileOptions, depth: number): Promise<Yield> {
  const { file, catalogue } = options;
  const { headers = [], notes = [], pictures = [], attachments = [] } = contents;
  const beside = [...headers, ...notes].join('\n').slice(0, MAX_PROBLEM_LENGTH);
  const surroundings = { notes: [{ text: beside, file }], pictures: [...pictures], remarks: [] };
  const attached: Entry[] = [];
  for (const attachment of attachments)
    await attach(attachment, { entries: attached, surroundings }, options, depth + 1);
  const own = ownEntries(contents, options);
  const whole = { ...surroundings, notes: [...surroundings.notes, noteOf(contents, own, file)] };
  return {
    entries: [
      ...own.map((entry) => within(entry, surroundings, catalogue)),
      ...attached.map((entry) => within(entry, whole, catalogue)),
    ],
    surroundings: whole,
  };
}

/** The entries of a mail, a mailbox or a document, with those of all that is attached to it. */
export async function entriesOfDocument(bytes: Uint8Array, kind: Kind, options: FileOptions): Promise<Entry[]> {
  if (kind === 'picture') throw new InputError('a picture is not read; type the position');
  const all: Entry[][] = [];
  for await (const { entries, surroundings } of yieldsOf(bytes, kind, options, 0)) {
    all.push(entries.length > 0 ? entries : [nothingFound(surroundings, options.file)]);
  }
  return all.flat();
}
