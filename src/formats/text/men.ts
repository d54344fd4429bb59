import type { Square } from '../../board/square.js';
import { type Alphabet, withLatinFiles } from '../../notation/letters.js';
import { matchAt } from '../../notation/written-move.js';
import type { Colour } from '../../problem/man.js';
import { keyOf } from '../everyday/fold.js';
import { attributeKeyed, colourKeyed, pieceKeyed } from '../everyday/piece-names.js';
import { parseSquares } from '../popeye/scanner.js';
import type { Vocabulary } from '../popeye/vocabulary.js';
import { figurineListsIn } from './figurines.js';

/** The words that open a list, by their language. */
const HEADINGS: readonly [string, Alphabet?][] = [
  ['white|black', 'english'],
  ['wei(?:ss|ß)|schwarz', 'german'],
  // Italian has the letters of Spanish.
  ['blancas|negras|neutras|neutrales|bianco|nero|neutrali', 'spanish'],
  ['blancs?|noirs?|neutres?', 'french'],
  ['белые|ч[её]рные|нейтральные', 'russian'],
  ['wit|zwart|neutraal', 'dutch'],
  ['neutral[se]?'],
];
/** Matches a word for the men of a colour. */
export const COLOUR_WORD = HEADINGS.map(([words]) => words).join('|');
const LIST = new RegExp(
  String.raw`(?<![^\s,;/(.])(?:(?:(${HEADINGS.map(([words]) => words).join(')|(')}))(?: pieces| men)?\s*(?:\((?<count>\d+)\))?\s*(?:[:-]|(?=\s))|(?<letter>[wbsnzбч])\s?:)`,
  'giu',
);

/** The letters for colours. Without a `w`, the `b` and `n` of a French or Spanish entry are white and black. */
export const COLOUR_LETTERS: Record<string, readonly [Colour, Alphabet?]> = {
  w: ['white'],
  b: ['black'],
  n: ['neutral'],
  s: ['black', 'german'],
  z: ['black', 'dutch'],
  б: ['white', 'russian'],
  ч: ['black', 'russian'],
};
const ATTRIBUTE_LETTERS: Record<string, string> = {
  r: 'Royal',
  c: 'Chameleon',
  k: 'Kamikaze',
  m: 'Magic',
  v: 'Volage',
  hn: 'HalfNeutral',
  hcc: 'HurdleColourChanging',
};
/** Those of Popeye's letters for attributes that can mean nothing else. */
const MARK = `(?:${Object.keys(ATTRIBUTE_LETTERS).join('|')})?`;
const HUNTER = String.raw`\p{Lu}[\p{Lu}\d]?/\p{Lu}[\p{Lu}\d]?`;

/** One colour's men, as typed. With no colour, each man has its letter, as in `wKh1`. */
export interface List {
  readonly colour?: Colour;
  /** The letter that stands for the colour, if no word does. */
  readonly letter?: string;
  readonly alphabet?: Alphabet;
  readonly text: string;
  /** The number of men that the heading gives. */
  readonly count?: string;
}

/** A man whose letters are not yet understood. */
export interface TypedMan extends Pick<List, 'letter' | 'alphabet'> {
  readonly colour: Colour;
  /** Empty for a bare square. */
  readonly letters: string;
  /** Known already, if it is called by its name. */
  readonly piece?: string;
  readonly attributes: readonly string[];
  readonly square: Square;
}

/** Whether a text starts with a man, by its letters or by its name. */
const startsWithMan = (text: string): boolean =>
  /^\s*(?:[\p{L}-]{3,}\s+(?:\p{L}{2,3}\s)?){0,3}(?!\d+[.…])\S{0,6}\s?[a-hA-H][1-8]/u.test(
    withLatinFiles(text.slice(0, 200)),
  );

const PREFIXED = /^\s*(?:[wbsnzбч][rc]?(?:\p{Lu}\p{L}?|п)|[wb][kqrbsnp]|[WB]K)[a-h][1-8]/u;

/** The lists of a line that starts with one. */
export function listsIn(typed: string): List[] {
  const line = withLatinFiles(typed);
  const headings = [...line.matchAll(LIST)];
  if (!headings[0] || /\S/.test(line.slice(0, headings[0].index)))
    return PREFIXED.test(line) ? [{ text: line }] : figurineListsIn(line);
  const lists = headings.map((heading, place): List => {
    const { count, letter: typedLetter } = heading.groups ?? {};
    const letter = typedLetter?.toLowerCase();
    const row = heading.slice(1).findIndex(Boolean);
    const [colour, alphabet] = letter
      ? COLOUR_LETTERS[letter]
      : [colourKeyed(keyOf(heading[row + 1])), HEADINGS[row][1]];
    return {
      colour,
      letter,
      alphabet,
      count,
      text: line.slice(heading.index + heading[0].length, headings[place + 1]?.index),
    };
  });
  const isBare = /:\s*$/.test(line) && lists.length === 1 && !lists[0].text.trim();
  return isBare || startsWithMan(lists[0].text) ? lists : [];
}

/** The piece that a word or two name, in any language: `rooks`, `Berolina pawn`, `Nachtreiter`. */
export const pieceCalled = (name: string, { catalogue }: Vocabulary): string | undefined =>
  pieceKeyed(keyOf(name), catalogue)?.words;

