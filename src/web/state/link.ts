import { InputError } from '../../problem/error.js';
import { inflated } from '../documents/packing.js';

const VERSION = 'v1';
const MAX_BYTES = 1 << 20;

/** Compression also adds a checksum, so a link that was cut short is refused and never read as another problem. */
export async function makeFragment(text: string): Promise<string> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `#${VERSION}=${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

async function unpack(base64: string): Promise<string> {
  const reader = inflated(base64.replaceAll('-', '+').replaceAll('_', '/')).getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    size += chunk.value.length;
    if (size > MAX_BYTES) throw new InputError('This link holds more than 1 MiB of text, which is the limit.');
    chunks.push(chunk.value);
  }
  return new Blob(chunks).text();
}

/** The text that a fragment carries, if it is one of ours. Throws an InputError if it cannot be read. */
export async function parseFragment(fragment: string): Promise<string | undefined> {
  const [, version, base64] = /^#(v\d+)=(.*)$/s.exec(fragment) ?? [];
  if (!version) return undefined;
  if (version !== VERSION) throw new InputError('This link was made by a newer fairymate.');
  return unpack(base64).catch((error) => {
    throw error instanceof InputError ? error : new InputError('This link is damaged: perhaps it was cut short.');
  });
}
