import { Bitboard, NOWHERE, type Squares } from '../board/bitboard.js';
import { BLACK, type SideCode } from '../board/man.js';
import { Reach } from '../board/reach.js';
import type { Gait, Route } from '../board/route.js';
import { rankOf, SQUARES, type Square } from '../board/square.js';
import type { Piece } from './piece.js';

/** How one side's piece moves and captures. */
export interface Walk {
  /** The two are one object where they agree. */
  readonly moves: Reach;
  readonly captures: Reach;
  /** By square: where it could ever capture. */
  readonly aims: readonly Squares[];
  /** By square: where it could ever capture or arrive. */
  readonly ranges: readonly Squares[];
  readonly promotionSquares: Squares;
}

const turn = (square: Square): Square => 63 - square;

function turned(gait: Gait): Gait {
  const turnRoute = ({ to, empty, hurdles, victim }: Route): Route => ({
    to: turn(to),
    empty: empty?.map(turn),
    hurdles: hurdles?.map(turn),
    victim: victim === undefined ? undefined : turn(victim),
  });
  return { ...gait, routes: (from) => gait.routes(turn(from)).map(turnRoute) };
}

/** The gait with no route from one rank, but for some squares. */
export function idleOn(rank: number, gait: Gait, awake: readonly Square[] = []): Gait {
  return {
    only: gait.only,
    routes: (from) => (rankOf(from) === rank && !awake.includes(from) ? [] : gait.routes(from)),
  };
}

/** A white piece's gaits, with a pawn idle on its first rank if it is so. */
export function gaitsOf({ pawn, gaits }: Piece, awake?: readonly Square[]): readonly Gait[] {
  return pawn?.idleOnFirstRank ? gaits.map((gait) => idleOn(pawn.promotionRank < 4 ? 7 : 0, gait, awake)) : gaits;
}

function compile(piece: Piece, side: SideCode): Walk {
  let gaits = gaitsOf(piece, side === BLACK ? piece.pawn?.awakeOn?.map(turn) : piece.pawn?.awakeOn);
  if (side === BLACK) gaits = gaits.map((gait) => (gait.symmetric ? gait : turned(gait)));
  const moves = new Reach(gaits.filter((gait) => gait.only !== 'captures'));
  const diverges = gaits.some((gait) => gait.only);
  const captures = diverges ? new Reach(gaits.filter((gait) => gait.only !== 'moves')) : moves;
  const { aims } = captures;
  const ranges = diverges ? aims.map((squares, from) => new Bitboard().or(squares).or(moves.aims[from])) : aims;
  const promotes = (square: Square) => rankOf(side === BLACK ? turn(square) : square) === piece.pawn?.promotionRank;
  return {
    moves,
    captures,
    aims,
    ranges,
    promotionSquares: piece.pawn
      ? Bitboard.of(piece.pawn.promotionSquares?.[side] ?? SQUARES.filter(promotes))
      : NOWHERE,
  };
}

const compiled = [new WeakMap<Piece, Walk>(), new WeakMap<Piece, Walk>()];

/** Tables are built when a piece is first needed, and shared by all games. */
export function walkOf(piece: Piece, side: SideCode): Walk {
  const sameForBoth = !piece.pawn && piece.gaits.every((gait) => gait.symmetric);
  const known = compiled[sameForBoth ? 0 : side];
  const walk = known.get(piece) ?? compile(piece, side);
  known.set(piece, walk);
  return walk;
}
