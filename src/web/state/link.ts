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

/** What mail does to a link: it escapes signs, wraps lines and quotes them. */
const unescaped = (text: string): string =>
  text
    .replace(/%(?:0[AD]|20|23|3[DE])/gi, decodeURIComponent)
    .replace(/=\r?\n(?=3D)|(?<!v\d)=\r?\n/g, '')
    .replace(/(?<=#v\d)=3D/, '=');

const FRAGMENT = /#[\s>]*v[\s>]*(\d+)[\s>]*=([\w\s>-]*)|(?<=^|:\/\/\S{1,2000})#v\d*(?!\S)/;
/** The lines that a link may have been wrapped into. */
const MOST_LINES = 500;

/** The text that a link of ours carries, wherever it stands in a text. Throws an InputError if it cannot be read. */
export async function parseLink(text: string): Promise<string | undefined> {
  const [link, version, rest = ''] = FRAGMENT.exec(unescaped(text)) ?? [];
  if (!link) return undefined;
  if (version && `v${version}` !== VERSION) throw new InputError('This link was made by a newer fairymate.');
  // Only the checksum tells where a wrapped link ends, and the words after it begin.
  let base64 = '';
  for (const line of rest.split(/[\s>]+/, MOST_LINES).filter(Boolean)) {
    base64 += line;
    try {
      return await unpack(base64);
    } catch (error) {
      if (error instanceof InputError) throw error;
    }
  }
  throw new InputError('This link is damaged: perhaps it was cut short.');
}
