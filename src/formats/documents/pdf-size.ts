import { isomorphicDecode } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../../problem/error.js';
import { checkSize, MAX_DOCUMENT_SIZE } from './contents.js';

const STREAM = />>\s{0,9}stream(?:\r\n?|\n)/g;
const PICTURE = /\/Subtype\s{0,9}\/Image/;
const PACKED_TWICE = /(?:\/(?:Fl|LZW|RunLength|RL)\w{0,12}\s{0,9}){2}/;
const LONGEST_DICTIONARY = 2000;
/** Deflate grows at most a thousandfold, so a piece of this size is never much to hold. */
const PIECE = 4096;

/** The size of deflated bytes once they are unpacked, counted until it is past a limit or they end in a fault. */
async function inflatedSize(bytes: Uint8Array, limit: number): Promise<number> {
  let offset = 0;
  const pieces = new ReadableStream({
    pull(queue) {
      if (offset < bytes.length) queue.enqueue(bytes.slice(offset, offset + PIECE));
      else queue.close();
      offset += PIECE;
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream('deflate')).getReader();
  let size = 0;
  try {
    for (let read = await reader.read(); !read.done && size <= limit; read = await reader.read())
      size += read.value.length;
    await reader.cancel();
  } catch {
    // Whether a damaged stream matters is for PDF.js to say.
  }
  return size;
}

/** PDF.js unpacks a stream whole and has no limit for it, so they are measured first. It never unpacks pictures here. */
export async function checkUnpackedSize(bytes: Uint8Array): Promise<void> {
  const raw = isomorphicDecode(bytes);
  let size = 0;
  let end = 0;
  for (const { 0: opening, index } of raw.matchAll(STREAM)) {
    if (index < end) continue;
    const before = raw.slice(Math.max(index - LONGEST_DICTIONARY, end), index);
    const dictionary = before.slice(before.lastIndexOf('obj') + 1);
    const start = index + opening.length;
    end = raw.indexOf('endstream', start);
    if (end < 0) end = raw.length;
    if (PICTURE.test(dictionary) || !dictionary.includes('/Fl')) continue;
    if (PACKED_TWICE.test(dictionary)) throw new InputError('the PDF is compressed twice over; save it anew');
    size += await inflatedSize(bytes.subarray(start, end), MAX_DOCUMENT_SIZE - size);
    checkSize('the unpacked PDF', size, MAX_DOCUMENT_SIZE);
  }
}
