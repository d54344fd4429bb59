import { makeSquare, rankOf, type Square } from '../../board/square.js';
import { InputError, type Location } from '../../problem/error.js';
import type { PlacedMan } from '../../problem/man.js';
import { manOn } from '../../problem/twins.js';
import type { Draft } from '../draft.js';
import { isOrthodox } from '../everyday/piece-names.js';
import { type FenFields, readFen } from '../fen/fen.js';
import { parseForsyth } from '../popeye/forsyth.js';
import { place } from '../popeye/men.js';
import type { Vocabulary } from '../popeye/vocabulary.js';
import { quoted } from '../source.js';
import { type Caption, supported } from './legend.js';
import { Lettering } from './lettering.js';
import type { TypedMan } from './men.js';

type Located = TypedMan & { readonly location: Location };

/** The men of a typed entry, from its lists or its FEN. They are placed once all its lines, and so its legend, are known. */
export class TypedPosition {
  readonly captions: Caption[] = [];
  private readonly typed: Located[] = [];
  /** By their letters, unless these stand for several. */
  private readonly pieces = new Map<string, string>();
  private board: { readonly text: string; readonly location: Location } | undefined;
  private lettering: Lettering | undefined;

  constructor(
    private readonly draft: Draft,
    private readonly vocabulary: Vocabulary,
  ) {}

  addBoard(text: string, location: Location): void {
    this.board = { text, location };
  }

  addMen(men: readonly TypedMan[], location: Location): void {
    if (this.typed.length <= 64) this.typed.push(...men.map((man) => ({ ...man, location })));
  }

  /** Places the men, and returns what else a FEN says. */
  place(): (FenFields & { readonly rest: string; readonly location: Location }) | undefined {
    const { board } = this;
    let fields: ReturnType<TypedPosition['place']>;
    if (board) {
      const read = () => {
        fields = { ...this.placeBoard(board.text), location: board.location };
      };
      this.draft.attempt(read, () => board.location);
    }
    this.placeLists();
    return fields;
  }

  private captionAt(square: Square): Caption | undefined {
    return this.captions.find(({ piece, squares }) => piece && squares.includes(square));
  }

  private noteLetters(letters: string, piece: string): void {
    this.pieces.set(letters, (this.pieces.get(letters) ?? piece) === piece ? piece : 'P');
  }

  /** A FEN cannot show fairy men, so the legend overrules it. */
  private placeBoard(text: string): FenFields & { readonly rest: string } {
    const { draft, vocabulary, captions } = this;
    const board = /\S*/.exec(text.trim().replace(';', ' '))?.[0] ?? '';
    const { men } = parseForsyth(board, (letters) => letters.toUpperCase());
    const used = men.map(({ piece }) => piece);
    const isNightrider = () =>
      captions.some(({ piece, squares }) => piece === 'N' && squares.length === 0) ||
      (captions.length === 0 &&
        draft.reading.choose('N in FEN', [{ value: false }, { value: true, statement: 'N is read as a nightrider' }]));
    const lettering = new Lettering(
      used.filter((letters) => letters.length < 3),
      'english',
      captions,
      vocabulary,
      draft.reading,
    );
    const byLegend = (square: Square) => {
      const letters = manOn(men, square)?.piece ?? '';
      const caption = this.captionAt(square);
      if (caption?.piece) return supported(caption.piece, caption.name ?? '', vocabulary);
      if (letters === 'N' && !used.includes('S')) return isNightrider() ? 'N' : undefined;
      if (letters[0] === '(')
        return used.every((other) => other[0] !== '(' || other === letters) ? this.soleUnplaced : undefined;
      return letters === 'N' && !captions.some(({ piece }) => piece === 'N') ? undefined : lettering.pieceOf(letters);
    };
    const fields = readFen(draft, text, vocabulary, byLegend);
    for (const { piece, square } of draft.men) this.noteLetters(manOn(men, square)?.piece ?? '', piece);
    for (const { piece, name = '' } of captions)
      if (piece && !used.includes(name[0].toUpperCase())) this.noteLetters(name[0].toUpperCase(), piece);
    for (const { colour, squares } of captions.filter(({ colour }) => colour === 'neutral')) {
      for (const [index, man] of draft.men.entries())
        if (colour && squares.includes(man.square)) draft.men[index] = { ...man, colour };
    }
    this.lettering = lettering;
    return fields;
  }

