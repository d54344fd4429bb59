import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import isutf8 from 'isutf8';

// Its types declare a default export, but the module is the function itself.
const isUtf8 = isutf8 as unknown as typeof isutf8.default;

/** The text of a file. A byte-order mark wins over `encoding`, which is a label of the WHATWG Encoding standard. */
export function decodeText(bytes: Uint8Array, encoding = isUtf8(bytes) ? 'utf-8' : 'windows-1252'): string {
  return legacyHookDecode(bytes, encoding);
}

/** Lets `decodeText` take the encodings of East Asia too, whose tables would slow every start. */
export async function loadEncodings(): Promise<void> {
  await import('@exodus/bytes/encoding.js');
}
