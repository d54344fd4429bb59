import { makeSquare, type Square } from '../../board/square.js';
import { InputError, type Location } from '../../problem/error.js';
import type { Colour, PlacedMan } from '../../problem/man.js';
import { quoted } from '../source.js';
import { parseSquares, type Scanner } from './scanner.js';
import type { Vocabulary } from './vocabulary.js';

/** The English symbol of a piece, written in a vocabulary's language. */
export function pieceNamed(letters: string, vocabulary: Vocabulary): string {
  const symbol = vocabulary.pieces.exactly(letters);
  if (!symbol) throw new InputError(`unknown piece ${quoted(letters)}`);
  if (!vocabulary.hasPiece(symbol)) throw new InputError(`the piece ${letters.toUpperCase()} is not supported`);
  return symbol;
}

export function takePiece(scanner: Scanner): string {
  if (!scanner.word) throw scanner.expected('a piece');
  const piece = pieceNamed(scanner.word, scanner.vocabulary);
  scanner.take();
  return piece;
}

/** A large collection has the same few thousand men over and over. */
const sharedMen = new Map<string, PlacedMan>();

function shared(man: PlacedMan): PlacedMan {
  if (man.attributes) return man;
  const key = `${man.colour[0]}${man.piece} ${man.square}`;
  const known = sharedMen.get(key) ?? Object.freeze(man);
  sharedMen.set(key, known);
  return known;
}

export function place(men: PlacedMan[], man: PlacedMan, location?: Location): void {
  if (men.some(({ square }) => square === man.square)) {
    throw new InputError(`two men on ${makeSquare(man.square)}`, location);
  }
  men.push(shared(man));
}

/** Parts `Ba8f2` into letters and squares. The squares have an even length, which tells `B1a1` from `Bb1a1`. */
function split(word: string): [letters: string, squares: Square[]] | undefined {
  const hunter = /^(\w\w?\/\w\w??)((?:[a-h][1-8])+)$/i.exec(word);
  const letters = hunter?.[1] ?? word.slice(0, 2 - (word.length % 2));
  const squares = parseSquares(word.slice(letters.length));
  return squares && [letters, squares];
}

function takeColour(scanner: Scanner): Colour | undefined {
  const colour = scanner.vocabulary.colours.find(scanner.word);
  if (!colour) return undefined;
  if (colour === 'TotalInvisible') throw scanner.error('TotalInvisible men are not supported');
  scanner.take();
  return colour.toLowerCase() as Colour;
}

function takeAttributes(scanner: Scanner): string[] {
  const attributes = new Set<string>();
  while (scanner.word.length > 2 && !split(scanner.word)) {
    const attribute = scanner.lookUp(scanner.vocabulary.attributes);
    if (!attribute) break;
    attributes.add(attribute);
    scanner.take();
  }
  return [...attributes];
}

/** Takes `Pa2b2` or `P a2b2`. */
export function takeGroup(scanner: Scanner): [piece: string, squares: Square[]] | undefined {
  const { word, vocabulary } = scanner;
  const parts = split(word);
  if (!parts && (!/^\w\w?(?:\/\w\w?)?$/.test(word) || !scanner.precedesSquares)) return undefined;
  const piece = pieceNamed(parts?.[0] ?? word, vocabulary);
  scanner.take();
  return [piece, parts?.[1] ?? scanner.takeSquares()];
}

/** Reads men of one colour, with the attributes before them, into `men`. `Royal` holds for the first piece only. */
export function readColouredMen(scanner: Scanner, colour: Colour, men: PlacedMan[]): void {
  for (let attributes = takeAttributes(scanner); ; attributes = attributes.filter((name) => name !== 'Royal')) {
    const { location } = scanner;
    const group = takeGroup(scanner);
    if (!group) return;
    for (const square of group[1]) {
      place(men, { colour, piece: group[0], ...(attributes.length > 0 && { attributes }), square }, location);
    }
  }
}

/** Reads `White Kh1 Pa2b2 Black Royal Ga8` into `men`. */
export function readMen(scanner: Scanner, men: PlacedMan[]): void {
  const { colours, attributes, changes } = scanner.vocabulary;
  let colour = takeColour(scanner);
  if (!colour) throw scanner.unknown('colour', colours);
  for (; colour; colour = takeColour(scanner)) readColouredMen(scanner, colour, men);
  if (scanner.endsList(changes)) return;
  if (attributes.find(scanner.word)) throw scanner.error(`${quoted(scanner.word)} must come straight after a colour`);
  if (/\d/.test(scanner.word)) throw scanner.expected('a piece and its squares, such as Sb1 or Pa2b2');
  throw scanner.unknown('word', colours, attributes, scanner.vocabulary.commands);
}
