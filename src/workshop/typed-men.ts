import { makeSquare, parseSquare } from '../board/square.js';
import { keyOf } from '../formats/everyday/fold.js';
import { colourKeyed } from '../formats/everyday/piece-names.js';
import { type Vocabulary, vocabularyOf } from '../formats/popeye/vocabulary.js';
import { quoted, typewritten } from '../formats/source.js';
import { pieceTyped } from '../formats/text/lettering.js';
import { COLOUR_LETTERS, pieceCalled } from '../formats/text/men.js';
import { InputError } from '../problem/error.js';
import type { Colour, Man, PlacedMan } from '../problem/man.js';
import type { Problem } from '../problem/problem.js';
import type { Catalogue } from '../rules/condition.js';

/** As much as the user says of some men: `wSa1`, `bP`, `pawns`, `white`. */
export interface MenNamed extends Partial<Omit<PlacedMan, 'attributes'>> {
  readonly text: string;
}

/** In words. */
const LONGEST_NAME = 3;
const COLOURED = /^(?:[wbn](?=[\p{Lu}\d]|\p{Ll}$)|[WB](?=[KQRBSP]$))/u;

export const isNamedBy = (man: Man & Partial<PlacedMan>, { colour, piece, square }: MenNamed): boolean =>
  (colour ?? man.colour) === man.colour && (piece ?? man.piece) === man.piece && (square ?? man.square) === man.square;

const wordsOf = (text: string): string[] =>
  text.split(/[\s+]+/).filter((word) => word && !/^(?:and|an?|the|on)$/i.test(word));

function pieceLettered(letters: string, { men, ownPieces = [] }: Problem, vocabulary: Vocabulary): string {
  const symbol = letters.toUpperCase();
  if ([...ownPieces.map((own) => own.symbol), ...men.map(({ piece }) => piece)].includes(symbol)) return symbol;
  if (symbol === 'N') throw new InputError('N may be the knight or the nightrider: write S, or nightrider');
  return pieceTyped(letters, vocabulary);
}

/** `wSa1`, `bP`, `Q`, `a1`. */
function lettered(text: string, listed: Colour | undefined, problem: Problem, vocabulary: Vocabulary): MenNamed {
  const square = parseSquare(text.slice(-2));
  const head = square === undefined ? text : text.slice(0, -2);
  const isColoured = COLOURED.test(head);
  const letters = head.slice(Number(isColoured));
  const colour = isColoured ? COLOUR_LETTERS[head[0].toLowerCase()][0] : listed;
  return { text, colour, square, piece: letters ? pieceLettered(letters, problem, vocabulary) : undefined };
}

function parsePhrase(words: readonly string[], problem: Problem, vocabulary: Vocabulary): MenNamed[] {
  const colourAt = (index: number) => (words[index]?.length > 2 ? colourKeyed(keyOf(words[index])) : undefined);
  const named: MenNamed[] = [];
  let colour: Colour | undefined;
  for (let index = 0; index < words.length; index++) {
    const names = Array.from({ length: LONGEST_NAME }, (_, more) => words.slice(index, index + more + 1).join(' '));
    const name = names.findLast((text) => /^[\p{L} -]{3,}$/u.test(text) && pieceCalled(text, vocabulary));
    if (colourAt(index)) {
      colour = colourAt(index);
      if (index === words.length - 1 || colourAt(index + 1)) named.push({ text: words[index], colour });
    } else if (name) {
      index += names.indexOf(name);
      const square = parseSquare(words[index + 1] ?? '');
      if (square !== undefined) index++;
      named.push({ text: name, colour, piece: pieceCalled(name, vocabulary), square });
    } else named.push(lettered(words[index], colour, problem, vocabulary));
  }
  return named;
}

/** Reads `wS bP`, `black pawns`, `Ka1 b2`. A colour holds for the men up to the next comma. Throws an InputError. */
export const parseMenNamed = (text: string, problem: Problem, catalogue: Catalogue): MenNamed[] =>
  typewritten(text)
    .split(/[,;]/)
    .flatMap((phrase) => parsePhrase(wordsOf(phrase), problem, vocabularyOf('english', catalogue)));

/** The men of the diagram that are meant. Throws an InputError if there is none. */
export function menMeant(named: MenNamed, { men }: Problem): PlacedMan[] {
  const meant = men.filter((man) => isNamedBy(man, named));
  if (meant.length > 0) return meant;
  const place = named.square === undefined ? 'in the diagram' : `on ${makeSquare(named.square)}`;
  throw new InputError(`there is no such man as ${quoted(named.text)} ${place}`);
}
