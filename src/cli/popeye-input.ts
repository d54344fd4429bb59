import { decodeText, loadEncodings } from '../formats/decode.js';
import { MAX_PROBLEM_LENGTH } from '../formats/limits.js';
import { type PopeyeProblem, readJobs } from '../formats/popeye/jobs.js';
import type { ProblemEnd } from '../formats/popeye/reader.js';
import type { ReadOptions } from '../formats/source.js';
import { pipedChunks, readText } from './text-file.js';

/** A front end need not put a line end after these. */
const CLOSING_WORD = /^(?:(?:endp|endep|finp)[a-z]*|nextproblem|weiteresproblem|asuivre)$/i;

/** Standard input as it comes, in pieces that cut no word. UTF-16, which no front end sends, comes whole. */
async function* pipedText(encoding: string | undefined): AsyncGenerator<string> {
  if (encoding) await loadEncodings();
  const decode = (bytes: Buffer[]) => decodeText(Buffer.concat(bytes), encoding);
  let held: Buffer[] = [];
  let isUtf16 = false;
  for await (const chunk of pipedChunks()) {
    isUtf16 ||= chunk.includes(0);
    const cut = isUtf16 ? 0 : Math.max(chunk.lastIndexOf('\n'), chunk.lastIndexOf(' ')) + 1;
    let whole: Buffer[] = [];
    if (cut > 0) [whole, held] = [[...held, chunk.subarray(0, cut)], []];
    held.push(chunk.subarray(cut));
    const isClosed = !isUtf16 && held.length < 20 && CLOSING_WORD.test(Buffer.concat(held).toString());
    if (isClosed) whole.push(...held.splice(0));
    if (whole.length > 0) yield decode(whole);
  }
  yield decode(held);
}

/** Each problem of a pipe as soon as its closing word has come, since a front end may wait for the answer. */
async function* pipedJobs(options: ReadOptions, encoding: string | undefined): AsyncGenerator<PopeyeProblem> {
  let text = '';
  let firstLine = 1;
  for await (const piece of pipedText(encoding)) {
    text += piece;
    const closings: (ProblemEnd | undefined)[] = [];
    for await (const job of readJobs(text, { ...options, firstLine, onClosing: (closing) => closings.push(closing) })) {
      if (closings.at(-1)) yield job;
    }
    const last = closings.findLast(Boolean);
    if (last?.bound === 'EndProblem') return;
    // A begin word keeps the language for the problems to come.
    const begin = last?.bound === 'NextProblem' ? `${last.vocabulary.commands.spell('BeginProblem')} ` : '';
    if (last) [text, firstLine] = [begin + last.rest, last.line];
    // The reader refuses such a problem, and stops there.
    if (text.length > 2 * MAX_PROBLEM_LENGTH) break;
  }
  yield* readJobs(text, { ...options, firstLine });
}

/** The problems of a file, or of standard input, up to the end word. */
export async function* jobsIn(
  path: string | undefined,
  options: ReadOptions,
  encoding?: string,
): AsyncGenerator<PopeyeProblem> {
  yield* path === undefined ? pipedJobs(options, encoding) : readJobs(await readText(path, encoding), options);
}
