import { QUOTING } from './source.js';

/** "On Monday, A wrote:", in the languages of the usual mail programs. */
const ATTRIBUTION =
  /(?:^|\s)(?:wrote|writes|schrieb|geschrieben|a écrit|писал[а]?|писал\(а\)|написал[а]?|написал\(а\)|пишет|escribió|schreef|geschreven|ha scritto)(?:\s[^\n]{0,120})?\s?:\s*$/i;
const ORIGINAL =
  /^\s*[-_=]{2,}\s*(?:original message|urspr(?:ü|ue)ngliche nachricht|original-nachricht|message d['’]origine|(?:message|mail) original|исходное сообщение|mensaje original|oorspronkelijk bericht|origineel bericht)/i;
/** Outlook opens the earlier mail with its headers. */
const FROM = /^\s*(?:from|von|de|от|van)\s?:/i;
const SENT = /^\s*(?:sent|gesendet|envoyé|отправлено|enviado(?: el)?|verzonden)\s?:/i;
const FORWARD =
  /^[^\S\n]{0,9}(?:(?:subject|betreff|objet|тема|asunto|onderwerp)\s?:\s*(?:fwd?|wg|tr|rv|doorst)\s?:|[-_= ]{0,60}(?:begin forwarded|anfang der weitergeleiteten|début du message|begin doorgestuurd|inicio del mensaje reenviado|forwarded message|weitergeleitete|message transféré|пересылаемое|пересланное|mensaje reenviado|doorgestuurd))/im;
const MAIL_HEADER = /^\s*[\p{L}-]{2,12}\s?:/u;

const isMarked = (line: string): boolean => line.search(QUOTING) === 0;

/** In a solution, `> 2.Qe8#` under an unquoted move is the threat. */
const isThreat = (line: string, before = ''): boolean =>
  /^>\s?(?:[2-9]|\d\d)\s?\./.test(line) && /\d\./.test(before) && !isMarked(before);

/** Where an earlier mail begins that has no marks of its own. */
function startOfEarlierMail(lines: readonly string[]): number {
  let hasOwnText = false;
  const start = lines.findIndex((line, index) => {
    if (isMarked(line) || line.length > 300) return false;
    const next = () => lines.slice(index + 1, index + 4).find((following) => /\S/.test(following)) ?? '';
    const isAttribution = ATTRIBUTION.test(line) && /\d|@|^\s*(?:on|am|le|el|op) /i.test(line) && !isMarked(next());
    const opens = ORIGINAL.test(line) || isAttribution || (hasOwnText && FROM.test(line) && SENT.test(next()));
    hasOwnText ||= /\S/.test(line) && !MAIL_HEADER.test(line);
    return opens;
  });
  return start < 0 ? lines.length : start;
}

/** A mail without what it quotes of earlier ones. Every line keeps its number. A text that is all quotation stays. */
export function withoutQuoted(text: string): string {
  const lines = text.split(/\r\n?|\n/);
  if (lines.every((line) => isMarked(line) || !/\S/.test(line))) return text;
  const end = startOfEarlierMail(lines);
  const isQuoted = (line: string, index: number) =>
    index >= end ||
    (isMarked(line) && !isThreat(line, lines[index - 1])) ||
    (line.length < 300 && ATTRIBUTION.test(line) && lines.slice(index + 1, index + 3).some(isMarked));
  return lines.some(isQuoted) ? lines.map((line, index) => (isQuoted(line, index) ? '' : line)).join('\n') : text;
}

/** A mail that passes on another, without the marks that set that one off. */
export function forwardedText(text: string): string | undefined {
  const unmarked = text.replace(QUOTING, '');
  return FORWARD.test(unmarked) ? unmarked : undefined;
}
