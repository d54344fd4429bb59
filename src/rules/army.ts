import { bitboards, type Squares } from '../board/bitboard.js';
import {
  BLACK,
  colourOf,
  FIRST_ATTRIBUTE,
  isRoyal,
  KING,
  MAX_ATTRIBUTES,
  MAX_PIECES,
  type ManCode,
  PAWN,
  pieceOf,
  ROYAL,
  SIDES,
  type SideCode,
  WHITE,
  withPiece,
} from '../board/man.js';
import { InputError } from '../problem/error.js';
import type { Man } from '../problem/man.js';
import type { Piece } from './piece.js';
import { type Walk, walkOf } from './walk.js';

/** In the order of their indices in `board/man`. */
export const ORTHODOX_SYMBOLS = ['K', 'Q', 'R', 'B', 'S', 'P'];
const COLOURS = ['white', 'black', 'neutral'] as const;

/** The index of a side's piece in the tables of an army. */
export const walkIndex = (man: ManCode, side: SideCode): number => (pieceOf(man) << 1) | side;

/** The pieces of one game, numbered, with their tables. */
export class Army {
  /** By `walkIndex`. */
  readonly walks: readonly Walk[];
  /** By side and square: the squares from which any of its pieces could ever capture there. */
  readonly origins: readonly (readonly Squares[])[];
  /** The pieces that some pawn may become. */
  readonly promotions: readonly number[];
  /** Every kind of pawn may become each of them. */
  readonly promotesAlike: boolean;
  private readonly promotionsByPiece: readonly (readonly number[])[];
  /** One bit for each piece that is a pawn, and for each whose double step may be taken en passant. */
  readonly pawns: number;
  readonly enPassantPawns: number;
  /** The same for the pieces that capture en passant. */
  readonly enPassantTakers: number;
  private readonly steppers: number;
  /** By piece: the pawn by whose walk it captures en passant. */
  private readonly takers: readonly number[];
  /** Some piece needs a hurdle; some piece captures elsewhere than where it arrives. */
  readonly hops: boolean;
  readonly overleaps: boolean;

  /** The six standard pieces come first. `promotions` gives the symbols of the pieces that a pawn may become. */
  constructor(
    readonly pieces: readonly Piece[],
    /** The names of the attributes that men may have besides royalty, in the order of their bits. */
    readonly attributes: readonly string[],
    promotions: (pawn: Piece) => readonly string[],
    /** Those of the attributes that only the rules see. */
    private readonly marks: ReadonlySet<string>,
  ) {
    if (attributes.length > MAX_ATTRIBUTES) throw new InputError(`the limit is ${MAX_ATTRIBUTES} kinds of attribute`);
    if (pieces.length > MAX_PIECES) throw new InputError(`the limit is ${MAX_PIECES} kinds of piece in one position`);
    const bitsOf = (test: (piece: Piece) => unknown) =>
      pieces.reduce((bits, piece, index) => (test(piece) ? bits | (1 << index) : bits), 0);
    this.pawns = bitsOf((piece) => piece.pawn);
    this.enPassantPawns = bitsOf((piece) => piece.pawn?.enPassant ?? piece.isTakenEnPassant);
    this.steppers = this.pawns | this.enPassantPawns;
    this.enPassantTakers = this.enPassantPawns | bitsOf((piece) => piece.takesEnPassant || piece.borrowsEnPassant);
    this.takers = pieces.map(({ takesEnPassant }, index) =>
      takesEnPassant ? this.indexOf(takesEnPassant === true ? 'P' : takesEnPassant) : index,
    );
    // A man that a rule makes promote, though it is no pawn, has the standard pawn's choice.
    this.promotionsByPiece = pieces.map((piece) =>
      promotions(piece.pawn ? piece : pieces[PAWN]).map((symbol) => this.indexOf(symbol)),
    );
    this.promotions = [...new Set(this.promotionsByPiece.flat())];
    this.promotesAlike = this.promotionsByPiece.every((list) => list.join() === this.promotions.join());
    this.walks = pieces.flatMap((piece) => [walkOf(piece, WHITE), walkOf(piece, BLACK)]);
    this.hops = this.walks.some(({ moves, captures }) => moves.hops || captures.hops);
    this.overleaps = this.walks.some(({ captures }) => captures.overleaps);
    this.origins = SIDES.map((side) =>
      bitboards(64).map((origins, target) => {
        for (let piece = 0; piece < pieces.length; piece++)
          origins.or(this.walkAs(piece, side).captures.origins[target]);
        return origins;
      }),
    );
  }

  walkOf(man: ManCode, side: SideCode): Walk {
    return this.walks[walkIndex(man, side)];
  }

  walkAs(piece: number, side: SideCode): Walk {
    return this.walks[(piece << 1) | side];
  }

  isPawn(man: ManCode): boolean {
    return ((this.pawns >> pieceOf(man)) & 1) !== 0;
  }

  /** Whether a man's move may promote it, or allow a capture en passant. */
  stepsAsPawn(man: ManCode): boolean {
    return ((this.steppers >> pieceOf(man)) & 1) !== 0;
  }

  promotionsOf(pawn: ManCode): readonly number[] {
    return this.promotionsByPiece[pieceOf(pawn)];
  }

  /** The man by whose walk this one captures en passant, or 0 if it has no such walk of its own. */
  enPassantTaker(man: ManCode): ManCode {
    if (!((this.enPassantTakers >> pieceOf(man)) & 1) || this.pieces[pieceOf(man)].borrowsEnPassant) return 0;
    return withPiece(man, this.takers[pieceOf(man)]);
  }

  indexOf(symbol: string): number {
    return this.pieces.findIndex((piece) => piece.symbol === symbol);
  }

  /** The bit that marks the men with an attribute, or 0 if the game has none. */
  bitOf(attribute: string): number {
    if (attribute === 'Royal') return ROYAL;
    return this.attributes.includes(attribute) ? FIRST_ATTRIBUTE << this.attributes.indexOf(attribute) : 0;
  }

  /** A man without the marks that only the rules see. */
  unmarked(man: ManCode): ManCode {
    // Where kings are not royal of themselves, a rule uses their royalty as a mark.
    const crown = pieceOf(man) === KING && !this.pieces[KING].royal ? ROYAL : 0;
    return [...this.marks].reduce((plain, mark) => plain & ~this.bitOf(mark), man & ~crown);
  }

  encode({ colour, piece, attributes = [] }: Man): ManCode {
    const index = this.indexOf(piece);
    const plain = (COLOURS.indexOf(colour) + 1) | (index << 2) | (this.pieces[index].royal ? ROYAL : 0);
    return attributes.reduce((man, attribute) => man | this.bitOf(attribute), plain);
  }

  decode(man: ManCode): Man {
    const plain = { colour: COLOURS[colourOf(man) - 1], piece: this.pieces[pieceOf(man)].symbol };
    const attributes = this.attributes.filter((attribute) => man & this.bitOf(attribute) && !this.marks.has(attribute));
    if (isRoyal(man) && !this.pieces[pieceOf(man)].royal && pieceOf(man) !== KING) attributes.unshift('Royal');
    return attributes.length > 0 ? { ...plain, attributes } : plain;
  }
}
