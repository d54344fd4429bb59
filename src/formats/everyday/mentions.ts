import { parseSquare, type Square } from '../../board/square.js';
import { withLatinFiles } from '../../notation/letters.js';
import { matchAt } from '../../notation/written-move.js';
import type { Catalogue } from '../../rules/condition.js';
import { typewritten } from '../source.js';
import { conditionKeyed, keywordKeyed, type Named, type Sureness } from './condition-names.js';
import { digitsOf, NUMBER_OF_SOLUTIONS } from './counts.js';
import { keyOf } from './fold.js';
import { attributeKeyed, colourKeyed, pieceKeyed, SOME_FAIRY_PIECE } from './piece-names.js';
import { NO_SENSES, type Sense, sensesOf } from './senses.js';
import { isUnmistakable, stipulationAt } from './shorthand.js';

export type MentionKind =
  | 'condition'
  | 'keyword'
  | 'piece'
  | 'attribute'
  | 'colour'
  | 'stipulation'
  | 'count'
  /** A square, perhaps with the letters of a man. */
  | 'square'
  /** `Kh1-a1`, `+bPh2`, `-Sb3`: what a twin would say. */
  | 'change'
  /** Numbered moves. */
  | 'play'
  /** The letter of a twin, with its bracket. */
  | 'part'
  /** `10x10` */
  | 'size'
  | 'number'
  | 'word'
  | 'comma'
  | 'stop';

/** A word or a few words of a line of prose, and what they name. */
export interface Mention {
  readonly kind: MentionKind;
  readonly text: string;
  /** What is named, in Popeye's words. For a square, the letters before it. */
  readonly value: string;
  readonly squares: readonly Square[];
  readonly sureness: Sureness;
  readonly senses: ReadonlySet<Sense>;
}

const sticky = (source: string, flags = 'u') => new RegExp(source, `${flags}y`);
const SQUARE = '[a-h][1-8]';
const MAN = String.raw`(?:[wbsnzбч]?(?:\p{Lu}\p{L}?|[пp]\.?|[♔-♟])|[wb][kqrbsnp])?`;
const END = String.raw`(?![\p{L}\d@])`;
const MOVE = String.raw`(?:[^\s,;()]{0,9}?(?:${SQUARE}|[0O]-[0O]|~)[^\s,;()]{0,40}|[+#=!?]{1,3}(?!\S)|[[(][^\s()[\]]{0,9}?${SQUARE}[^\s()[\]]{0,20}[\])]\S{0,3})`;
const PLAY = sticky(String.raw`\d{1,3}(?:-\d{1,3})? ?[.…][.… ]{0,6}${MOVE}(?: {0,4}${MOVE}){0,6}`);
const CHANGE = sticky(
  String.raw`(?:[+-]${MAN}${SQUARE}|\+ ?${MAN} ?${SQUARE}|${MAN}${SQUARE} ?(?:<?[-=]{1,2}>|[→↔⇒]|-) ?${MAN}${SQUARE}(?:-${SQUARE}){0,20})${END}`,
);
const SQUARES = sticky(`(${MAN}?|[wbsn][A-Z] )((?:${SQUARE}){1,16})${END}`);
const PART = sticky(String.raw`(?<![^\s;,.])\+?\(?([a-hA-Hабвгд])(?:\)|(?<=^\s{0,9}[A-H]):)`);
const SOLUTIONS = sticky(NUMBER_OF_SOLUTIONS, 'iu');
const SIZE = /(\d\d?) ?[x×х] ?(\d\d?)(?!\d| ?[cm]m)/y;
const NUMBER = sticky(String.raw`\d+\p{L}{0,3}${END}`);
/** Addresses and comments in braces say nothing of the problem. */
const IDLE = sticky(String.raw`\s+|\{[^{}]{0,2000}\}|(?:https?://|www\.)\S+|[\w.+-]{1,64}@\S+|P\.? ?S\b\.?|N\.? ?B\.`);
const WORD = /T ?& ?M\b|[\p{L}\d]+/uy;
/** The next word of a name, which "and" may join to it. */
const NEXT_WORD = sticky(String.raw`(?:[ '’-]{1,3}|\.? ?[&+] ?)([\p{L}\d]{1,30})`);
/** The name of a piece that has signs in it: `(1,5)-leaper`, `bondisseur 1,5`, `rook/bishop hunter`. */
const SIGNED_NAME = sticky(
  String.raw`\(?\d[,:] ?\d\)?[ -]?\p{L}{6,10}(?:[ -]n\p{L}{9,10})?|\p{L}{10}(?: zigzag)? \(?\d,\d\)?|\p{L}{4,6}/\p{L}{4,6}[ -]hunter`,
  'iu',
);
const CONNECTOR = /^(?:and|und|et|n)$/;
const SHORT_OPENING = /^(?:no|il|la)$/;
const LOOK_AHEAD = 12;
const LONGEST_NAME = 6;
const CYRILLIC_PARTS = 'абвгд';

