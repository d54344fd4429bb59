import type { Entry } from '../../problem/problem.js';
import { decodeText, loadEncodings } from '../decode.js';
import { eachEntry } from '../read.js';
import { type FileOptions, refusal } from './contents.js';
import { kindOf } from './kind.js';

/** The entries of a file. Those of a plain text are read as they are asked for. */
export async function entriesOfFile(bytes: Uint8Array, options: FileOptions): Promise<Iterable<Entry>> {
  try {
    if (options.encoding) await loadEncodings();
    const kind = kindOf({ bytes });
    if (kind === 'text') return eachEntry(decodeText(bytes, options.encoding), options);
    return await (await import('./unpack.js')).entriesOfDocument(bytes, kind, options);
  } catch (error) {
    return [refusal(error, options.file)];
  }
}

/** Reads every problem of a file: text in any format, mail with its attachments, a Word document or a PDF. */
export const readBytes = async (bytes: Uint8Array, options: FileOptions): Promise<Entry[]> => [
  ...(await entriesOfFile(bytes, options)),
];