const NAME = /\p{L}{3,}(?:-\p{L}+){0,3}(?:-\d)?(?: \p{L}{3,}(?:-\p{L}+)?){0,2}(?![\p{L}\d])/uy;
/** Letters that are too long for `GROUP`, or that it would take for a square, as in `B1d4`. */
const LONG_GROUP = new RegExp(
  String.raw`([wbsn]?(?:${MARK}(?:${HUNTER}|[BGS][1-4]|\d\d)|h(?:n|cc)\p{Lu}{1,2}))((?:[a-h][1-8])+)(?![\p{L}\d-])`,
  'uy',
);
const IN_LIST = new RegExp(String.raw`^([wbsnzбч]?)(${MARK})(${HUNTER}|\p{Lu}.?|п)$`, 'u');
const WITH_COLOUR = new RegExp(String.raw`^([wbsnzбч])(${MARK})(${HUNTER}|\p{Lu}[\p{Lu}\d]?)$`, 'u');
const GROUP =
  /([^\s\d.,;+-]{0,4}?|\d\d|\p{L}\d)((?:[a-h][1-8])+)(?![\p{L}\d]|\s?(?:-+>?|→)\s?[a-h][1-8])|([^\s\d.,;+-]{1,3})(?:\.\s?|\s)((?:[a-h][1-8])+)(?![\p{L}\d])/iuy;
const GAP = /(?:[\s,;/.]|(?:and|und|et|y|en|и|on|at|auf|sur|op|на)(?=\s))*/iy;

/** Parts `wRGf3`'s letters into those of the colour, of an attribute and of the piece. */
function withPrefixes(typed: string, list: List): Omit<TypedMan, 'square'> | undefined {
  const parts = list.colour
    ? IN_LIST.exec(typed)
    : (WITH_COLOUR.exec(typed) ?? /^([wbsnzбч])([rc]?)(.{1,2})$/iu.exec(typed));
  const [, prefix = '', mark = '', rest = typed] = parts ?? [];
  const letter = prefix.toLowerCase();
  const [colour = list.colour, alphabet] = COLOUR_LETTERS[letter] ?? [];
  const isOwn = list.colour && letter !== 'n';
  if (!colour || (isOwn && colour !== list.colour && list.alphabet !== 'french')) return undefined;
  return {
    colour: isOwn ? (list.colour as Colour) : colour,
    letter: list.colour ? list.letter : letter,
    alphabet: list.alphabet ?? alphabet,
    // The French write the neutral queen `Dn`.
    letters: colour === 'neutral' ? rest.replace(/^([RDTFCP])n$/, '$1') : rest,
    attributes: mark ? [ATTRIBUTE_LETTERS[mark.toLowerCase()]] : [],
  };
}

/** Reads `Kh1 Qd4 a2`, and returns the text from the first thing that is no man. */
export function parseList(list: List, vocabulary: Vocabulary): { men: TypedMan[]; rest: string } {
  const text = list.text.replace(/[\uFE0E\uFE0F]/g, '').trim();
  const isSpaced = /[1-8],?\s/.test(text);
  const men: TypedMan[] = [];
  let attributes: string[] = [];
  /** The name, or the plural, that holds for the bare squares after it. */
  let named: { piece?: string; letters: string } | undefined;
  for (let offset = 0, start = 0; men.length <= 64; ) {
    const gap = matchAt(GAP, text, offset)?.[0] ?? '';
    offset += gap.length;
    if (start === offset - gap.length) start = offset;
    const words = matchAt(NAME, text, offset)?.[0].split(' ') ?? [];
    const phrases = words.map((_, dropped) => words.slice(0, words.length - dropped).join(' '));
    const attributeIn = (phrase: string) => attributeKeyed(keyOf(phrase), vocabulary.catalogue);
    const phrase = phrases.find((one) => pieceCalled(one, vocabulary) ?? attributeIn(one));
    const name = phrase && pieceCalled(phrase, vocabulary) ? phrase : undefined;
    const attribute = phrase && !name ? attributeIn(phrase) : undefined;
    if (name)
      named = {
        letters: name,
        piece: list.alphabet === 'spanish' && /^alfil/i.test(name) ? 'B' : pieceCalled(name, vocabulary),
      };
    if (attribute) attributes.push(attribute);
    if (phrase) {
      offset += phrase.length;
      continue;
    }
    const group = matchAt(LONG_GROUP, text, offset) ?? matchAt(GROUP, text, offset);
    const squares = parseSquares(group?.[2] ?? group?.[4] ?? '');
    const typed = group?.[1] ?? group?.[3] ?? '';
    const last = men.at(-1);
    const man = typed || !last || list.colour ? withPrefixes(typed, list) : { ...last, letters: '', attributes: [] };
    if (!group || !squares || !man) return { men, rest: text.slice(start) };
    // A tight comma ties a bare square to the man before: `Ra1,h1 Sb1`.
    if (typed)
      named = /^(?:[A-Z]s|пп)$/.test(typed) && !vocabulary.pieces.exactly(typed) ? { letters: typed[0] } : undefined;
    const tie =
      named ?? (!typed && gap === ',' && isSpaced && last ? { letters: last.letters, piece: last.piece } : {});
    for (const square of squares) men.push({ ...man, ...tie, attributes: [...attributes, ...man.attributes], square });
    attributes = [];
    start = offset += group[0].length;
  }
  return { men, rest: '' };
}