/** Names that no list has, but that are made as the names of conditions are. */
const LIKE_CONDITION = /circe|madrasi|цирце|мадраси|mummer|^(?!zug|zet).{4,}zwang$/;
const LIKE_PIECE = /...(?:rider|hopper|leaper|reiter|hupfer)[sn]?$/;

export const squaresIn = (text: string): Square[] =>
  (text.match(/[a-h][1-8]/g) ?? []).map((name) => parseSquare(name) as Square);

function mention(kind: MentionKind, text: string, more: Partial<Mention> = {}): Mention {
  return { kind, text, value: '', squares: [], sureness: 'term', senses: NO_SENSES, ...more };
}

/** The Latin letter of a twin. Russians count а, б, в. */
export const partLetter = (letter: string): string =>
  'abcde'[CYRILLIC_PARTS.indexOf(letter.toLowerCase())] ?? letter.toLowerCase();

function notationAt(text: string, at: number): Mention | undefined {
  // The larger patterns are slow to compile, so each is tried only where it has a chance.
  const ahead = text.slice(at, at + LOOK_AHEAD);
  const play = matchAt(PLAY, text, at);
  if (play) return mention('play', play[0], { squares: squaresIn(play[0]) });
  const part = /[):]/.test(ahead) ? matchAt(PART, text, at) : undefined;
  if (part) return mention('part', part[0], { value: partLetter(part[1]) });
  const change = /[-+=→↔⇒]/.test(ahead) ? matchAt(CHANGE, text, at) : undefined;
  if (change) return mention('change', change[0], { squares: squaresIn(change[0]) });
  const man = /[a-h][1-8]/.test(ahead) ? matchAt(SQUARES, text, at) : undefined;
  if (man) return mention('square', man[0], { value: man[1].trim(), squares: squaresIn(man[2]) });
  const count = matchAt(SOLUTIONS, text, at);
  if (count) return mention('count', count[0], { value: digitsOf(count[1]) });
  const stipulation = /[\s(:,;"]/.test(text[at - 1] ?? ' ') ? stipulationAt(text, at) : undefined;
  if (stipulation && isUnmistakable(stipulation.notation)) {
    const end = stipulation.end + Number(text[stipulation.end] === '*');
    return mention('stipulation', text.slice(at, end), { value: stipulation.notation });
  }
  const size = matchAt(SIZE, text, at);
  if (size) return mention('size', size[0], { value: `${size[1]}x${size[2]}` });
  const number = matchAt(NUMBER, text, at);
  return number ? mention('number', number[0]) : undefined;
}

function named(key: string, catalogue: Catalogue): [MentionKind, Named] | undefined {
  const plain = (words: string): Named => ({ words, sureness: 'ordinary' });
  const colour = colourKeyed(key);
  if (colour) return ['colour', plain(colour)];
  const piece = pieceKeyed(key, catalogue);
  if (piece) return ['piece', piece];
  const own = catalogue.conditions.find(({ name }) => name.length === key.length && name.toLowerCase() === key);
  const condition = conditionKeyed(key) ?? (own && { words: own.name, sureness: 'term' });
  const attribute = condition?.sureness === 'term' ? undefined : attributeKeyed(key, catalogue);
  if (attribute) return ['attribute', plain(attribute)];
  if (condition) return ['condition', condition];
  const keyword = keywordKeyed(key);
  return keyword ? ['keyword', plain(keyword)] : undefined;
}

function signedNameAt(text: string, at: number, catalogue: Catalogue): Mention | undefined {
  const name = matchAt(SIGNED_NAME, text, at)?.[0];
  const piece = name && pieceKeyed(keyOf(name), catalogue);
  return piece ? mention('piece', name, { value: piece.words }) : undefined;
}

/** The longest name that starts here, or else one word. */
function wordsAt(text: string, at: number, catalogue: Catalogue): Mention | undefined {
  const first = matchAt(WORD, text, at)?.[0];
  if (!first) return undefined;
  const keys = [keyOf(first)];
  const ends = [at + first.length];
  while (keys.length < LONGEST_NAME) {
    const next = matchAt(NEXT_WORD, text, ends[ends.length - 1]);
    if (!next) break;
    keys.push(keyOf(next[1]));
    ends.push(next.index + next[0].length);
  }
  const senses = sensesOf(keys);
  for (let length = keys.length; length > 0; length--) {
    // "A mu" is not AMU, and a name does not end in "and".
    if (length > 1 && ((keys[0].length < 3 && !SHORT_OPENING.test(keys[0])) || CONNECTOR.test(keys[length - 1])))
      continue;
    const words = keys.slice(0, length).filter((key, index) => index === 0 || !CONNECTOR.test(key));
    const [kind, name] = named(words.join(''), catalogue) ?? [];
    if (kind && name) {
      return mention(kind, text.slice(at, ends[length - 1]), {
        value: name.words,
        sureness: name.sureness,
        senses: new Set(keys.slice(0, length).flatMap((_, index) => [...sensesOf(keys.slice(index))])),
      });
    }
  }
  if (LIKE_PIECE.test(keys[0])) return mention('piece', first, { value: SOME_FAIRY_PIECE, sureness: 'ordinary' });
  return LIKE_CONDITION.test(keys[0])
    ? mention('condition', first, { value: first })
    : mention('word', first, { senses });
}

/** Cuts a line into what it names. Signs that name nothing are left out. */
export function mentionsIn(line: string, catalogue: Catalogue): Mention[] {
  const text = withLatinFiles(typewritten(line)).replace(/[‡≠♯]/g, '#');
  const mentions: Mention[] = [];
  const mayHaveSigns = /\d[,:] ?\d|hunter/i.test(text);
  for (let at = 0; at < text.length; ) {
    const idle = matchAt(IDLE, text, at);
    const signed = mayHaveSigns && !idle ? signedNameAt(text, at, catalogue) : undefined;
    const found = idle ? undefined : (signed ?? notationAt(text, at) ?? wordsAt(text, at, catalogue));
    const isStop =
      !idle && !found && /^(?:[!?;]|\.(?!\S))/.test(text.slice(at, at + 2)) && (mentions.at(-1)?.text.length ?? 0) > 1;
    if (found) mentions.push(found);
    else if (isStop) mentions.push(mention('stop', text[at]));
    else if (!idle && /^(?:[,:()[\]/=]|- )/.test(text.slice(at, at + 2))) mentions.push(mention('comma', text[at]));
    at += (idle?.[0] ?? found?.text)?.length ?? 1;
  }
  return mentions;
}

/** The runs of mentions between those of some kinds. */
export function cutAt(mentions: readonly Mention[], ...kinds: MentionKind[]): Mention[][] {
  const runs: Mention[][] = [[]];
  for (const one of mentions) {
    if (kinds.includes(one.kind)) runs.push([]);
    else runs[runs.length - 1].push(one);
  }
  return runs.filter((run) => run.length > 0);
}

export const says = (mentions: readonly (Mention | undefined)[], ...senses: Sense[]): boolean =>
  mentions.some((one) => senses.some((sense) => one?.senses.has(sense)));

export const has = (mentions: readonly (Mention | undefined)[], ...kinds: MentionKind[]): boolean =>
  mentions.some((one) => one !== undefined && kinds.includes(one.kind));

/** Whether a line is prose, and not just moves with their signs and promotions. */
export const hasWords = (mentions: readonly Mention[]): boolean =>
  mentions.some(
    ({ kind, text }) =>
      kind === 'piece' ||
      kind === 'colour' ||
      (kind === 'word' && /^\p{L}{2,}$/u.test(text) && /\p{Ll}|.../u.test(text)),
  );
