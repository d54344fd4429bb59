import { Bitboard, bitboards, EVERYWHERE, lowestBit, type Squares } from '../../board/bitboard.js';
import { type Field, firstOf, inField, KING_SQUARE, squareInField, withoutFirst } from '../../board/field.js';
import type { ManCode, SideCode } from '../../board/man.js';
import { colourOfSide, KING, NEUTRAL, opponentOf, ROYAL, withPiece } from '../../board/man.js';
import type { Position } from '../../board/position.js';
import { distance, NO_SQUARE, type Square } from '../../board/square.js';
import type { Game } from '../../rules/game.js';
import type { Assumptions } from './assumptions.js';
import type { Rebirths } from './effects.js';

/** A king that walks as one, belongs to one side, and has no attribute. */
export const plainKing = (side: SideCode): ManCode => withPiece(ROYAL | colourOfSide(side), KING);

export const hasPlainKing = ({ cells, kings }: Position, side: SideCode): boolean =>
  kings[side] !== NO_SQUARE && cells[kings[side]] === plainKing(side);

/** What each piece guards of one king's field from each square, with every line open and every hurdle in place. */
export class FieldGuards {
  private readonly fields: Uint16Array;
  /** By piece and part of the field. Those of several squares are filled in as they are asked for. */
  private readonly guarding: (Squares | undefined)[];

  constructor(pieces: number, fieldOf: (piece: number, from: Square) => Field) {
    this.fields = new Uint16Array(64 * pieces);
    this.guarding = new Array(pieces << 9).fill(undefined);
    for (let piece = 0; piece < pieces; piece++) {
      const bySquare = bitboards(9);
      for (let from = 0; from < 64; from++) {
        const field = fieldOf(piece, from);
        this.fields[(piece << 6) | from] = field;
        for (let rest = field; rest !== 0; rest = withoutFirst(rest)) bySquare[lowestBit(rest)].add(from);
      }
      for (let bit = 0; bit < 9; bit++) this.guarding[(piece << 9) | (1 << bit)] = bySquare[bit];
      this.guarding[piece << 9] = EVERYWHERE;
    }
  }

  from(piece: number, square: Square): Field {
    return this.fields[(piece << 6) | square];
  }

  /** The squares from which a piece guards all of a part of the field. */
  squaresFor(piece: number, part: Field): Squares {
    return this.guarding[(piece << 9) | part] ?? this.findSquares(piece, part);
  }

  checkingSquares(piece: number): Squares {
    return this.squaresFor(piece, KING_SQUARE);
  }

  private findSquares(piece: number, part: Field): Squares {
    const squares = new Bitboard().both(
      this.squaresFor(piece, firstOf(part)),
      this.squaresFor(piece, withoutFirst(part)),
    );
    this.guarding[(piece << 9) | part] = squares;
    return squares;
  }
}

/**
 * What one side's men could do to the other king's field in the best case. A man inside the field also counts as
 * guarding its own square if the king may be unable to take it.
 */
export class Guards {
  /** The kings can never stand side by side. */
  private readonly kingsRepel: boolean;
  private readonly capturesMayFail: boolean;
  /** The side's men but for their piece: its own and neutral, royal or not, with every set of attributes. */
  private readonly kinds: readonly ManCode[];
  private readonly known = new Array<FieldGuards | undefined>(64).fill(undefined);

  constructor(
    private readonly game: Game,
    private readonly side: SideCode,
    assumes: Assumptions,
    private readonly rebirths: Rebirths,
  ) {
    const marks = Array.from({ length: 2 << game.army.attributes.length }, (_, bits) => bits * ROYAL);
    this.kingsRepel = assumes.attackIsCheck && assumes.plainCaptures && hasPlainKing(game.position, opponentOf(side));
    this.capturesMayFail = !assumes.plainCaptures || !assumes.freeCaptures;
    this.kinds = assumes.victimsReturn ? marks.flatMap((bits) => [bits | colourOfSide(side), bits | NEUTRAL]) : [];
  }

  around(king: Square): FieldGuards {
    return this.known[king] ?? this.prepare(king);
  }

  private prepare(king: Square): FieldGuards {
    const guards = new FieldGuards(this.game.army.pieces.length, (piece, from) => this.fieldOf(piece, from, king));
    this.known[king] = guards;
    return guards;
  }

  private fieldOf(piece: number, from: Square, king: Square): Field {
    const field = inField(this.game.army.walkAs(piece, this.side).aims[from], king);
    if (distance(from, king) > 1) return field;
    if (from === king || (piece === KING && this.kingsRepel)) return 0;
    return this.protectsItself(piece, from) ? field | squareInField(from, king) : field;
  }

  /** A man that the king takes may be reborn with check, or the rules may forbid the capture. */
  private protectsItself(piece: number, square: Square): boolean {
    const { game, side } = this;
    if (this.capturesMayFail || piece === KING) return true;
    return this.kinds.some((kind) => {
      const man = withPiece(kind, piece);
      const home = this.rebirths.homeOf(man, square, opponentOf(side));
      return (
        home !== NO_SQUARE && (game.promotes(man, side, home) || game.army.walkOf(man, side).aims[home].has(square))
      );
    });
  }
}
