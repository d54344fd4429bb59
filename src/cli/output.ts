import { once } from 'node:events';
import { InputError } from '../problem/error.js';
import type { Refusal } from '../report/outcome.js';
import { type Paint, painted, unpainted } from '../report/paint.js';
import { errorText, printable } from '../report/text.js';
import { breathe } from '../run/breathe.js';
import { EXIT } from './exit.js';
import { interruption } from './interruption.js';
import { Outlet } from './outlet.js';

const CHUNK = 1 << 16;
/** After Ctrl-C a text that is being written may still end, if it is as short as a part of a stream. */
const LAST_CHUNKS = 32;

export const standardOutput = new Outlet(1, () => process.stdout.on('error', failToWrite));
export const standardError = new Outlet(2, () => process.stderr);

class CutShort extends Error {
  override readonly message = 'interrupted; the output is incomplete';
}

/** Colour on a terminal that has it, and wherever FORCE_COLOR asks for it. */
export function paintFor(stream: NodeJS.WriteStream): Paint {
  const forced = process.env.FORCE_COLOR;
  return (forced === undefined ? stream.isTTY && stream.hasColors() : !['0', 'false'].includes(forced))
    ? painted
    : unpainted;
}

let status = '';

/** Shows one line on the terminal, until anything else is written. */
export function showStatus(line: string): void {
  if (line !== status) standardError.write(`\r${line}\x1b[K`);
  status = line;
}

/** Joins small pieces of text into a few large ones. */
function* chunked(pieces: Iterable<string>, ending = ''): Generator<string> {
  let chunk = '';
  for (const piece of pieces) {
    chunk += piece + ending;
    if (chunk.length < CHUNK) continue;
    yield chunk;
    chunk = '';
  }
  if (chunk) yield chunk;
}

/** Writes to standard output as fast as it is read, so that long output takes no memory. Ctrl-C ends it. */
export async function write(pieces: Iterable<string>, ending = '', copy?: (chunk: string) => void): Promise<void> {
  let left = interruption.signal.aborted ? Number.POSITIVE_INFINITY : LAST_CHUNKS;
  for (const text of chunked(pieces, ending)) {
    // JSON leaves these control characters as they are, and some terminals obey them.
    const chunk = text.replace(/[\x7F-\x9F]/g, (control) => `\\u00${control.charCodeAt(0).toString(16)}`);
    if (interruption.signal.aborted && left-- === 0) throw new CutShort();
    showStatus('');
    copy?.(chunk);
    if (!standardOutput.write(chunk)) await once(standardOutput.opened(), 'drain');
    if (chunk.length >= CHUNK) await breathe();
  }
}

export const print = (lines: Iterable<string>): Promise<void> => write(lines, '\n');

/** Tells the user something that is no part of the output. A password in a URL is left out. */
export function notify(message: string): void {
  showStatus('');
  standardError.write(`${printable(message).replace(/(rediss?:\/\/)\S*@/gi, '$1***@')}\n`);
}

/** Reports bad input. Unless the command says otherwise, the exit status then says so too. */
export function complain(error: InputError): void {
  notify(errorText(error));
  process.exitCode = EXIT.badInput;
}

/** Reports why a problem is not solved, and whose it is. */
export function refuse({ errors, credit }: Refusal): void {
  errors.forEach(complain);
  if (credit?.authors?.length) notify(`  in the problem by ${credit.authors.join(', ')}`);
}

function fail(error: unknown): void {
  if (error instanceof InputError) {
    complain(error);
    return;
  }
  notify(`fairymate: ${error instanceof Error ? error.message : error}`);
  if (process.env.FAIRYMATE_DEBUG) console.error(error);
  process.exitCode = error instanceof CutShort ? EXIT.undecided : EXIT.failure;
}

function failToWrite(error: NodeJS.ErrnoException): never {
  // The reader has seen enough, as `head` does. Problems may be left, so this is no success.
  if (error.code === 'EPIPE') process.exit(EXIT.undecided);
  fail(error);
  process.exit();
}

/** Runs a program so that whatever goes wrong ends in one line and an exit status. */
export async function guarded(program: () => Promise<unknown>): Promise<void> {
  await program().catch(fail);
}
