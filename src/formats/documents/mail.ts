import { getBOMEncoding, isomorphicDecode, isomorphicEncode, normalizeEncoding } from '@exodus/bytes/encoding-lite.js';
import PostalMime, { type Address, type Attachment as MimePart } from 'postal-mime';
import { InputError } from '../../problem/error.js';
import { decodeText, loadEncodings } from '../decode.js';
import { MAX_NESTING } from '../limits.js';
import { cutBefore } from '../source.js';
import { type Attachment, type Contents, checkSize, MAX_DOCUMENT_SIZE, MAX_MAIL_PARTS } from './contents.js';
import { mailStart, tidied } from './kind.js';

// A raw mail is handled here as a string with one character for each byte, as its parts may differ in their encoding.

const MAILBOX_DIVIDER = /(?<=\n\r?\n)From \S[^\n]{0,200}\n(?=[\w-]{1,80}:)/g;
/** Apple Mail marks attached text files so, and they would be joined to the body. */
const INLINE_FILE = /^(content-disposition:[ \t]*)inline(?=;\s{0,20}filename)/gim;

const PART_HEADERS = /(?:^|\n--[^\n]{1,200}\n)((?:[^\r\n][^\n]{0,1000}\n){1,30})/g;
/** Mail programs declare ASCII and UTF-8 without looking, so these tell nothing. */
const CHARSET = /[;\s]charset="?(?!us-ascii|utf-?8)([\w:.-]{1,40})/i;

const LIMITS: Record<string, string> = {
  EMAXNESTINGDEPTH: `the mail's parts are nested too deeply: the limit is ${MAX_NESTING} levels`,
  EMAXPARTCOUNT: `the mail has too many parts: the limit is ${MAX_MAIL_PARTS}`,
};

/** The mails of a file: one, or those of a mailbox. */
export function mailsIn(bytes: Uint8Array, encoding: string | undefined): string[] {
  let raw = isomorphicDecode(bytes);
  // A mail that names its charset is read in that, unless an editor has saved it in another.
  if (getBOMEncoding(bytes) || (encoding && !/charset=/i.test(raw))) {
    const text = decodeText(bytes, encoding);
    raw = isomorphicDecode(new TextEncoder().encode(text));
  }
  raw = tidied(raw);
  return raw.startsWith('From ') ? [...cutBefore(raw, MAILBOX_DIVIDER)].map(({ text }) => text) : [raw];
}

function senderText({ name, address }: Address): string {
  return name && address ? `${name} <${address}>` : name || (address ?? '');
}

/** The declared encodings of attached texts, by their names. postal-mime gives an attachment without its charset. */
async function encodingsIn(raw: string): Promise<Map<string | null, string>> {
  const encodings = new Map<string | null, string>();
  const declaring = [...raw.matchAll(PART_HEADERS)].filter(([, headers]) => CHARSET.test(headers));
  for (const [, headers] of declaring.slice(0, MAX_MAIL_PARTS)) {
    const encoding = normalizeEncoding(CHARSET.exec(headers)?.[1] ?? '');
    const [part] = (await PostalMime.parse(isomorphicEncode(`${headers}\n`))).attachments;
    if (part && encoding && encoding !== 'replacement') encodings.set(part.filename, encoding);
  }
  if (encodings.size > 0) await loadEncodings();
  return encodings;
}

async function attachmentsOf(parts: readonly MimePart[], raw: string): Promise<Attachment[]> {
  const encodings = parts.length > 0 ? await encodingsIn(raw) : undefined;
  return parts.map(({ filename, mimeType, content }, index) => ({
    name: filename || `attachment ${index + 1}`,
    mimeType,
    encoding: encodings?.get(filename),
    bytes: new Uint8Array(content as ArrayBuffer),
  }));
}

/** `holdsPosition` chooses between a mail's text and its HTML twin, since the text may only point to the HTML. */
export async function openMail(raw: string, holdsPosition: (text: string) => boolean): Promise<Contents> {
  checkSize('the mail', raw.length, MAX_DOCUMENT_SIZE);
  const start = mailStart(raw);
  if (start) {
    const [typed, bytes] = [raw.slice(0, start), raw.slice(start)].map(isomorphicEncode);
    return { text: decodeText(typed), attachments: [{ name: 'mail', bytes }] };
  }
  const marked = raw.replace(INLINE_FILE, '$1attachment');
  const { from, subject, text, html, attachments, headerLines } = await PostalMime.parse(isomorphicEncode(marked), {
    forceRfc822Attachments: true,
    maxNestingDepth: MAX_NESTING,
    maxPartCount: MAX_MAIL_PARTS,
  }).catch((error) => {
    throw Object.hasOwn(LIMITS, error.code) ? new InputError(LIMITS[error.code]) : error;
  });
  const isPlain = !html || holdsPosition(text ?? '');
  const shown = isPlain ? '' : (await import('./html.js')).textOfHtml(html);
  const headers = [from && `From: ${senderText(from)}`, subject && `Subject: ${subject}`];
  return {
    text: isPlain || (text?.trim() && !holdsPosition(shown)) ? (text ?? '') : shown,
    headers: headers.flatMap((line) => line?.replace(/\s+/g, ' ') || []),
    firstLine: headerLines.reduce((sum, { line }) => sum + line.split('\n').length, 2),
    attachments: await attachmentsOf(attachments, marked),
  };
}
