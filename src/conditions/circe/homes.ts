import {
  type Army,
  EVERYWHERE,
  type Game,
  isRoyal,
  type ManCode,
  NO_SQUARE,
  Origins,
  pieceOf,
  type Rule,
  type RuleContext,
  type SideCode,
  type Square,
  walkIndex,
  withPiece,
} from '../../kit/index.js';
import { markPromotions } from './frischauf.js';
import { joined } from './joined.js';
import { fixedSquare, promotionSquare } from './squares.js';
import type { Variant } from './variant.js';

/** The home squares of a variant: where men return to, or set out from, as far as no move decides it. */
export class Homes {
  /** What `Diametral` or `VerticalMirror` does to a square, as bits to flip. */
  readonly turn: number;
  /** What has to be remembered for them. */
  readonly memory: Rule;
  /** By `walkIndex` and square. */
  private readonly table: Int8Array;
  private readonly army: Army;
  private readonly origins: Origins | undefined;
  private readonly promoted: number;
  /** One bit for each piece that the rule concerns. */
  private readonly pieces: number;

  constructor(
    context: RuleContext,
    private readonly variant: Variant,
  ) {
    const { army } = context;
    const { place, turn, mirror, concerned } = variant;
    this.army = army;
    this.turn = turn === 'Diametral' ? 63 : turn === 'VerticalMirror' ? 7 : 0;
    this.promoted = turn === 'Frischauf' ? army.bitOf('Frischauf') : 0;
    this.pieces = variant.april ? concerned.reduce((bits, symbol) => bits | (1 << army.indexOf(symbol)), 0) : -1;
    if (place === 'Diagram') this.origins = new Origins(context.reserveCells(Origins.CELLS), EVERYWHERE);
    const { promises, ...following } = this.origins?.rule ?? {};
    this.memory = joined(
      promises && { ...following, promises: { plainQuietMoves: false, plainCaptures: false } },
      this.promoted ? markPromotions(this.promoted) : undefined,
    );
    this.table = new Int8Array(64 * army.walks.length);
    for (let index = 0; index < this.table.length; index++) {
      const side = ((index >> 6) & 1) ^ (mirror ? 1 : 0);
      this.table[index] = fixedSquare(army, variant, withPiece(0, index >> 7), index & 63, side) ^ this.turn;
    }
  }

  /** Whether the rule applies to a man. */
  concerns(man: ManCode): boolean {
    return ((this.pieces >> pieceOf(man)) & 1) !== 0 && (this.variant.kings === 'RexInclusive' || !isRoyal(man));
  }

  /** Whether a man returns on its promotion rank, whatever the variant's place is. */
  isPromoted(man: ManCode): boolean {
    return (man & this.promoted) !== 0;
  }

  /** The home of a man of `side` from a square, unless the place is `Diagram`. */
  fixed(man: ManCode, square: Square, side: SideCode): Square {
    if (man & this.promoted) return promotionSquare(this.army, square, this.variant.mirror ? side ^ 1 : side);
    return this.table[(walkIndex(man, side) << 6) | square];
  }

  /** The same for any place. `before` is where the man stood before the move that is being played. */
  of({ position }: Game, man: ManCode, square: Square, side: SideCode, before = square): Square {
    if (this.origins === undefined || man & this.promoted) return this.fixed(man, square, side);
    const origin = this.origins.of(position, before);
    return origin === NO_SQUARE ? NO_SQUARE : origin ^ this.turn;
  }

  /** The home of the man on a square, who may walk as another piece, or NO_SQUARE if another man is there. */
  free(game: Game, square: Square, side: SideCode, piece = pieceOf(game.position.cells[square])): Square {
    const { cells } = game.position;
    const home = this.of(game, withPiece(cells[square], piece), square, side);
    return home === square || cells[home] === 0 ? home : NO_SQUARE;
  }

  /** Whether some pawn has a fixed home on which it promotes. */
  mayPromote(): boolean {
    return this.table.some((home, index) => this.army.walks[index >> 6].promotionSquares.has(home));
  }
}
