import { builtIn as catalogue } from '../../catalogue.js';
import { decodeText } from '../../formats/decode.js';
import { refusal } from '../../formats/documents/contents.js';
import { kindOf } from '../../formats/documents/kind.js';
import { readProblems } from '../../formats/read.js';
import { InputError } from '../../problem/error.js';
import { type Content, contentOf } from './content.js';
import { inflated } from './packing.js';

/** The page's script starts before the rest of its file has arrived. */
export async function pageArrived(): Promise<void> {
  if (document.readyState === 'loading') await new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));
}

/** The readers of mail, Word and PDF are larger than the rest of the page, so they lie packed in its last comment. */
async function unpackReaders(): Promise<string> {
  await pageArrived();
  const code = await new Response(inflated(document.lastChild?.textContent ?? '')).text();
  return URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
}

let readers: Promise<string> | undefined;

async function readDocument(bytes: Uint8Array, file: string): Promise<Content[]> {
  readers ??= unpackReaders();
  const worker = new Worker(await readers);
  return new Promise<Content[]>((resolve, reject) => {
    // PDF.js posts messages of its own from a worker.
    worker.onmessage = ({ data }) => data.contents && resolve(data.contents);
    worker.onerror = ({ message }) => reject(new InputError(`${file}: it cannot be read here (${message})`));
    worker.postMessage({ bytes, file });
  }).finally(() => worker.terminate());
}

/** The entries of a text in any format, a mail, a Word document or a PDF. */
export async function readContents(bytes: Uint8Array, file: string): Promise<Content[]> {
  try {
    if (kindOf({ bytes }) === 'text') return readProblems(decodeText(bytes), { catalogue, file }).map(contentOf);
  } catch (error) {
    return [contentOf(refusal(error, file))];
  }
  return readDocument(bytes, file);
}
