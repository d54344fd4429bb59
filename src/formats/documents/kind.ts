import { isomorphicDecode } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../../problem/error.js';
import { decodeText } from '../decode.js';
import type { Attachment } from './contents.js';

export type FileKind = 'text' | 'mail' | 'html' | 'word' | 'pdf' | 'picture' | 'signature';

/** The headers of a mail that has passed many servers may be this long. */
const GLANCE = 1 << 17;
const HEADER = /^(?:[!-9;-~]+:|[ \t]|From )/;
/** Someone who types or pastes a message writes `From:` and `Subject:`, but none of these. */
const MAILERS_HEADER =
  /^(?:mime-version|content-type|content-transfer-encoding|message-id|return-path|delivered-to|received):|^(?:from|subject):.{0,999}=\?[\w-]{1,40}\?[bq]\?/i;
const ENCODED = /^content-(?:type: *multipart\/|transfer-encoding: *(?:base64|quoted-printable))/im;
const PICTURE = /^(?:\x89PNG\r\n|\xFF\xD8\xFF|GIF8[79]a|RIFF....WEBP|....ftyp(?:heic|avif))/s;
const SIGNATURE = /^application\/(?:x-)?(?:pkcs7-signature|pgp-signature|pgp-keys)$|^text\/(?:x-)?vcard$/;
const OTHER_DOCUMENTS: readonly [mark: string, refusal: string][] = [
  ['\xD0\xCF\x11\xE0', 'a file of Word 97 or of Outlook is not read; save it as .docx, .eml or plain text'],
  ['{\\rtf', 'RTF is not read; save it as .docx or plain text'],
  ['\x78\x9F\x3E\x22', "Outlook's winmail.dat is not read; ask for the entry as plain text"],
];

/** A mail without blank lines on top, and with line feeds where an old editor has left only carriage returns. */
export const tidied = (raw: string): string => (raw.includes('\n') ? raw : raw.replaceAll('\r', '\n')).trimStart();

/** Only headers that a blank line ends make a mail: else `White: Kh1` would be taken for one of them. */
function isMail(text: string): boolean {
  if (!HEADER.test(text)) return false;
  const end = text.search(/\n\r?\n/);
  const lines = end < 0 ? [] : text.slice(0, end).split('\n');
  const isMailbox = /^From \S+ .{0,40}\d:\d\d/.test(text);
  return lines.every((line) => HEADER.test(line)) && lines.some((line) => isMailbox || MAILERS_HEADER.test(line));
}

/** Where a mail begins in a text: at its top, or, if it is encoded, below what someone has typed above it. */
export function mailStart(whole: string): number | undefined {
  const text = whole.slice(0, GLANCE);
  if (isMail(text)) return 0;
  const encoded = text.search(ENCODED);
  if (encoded < 0) return undefined;
  const above = text.slice(0, encoded).split('\n').slice(0, -1);
  const typed = above.slice(0, above.findLastIndex((line) => !HEADER.test(line)) + 1);
  const start = typed.reduce((length, line) => length + line.length + 1, 0);
  return isMail(text.slice(start)) ? start : undefined;
}

/** What a file is, by what it holds. Throws an InputError for a kind of document that is not read. */
export function kindOf({ bytes, mimeType = '' }: Omit<Attachment, 'name'>): FileKind {
  const opening = isomorphicDecode(bytes.subarray(0, 64));
  const refusal = OTHER_DOCUMENTS.find(([mark]) => opening.startsWith(mark));
  if (refusal) throw new InputError(refusal[1]);
  if (/^\s*%PDF-/.test(opening)) return 'pdf';
  if (opening.startsWith('PK\x03\x04')) return 'word';
  if (PICTURE.test(opening) || mimeType.startsWith('image/')) return 'picture';
  if (SIGNATURE.test(mimeType)) return 'signature';
  const text = tidied(decodeText(bytes.subarray(0, GLANCE), 'windows-1252'));
  if (mimeType === 'message/rfc822' || mailStart(text) !== undefined) return 'mail';
  return mimeType === 'text/html' || /^<(?:!doctype html|html|head|meta|body)\b/i.test(text) ? 'html' : 'text';
}
