import { isSource } from '../account/account.js';
import { isYear } from '../account/names.js';
import type { Draft } from '../draft.js';
import { has, type Mention, says } from '../everyday/mentions.js';
import { typewritten } from '../source.js';

const NUMBERING =
  /^(?:(?:problem|entry|aufgabe|problème|задача|problema|probleem|no\.?|nr\.?|n°|№|#) ?){1,2}\d+[.):]?$|^\d{1,5}[.)]?$/i;
const GREETING =
  /^(?:dear|hi|hello|hallo|liebe[rs]?|sehr geehrte\p{L}?|ch[eè]re?s?|bonjour|уважаем\p{L}+|здравствуй\p{L}*|добрый|estimad\p{L}+|querid\p{L}+|hola|beste|geachte|gentile|egregio|ciao)(?!\p{L})|[,:!?]$/u;
const BANNER = /^Popeye \S+ v\d/;
const FULL_STOP = / \p{Ll}{3,}\.$/u;
const NUMBERED_NAME = /^((?:[Nn][OoRr]\.? ?|№ ?)?\d{1,5}[.):]?) (?:- )?(\p{L}\D*)$/u;
const DEDICATION = /^\(?(?:after|nach|d['’]après|version)\b/i;
const CORRECTION =
  /^\(?(?:corrections?|corrected(?: version)?|korrektur|verbesserung|version corrigée|исправление|corrección)(?:$|[\s.):-])/i;
const PLACING = /\b\d\S{0,2} (?:pl\.|place|platz|comm\.)(?![a-z])/i;
/** The parts of a source that follow its name. */
const DETAIL =
  /^(?:\P{L}*|(?:no|nr|issue|vol)\b.*|(?:jan|feb|m[aä]r|apr|ma[iy]|ju[nl]|aug|sep|o[ck]t|nov|de[cz])\p{L}*\.? \d+)$/iu;

export function readAuthors(draft: Draft, text: string): void {
  for (const name of text.replace(/^\s*by\s/i, '').split(/\s(?:&|and|und|et|и)\s|;\s/i)) draft.note('authors', name);
}

/** `Composer A, Die Schwalbe 1977` has both on one line. */
function readAuthorAndSource(draft: Draft, line: string): void {
  const parts = line.split(/, | - /);
  const digits = parts.findIndex((part) => /\d/.test(part));
  const source = parts.findLastIndex((part, index) => !DETAIL.test(part) && (digits < 0 || index <= digits));
  if (source > 0) readAuthors(draft, parts.slice(0, source).join(', '));
  draft.addSource(source > 0 ? parts.slice(source).join(', ') : line);
}

/** Whether a line is a sentence, and so no name or source. */
export const isSentence = (mentions: readonly Mention[]): boolean => mentions.length > 3 && says(mentions, 'small');

/** Whether a line is a source with nothing after its year but an award. */
export function isPlainSource(mentions: readonly Mention[]): boolean {
  const rest = mentions.slice(mentions.findLastIndex(isYear) + 1 || mentions.length);
  return isSource(mentions) && (!has(rest, 'word', 'condition', 'piece') || says(rest, 'award', 'dedication'));
}

/** Reads a line of credit: the first name is the composer's, and what follows is the source. */
export function readHeading(draft: Draft, typed: string, mentions: readonly Mention[]): void {
  const line = typewritten(typed).replace(/\s+/g, ' ').trim();
  const isDated = mentions.some(isYear);
  const isRemark =
    GREETING.test(line.toLowerCase()) ||
    (FULL_STOP.test(line) && !isDated) ||
    DEDICATION.test(line) ||
    BANNER.test(line) ||
    (CORRECTION.test(line) && !isDated) ||
    says(mentions, 'dedication') ||
    isSentence(mentions);
  if (NUMBERING.test(line)) draft.addTitle(line);
  else if (isRemark || line.length > 200) draft.note('comments', typed);
  else if ((says(mentions, 'award') || PLACING.test(line)) && !isDated) draft.addAward(line);
  else if (draft.credit.authors) draft.addSource(line);
  else if (isDated || says(mentions, 'original', 'tourney') || /\bentry\b/i.test(line))
    readAuthorAndSource(draft, line);
  else {
    const [, number = '', names = line] = NUMBERED_NAME.exec(line) ?? [];
    draft.addTitle(number);
    readAuthors(draft, names);
  }
}
