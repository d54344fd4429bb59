import { decodeText, loadEncodings } from '../formats/decode.js';
import { type Job, readJobs } from '../formats/popeye/read.js';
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

/** A front end that pipes its problem in may leave the pipe open. */
async function* pipedJobs(options: ReadOptions, encoding: string | undefined): AsyncGenerator<Job> {
  let text = '';
  for await (const piece of pipedText(encoding)) {
    text += piece;
    if (/(^|\n)[ \t]*(endp|endep|finp)[a-z]*\s*$/i.test(piece.slice(-200))) break;
  }
  yield* readJobs(text, options);
}

/** The problems of a file, or of standard input, up to the end word. */
export async function* jobsIn(path: string | undefined, options: ReadOptions, encoding?: string): AsyncGenerator<Job> {
  yield* path === undefined ? pipedJobs(options, encoding) : readJobs(await readText(path, encoding), options);
}
