import { makeSquare, type Square } from '../board/square.js';
import type { Man } from '../problem/man.js';
import type { Piece } from '../rules/piece.js';
import { withBar } from './hunters.js';
import { type Alphabet, LANGUAGES, type Language, lettersOf } from './letters.js';
import { attributeLetters } from './write-move.js';

const FIGURINES: Record<string, string> = { K: '♔♚', Q: '♕♛', R: '♖♜', B: '♗♝', S: '♘♞', P: '♙♟' };
const COLOUR_LETTERS = { white: 'w', black: 'bs', neutral: 'n' };
const PLACE = /^[a-h]?[1-8]?$/;

/** One way to take apart what stands before a move's square: `nRa` is a neutral rook on the a-file. */
interface Prefix {
  readonly piece: string;
  /** Letters for colour and attributes, or the place again, as in `fR`. */
  readonly prefix: string;
  readonly place: string;
  /** It ignores case, so that it cannot tell a prefix from a piece's letter. */
  readonly folded: boolean;
}

/** Other letters for a piece, which count unless they are some piece's own: `N` for the knight, `WA` for the wazir. */
function aliasesOf({ symbol, pawn, name }: Piece, alphabet: Alphabet): string[] {
  if (pawn) return ['', 'P'];
  if (symbol.includes('/')) return lettersOf(symbol, alphabet).map((letters) => letters.replace('/', ''));
  if (symbol === 'S' && alphabet === 'english') return ['N', 'Kt'];
  return symbol in FIGURINES ? [] : [2, 3].map((length) => name.slice(0, length).toUpperCase());
}

/** How the men of one game are written in one language. */
export class Spelling {
  /** The language in which fairymate would write such a text. */
  readonly language: Language;
  private readonly letters: readonly (readonly [piece: string, letter: string])[];
  private readonly known = new Map<string, readonly Prefix[]>();

  constructor(
    pieces: readonly Piece[],
    alphabet: Alphabet,
    /** The text is all in capitals or all in small letters, so `bxc3` may be a bishop's move. */
    private readonly caseless: boolean,
  ) {
    this.language = LANGUAGES.find((language) => language === alphabet) ?? 'english';
    const taken = new Set(pieces.flatMap(({ symbol }) => lettersOf(symbol, alphabet)));
    this.letters = pieces.flatMap((piece) => {
      const free = aliasesOf(piece, alphabet).filter((letter) => !taken.has(letter));
      const { symbol } = piece;
      return [...lettersOf(symbol, alphabet), ...free, ...(FIGURINES[symbol] ?? '')].map(
        (one) => [symbol, withBar(one)] as const,
      );
    });
  }

  /** The piece that a head most likely names, if any. */
  pieceIn(head: string): string | undefined {
    return this.readingsOf(head)[0]?.piece;
  }

  /** Whether a head is written just as this language would. */
  knows(head: string): boolean {
    return this.readingsOf(head).some(({ folded }) => this.caseless || !folded);
  }

  /** Whether a head can name a man that stands, or has stood, on these squares. */
  names(head: string, man: Man, squares: readonly Square[]): boolean {
    return this.readingsOf(head).some((reading) => fits(reading, man, squares));
  }

  /** Whether the letters after a promotion, in any case, name a man. */
  namesOfficer(letters: string, man: Man): boolean {
    return this.split(letters, true).some((reading) => fits(reading, man, []));
  }

  /** Whether they name it with all its attributes: `cS`, and not `S`, for a chameleon. */
  namesFully(letters: string, man: Man): boolean {
    const marks = attributeLetters(man);
    return this.split(letters, true).some(
      (reading) => fits(reading, man, []) && [...marks].every((mark) => reading.prefix.includes(mark)),
    );
  }

  private readingsOf(head: string): readonly Prefix[] {
    let readings = this.known.get(head);
    if (!readings) {
      readings = this.caseless ? [] : this.split(head, false);
      if (readings.length === 0) readings = this.split(head, true);
      if (this.known.size === MOST_KEPT) this.known.clear();
      this.known.set(head, readings);
    }
    return readings;
  }

  private split(head: string, folded: boolean): Prefix[] {
    const fold = (text: string) => (folded ? text.toLowerCase() : text);
    const text = fold(head);
    const readings = this.letters.flatMap(([piece, letter]) => {
      const starts = letter ? [text.indexOf(fold(letter)), text.lastIndexOf(fold(letter))] : [Number(text[0] === 'n')];
      return starts
        .filter((at) => at >= 0)
        .map((at) => {
          // The French put the n of a neutral after its letter.
          const end = at + letter.length + Number(letter !== '' && text[at + letter.length] === 'n');
          const prefix = text.slice(0, at).replace('н', 'n') + text.slice(at + letter.length, end);
          return { piece, prefix, place: text.slice(end), folded };
        });
    });
    return readings
      .filter(({ prefix, place }) => /^[a-z1-8]*$/.test(prefix) && PLACE.test(place))
      .sort((a, b) => a.prefix.length - b.prefix.length);
  }
}

function fits({ piece, prefix, place, folded }: Prefix, man: Man, squares: readonly Square[]): boolean {
  if (piece !== man.piece) return false;
  const isPlace = (text: string) => text === '' || squares.some((square) => makeSquare(square).includes(text));
  if (prefix === '') return isPlace(place);
  const colours = folded && man.colour !== 'neutral' ? '' : COLOUR_LETTERS[man.colour];
  const marks = colours + attributeLetters(man);
  return isPlace(place) && ([...prefix].every((letter) => marks.includes(letter)) || (!folded && isPlace(prefix)));
}

/** Of spellings, and of the heads that each has read. */
const MOST_KEPT = 512;
const spellings = new Map<string, Spelling>();

/** Problems with like pieces share a spelling, and so what it has read. */
export function spellingOf(pieces: readonly Piece[], alphabet: Alphabet, caseless: boolean): Spelling {
  let key = `${alphabet} ${caseless}`;
  for (const { symbol, name, pawn } of pieces) key += `\n${symbol} ${name} ${!pawn}`;
  const spelling = spellings.get(key) ?? new Spelling(pieces, alphabet, caseless);
  if (spellings.size === MOST_KEPT) spellings.clear();
  spellings.set(key, spelling);
  return spelling;
}
