import { type Alphabet, LANGUAGES, type Language, lettersOf, orthodoxPiece } from '../../notation/letters.js';
import { InputError } from '../../problem/error.js';
import { capitalised } from '../../problem/wording.js';
import { isOrthodox } from '../everyday/piece-names.js';
import { pieceNamed } from '../popeye/men.js';
import { type Vocabulary, vocabularyOf } from '../popeye/vocabulary.js';
import type { Reading } from '../reading.js';
import { pieceOfFigurine } from './figurines.js';
import { type Caption, supported } from './legend.js';

const ALPHABETS: readonly Alphabet[] = ['english', 'german', 'french', 'spanish', 'dutch', 'russian'];

/** Letters that people use for another piece than Popeye does. */
const RIVALS: Record<string, readonly string[]> = { N: ['S'], L: ['LI', 'B'] };

function orthodoxIn(letters: string, alphabet: Alphabet): string | undefined {
  if (/^kt$/i.test(letters) && alphabet === 'english') return 'S';
  return (
    pieceOfFigurine(letters) ??
    orthodoxPiece(letters, alphabet) ??
    orthodoxPiece(capitalised(letters.toLowerCase()), alphabet)
  );
}

const isLanguage = (alphabet: Alphabet): alphabet is Language => (LANGUAGES as readonly string[]).includes(alphabet);

/** The piece that letters or a figurine usually stand for. */
export function pieceTyped(letters: string, vocabulary: Vocabulary, alphabet: Alphabet = 'english'): string {
  const words =
    isLanguage(alphabet) && alphabet !== vocabulary.language
      ? vocabularyOf(alphabet, vocabulary.catalogue)
      : vocabulary;
  return orthodoxIn(letters, alphabet) ?? pieceNamed(letters, words);
}

/** What the letters of an entry's men stand for: by its language, its legend and, in doubt, its reading. */
export class Lettering {
  readonly alphabet: Alphabet;
  private readonly used: readonly string[];

  /** `used` are the letters of the position, and `stated` is the language of its words for the colours. */
  constructor(
    used: readonly string[],
    stated: Alphabet,
    private readonly captions: readonly Caption[],
    private readonly vocabulary: Vocabulary,
    private readonly reading: Reading,
  ) {
    this.used = [...new Set(used)];
    this.alphabet = this.alphabetFor(stated);
  }

  private usual(letters: string, alphabet: Alphabet): string | undefined {
    try {
      return pieceTyped(letters, this.vocabulary, alphabet);
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }

  /** People write "White" over the letters of their own language. */
  private alphabetFor(stated: Alphabet): Alphabet {
    const open = this.used.filter((letters) => orthodoxIn(letters, stated) || !this.captioned(letters));
    const readIn = (alphabet: Alphabet) => open.map((letters) => this.usual(letters, alphabet));
    if (readIn(stated).every(Boolean)) return stated;
    const isPlain = (alphabet: Alphabet) => readIn(alphabet).every((piece) => piece && isOrthodox(piece));
    const plain = ALPHABETS.filter(isPlain);
    const fitting =
      plain.length > 0
        ? plain
        : ALPHABETS.filter((alphabet) => readIn(alphabet).every(Boolean) && readIn(alphabet).includes('K'));
    const distinct = fitting.filter(
      (alphabet, index) => fitting.findIndex((other) => `${readIn(other)}` === `${readIn(alphabet)}`) === index,
    );
    if (distinct.length === 0) return stated;
    const ways = distinct.map((value) => ({
      value,
      statement: `The letters of the men are read as ${capitalised(value)}`,
    }));
    return this.reading.choose('alphabet', ways);
  }

  /** The piece that the legend gives these letters, or else the only one that it names with them as its initial. */
  private captioned(letters: string, isUsual = false): Caption | undefined {
    const same = (other = '') => other.toUpperCase() === letters.toUpperCase();
    const defined = this.captions.find((caption) => caption.piece && same(caption.letters));
    if (defined || isUsual) return defined;
    const named = this.captions.filter(
      ({ piece = '', name = '', letters: own }) =>
        !own &&
        !isOrthodox(piece) &&
        same(name.slice(0, letters.length)) &&
        (same(piece) || !this.used.includes(piece)),
    );
    return new Set(named.map(({ piece }) => piece)).size === 1 ? named[0] : undefined;
  }

  pieceOf(letters: string): string {
    const { alphabet, vocabulary, captions } = this;
    const orthodox = orthodoxIn(letters, alphabet);
    const usual = this.usual(letters, alphabet);
    const isNamed = usual !== undefined && captions.some(({ piece }) => piece === usual);
    const caption = this.captioned(letters, orthodox !== undefined || isNamed);
    if (caption?.piece && !(orthodox && caption.squares.length > 0))
      return supported(caption.piece, caption.name ?? '', vocabulary);
    if (!usual) return pieceTyped(letters, vocabulary, alphabet);
    const letter = letters.toUpperCase();
    if (orthodox || isNamed || letter !== usual || !Object.hasOwn(RIVALS, letter)) return usual;
    // Nobody has two letters for one piece, and only English has N for the knight or borrows the German L.
    const isTaken = (piece: string) => this.used.some((other) => this.usual(other, alphabet) === piece);
    const rivals = RIVALS[letter].filter((piece) => !isTaken(piece) && (alphabet === 'english' || !isOrthodox(piece)));
    const nameOf = (piece: string) => vocabulary.catalogue.pieces.find(({ symbol }) => symbol === piece)?.name;
    const ways = [usual, ...rivals].map((value) => ({ value, statement: `${letter} is read as a ${nameOf(value)}` }));
    return this.reading.choose(letter, ways, letter);
  }

  /** Whether a caption that names a square may speak for the man typed there. An orthodox letter contradicts it. */
  yieldsTo(letters: string, { piece, name = '' }: Caption): boolean {
    const orthodox = letters ? orthodoxIn(letters, this.alphabet) : 'P';
    const isPawn = this.vocabulary.catalogue.pieces.find(({ symbol }) => symbol === piece)?.pawn;
    return (
      !orthodox ||
      (orthodox === 'P' && !!isPawn) ||
      (letters !== '' && name.toUpperCase().startsWith(letters.toUpperCase()))
    );
  }

  /** A solution with Popeye's letters for the fairy pieces that the entry gives letters of its own. */
  respell(solution: string, pieces: ReadonlyMap<string, string>): string {
    return solution.replace(
      /(?<!\p{Lu})\p{Lu}{1,2}(?=[a-h]?[1-8]?[-x:*×]?[a-h][1-8]|~)|(?<=[=(]n?)\p{Lu}{1,2}(?!\p{L})/gu,
      (letters) => {
        const piece = pieces.get(letters);
        return piece && !isOrthodox(piece) ? lettersOf(piece, this.alphabet)[0] : letters;
      },
    );
  }
}