  /** The one fairy piece that the legend names without saying where it stands. */
  private get soleUnplaced(): string | undefined {
    const unplaced = this.captions.filter(({ piece, squares }) => piece && !isOrthodox(piece) && squares.length === 0);
    return unplaced.length === 1
      ? supported(unplaced[0].piece ?? '', unplaced[0].name ?? '', this.vocabulary)
      : undefined;
  }

  /** A bare square is a pawn, unless it cannot be one, or pawns come later in its list or the author's lines need the piece. */
  private bareMan(index: number, previous: PlacedMan | undefined): string {
    const { typed, draft } = this;
    const { square, colour } = typed[index];
    const before = previous?.colour === colour && previous.piece !== 'K' ? previous.piece : 'P';
    const isOnEdge = rankOf(square) % 7 === 0;
    if (isOnEdge && before === 'P')
      throw new InputError(`${quoted(makeSquare(square))} needs its letter: a bare square is a pawn`);
    if (isOnEdge || before === 'P') return before;
    const name = this.vocabulary.catalogue.pieces.find(({ symbol }) => symbol === before)?.name;
    const pawn = { value: 'P', statement: `The man on ${makeSquare(square)} is read as a pawn` };
    const officer = { value: before, statement: `The man on ${makeSquare(square)} is read as a ${name}` };
    const later = typed.slice(index).filter((man) => man.colour === colour && man.letters);
    const arePawnsLater = later.some(({ piece, letters }) => (piece ?? this.pieceOf(letters)) === 'P');
    return draft.reading.choose(
      makeSquare(square),
      arePawnsLater ? [officer, pawn] : [later.length > 0 ? pawn : { value: 'P' }, officer],
    );
  }

  private placeLists(): void {
    const { typed, draft, vocabulary } = this;
    if (typed.length === 0) return;
    const marks = new Set(typed.map(({ letter }) => letter));
    const isRomance = marks.has('b') && marks.has('n') && !typed.some(({ colour }) => colour === 'white');
    const stated = typed.find(({ alphabet }) => alphabet)?.alphabet ?? (isRomance ? 'french' : 'english');
    const used = typed.flatMap(({ letters, piece }) => (letters && !piece ? letters : []));
    const lettering = new Lettering(used, stated, this.captions, vocabulary, draft.reading);
    const listed: PlacedMan[] = [];
    this.lettering = lettering;
    for (const [index, { letters, piece: called, attributes, square, location, ...man }] of typed.entries()) {
      const read = () => {
        const caption = this.captionAt(square);
        const named = called ?? (caption && lettering.yieldsTo(letters, caption) ? caption.piece : undefined);
        const piece = named
          ? supported(named, called ? letters : (caption?.name ?? ''), vocabulary)
          : letters
            ? lettering.pieceOf(letters)
            : this.bareMan(index, listed.at(-1));
        const colour = isRomance ? (man.letter === 'b' ? 'white' : 'black') : man.colour;
        this.noteLetters(letters, piece);
        place(listed, { colour, piece, ...(attributes.length > 0 && { attributes }), square });
      };
      if (!draft.isHopeless) draft.attempt(read, () => location);
    }
    draft.attempt(
      () => this.merge(listed),
      () => typed[0].location,
    );
  }

  /** Lists beside a FEN repeat it, or give the men that it cannot show. */
  private merge(listed: readonly PlacedMan[]): void {
    const { men } = this.draft;
    const isWhole =
      men.length > 0 &&
      listed.some(({ colour }) => colour === 'white') &&
      listed.some(({ colour }) => colour === 'black');
    const differ = (square: Square) => new InputError(`the lists and the FEN differ on ${makeSquare(square)}`);
    const unlisted = isWhole ? men.find(({ square }) => !manOn(listed, square)) : undefined;
    if (unlisted && this.draft.errors.length === 0) throw differ(unlisted.square);
    for (const man of listed) {
      const shown = manOn(men, man.square);
      const isFairy = man.colour === 'neutral' || !isOrthodox(man.piece) || man.attributes;
      if (!isFairy && (shown ? shown.piece !== man.piece || shown.colour !== man.colour : isWhole))
        throw differ(man.square);
      if (shown) men[men.indexOf(shown)] = man;
      else men.push(man);
    }
  }

  /** The piece that letters stand for in a twin. */
  readonly pieceOf = (letters: string): string | undefined => this.lettering?.pieceOf(letters);

  respell(solution: string): string {
    return this.lettering?.respell(solution, this.pieces) ?? solution;
  }
}
