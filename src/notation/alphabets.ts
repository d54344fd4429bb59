import type { Piece } from '../rules/piece.js';
import { ALPHABETS, type Alphabet } from './letters.js';
import { spellingOf } from './spelling.js';
import { readEffectNote, type WrittenMove } from './written-move.js';

/** A language, and how many of a text's piece letters it lacks. */
export interface AlphabetFit {
  readonly alphabet: Alphabet;
  readonly unknown: number;
}

/** Later languages are tried only if none of these has all the letters, or a slip in English might pass as Hungarian. */
const COMMON = ALPHABETS.indexOf('dutch') + 1;
/** How many languages are tried that lack some letter. */
const MAX_LACKING = 3;

/** The languages that a text may be in, the likeliest first, less those that read it as an earlier one does. */
export function alphabetsOf(moves: readonly WrittenMove[], pieces: readonly Piece[], caseless: boolean): AlphabetFit[] {
  const officers = new Set(
    moves.flatMap(({ promotion = '', notes }) => [promotion, ...notes.map((note) => readEffectNote(note).letters)]),
  );
  const heads = [...new Set(moves.map(({ head }) => head))];
  const byReading = new Map<string, AlphabetFit>();
  const isFitted = () => [...byReading.values()].some(({ unknown }) => unknown === 0);
  for (const [index, alphabet] of ALPHABETS.entries()) {
    if (index === COMMON && isFitted()) break;
    const spelling = spellingOf(pieces, alphabet, caseless);
    const reading = [...heads, ...officers].map((head) => spelling.pieceIn(head)).join();
    const unknown =
      heads.filter((head) => !spelling.knows(head)).length +
      [...officers].filter((letters) => !spelling.pieceIn(letters)).length;
    if (unknown < (byReading.get(reading)?.unknown ?? Number.POSITIVE_INFINITY))
      byReading.set(reading, { alphabet, unknown });
  }
  const fits = [...byReading.values()].sort((a, b) => a.unknown - b.unknown);
  const lacking = fits.filter(({ unknown }) => unknown > 0);
  const fitting = fits.filter(({ unknown }) => unknown === 0);
  return fitting.length > 0 ? fitting : lacking.slice(0, MAX_LACKING);
}
