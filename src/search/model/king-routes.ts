import { Bitboard, bitboards, type Squares } from '../../board/bitboard.js';
import type { CompiledRoute } from '../../board/compiled-route.js';
import { opponentOf, type SideCode } from '../../board/man.js';
import { NO_SQUARE, SQUARES, type Square } from '../../board/square.js';
import type { Army } from '../../rules/army.js';
import type { Game } from '../../rules/game.js';

/** What keeps a route from being open. */
export class Obstacles {
  readonly blockers = new Bitboard();
  readonly missingHurdles = new Bitboard();

  /** Looks at a route with men on these squares. */
  of(route: CompiledRoute, occupied: Squares): this {
    this.blockers.both(route.empty, occupied);
    this.missingHurdles.except(route.hurdles, occupied);
    return this;
  }
}

/** The route by which a piece would check a king. */
export interface Check {
  readonly piece: number;
  readonly route: CompiledRoute;
}

/** Every route by which one side's pieces could attack a king on one square, wherever they may stand. */
export class RoutesToKing {
  /** The squares on which a man may serve as the hurdle of a check. */
  readonly hurdles = new Bitboard();
  /** By square: the checks that a man there would block, and the squares that they come from. */
  readonly pins: readonly Check[][] = SQUARES.map(() => []);
  readonly pinners: readonly Bitboard[] = bitboards(64);

  constructor(army: Army, side: SideCode, king: Square) {
    for (let piece = 0; piece < army.pieces.length; piece++) {
      const { captures } = army.walkAs(piece, side);
      for (const route of captures.origins[king].squares().flatMap((from) => captures.routes(from, king))) {
        this.hurdles.or(route.hurdles);
        for (const square of route.empty.squares()) {
          this.pins[square].push({ piece, route });
          this.pinners[square].add(route.from);
        }
      }
    }
  }
}

/** The same for each square of the king, worked out when first needed. */
export class KingLines {
  private readonly known = new Array<RoutesToKing | undefined>(64).fill(undefined);

  constructor(
    private readonly army: Army,
    private readonly side: SideCode,
  ) {}

  to(king: Square): RoutesToKing {
    this.known[king] ??= new RoutesToKing(this.army, this.side, king);
    return this.known[king];
  }
}

/** The route of a check that stands against a side. Undefined if there is none, or if it is no attack by a walk. */
export function checkAgainst(game: Game, side: SideCode): CompiledRoute | undefined {
  const { cells, kings, occupied } = game.position;
  const from = game.checkerOf(side);
  if (from === NO_SQUARE) return undefined;
  return game.army.walkOf(cells[from], opponentOf(side)).captures.openRoute(from, kings[side], occupied);
}
