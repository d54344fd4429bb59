import type { ManCode } from '../board/man.js';
import {
  BISHOP,
  belongsTo,
  KING,
  KNIGHT,
  opponentOf,
  PAWN,
  pieceOf,
  QUEEN,
  ROOK,
  type SideCode,
} from '../board/man.js';
import { NO_SQUARE, rankOf, SQUARES, type Square, shifted } from '../board/square.js';

/** The man on each square of an orthodox position. */
export type Cells = ArrayLike<ManCode>;

const ARRAY = [ROOK, KNIGHT, BISHOP, QUEEN, KING, BISHOP, KNIGHT, ROOK];

export const isMan = (man: ManCode, side: SideCode, piece: number): boolean =>
  belongsTo(man, side) && pieceOf(man) === piece;

/** Counted from a side's own end of the board, from 0. */
export const ownRank = (square: Square, side: SideCode): number => rankOf(square ^ (56 * side));

export const homesOf = (side: SideCode, piece: number): Square[] =>
  (piece === KING || piece === QUEEN ? [ARRAY.indexOf(piece)] : [ARRAY.indexOf(piece), ARRAY.lastIndexOf(piece)]).map(
    (file) => 56 * side + file,
  );

function isStep(piece: number, files: number, ranks: number): boolean {
  const length = files * files + ranks * ranks;
  if (piece === KNIGHT) return length === 5;
  return (length === 1 && piece !== BISHOP) || (length === 2 && piece !== ROOK);
}

const steps: Square[][][] = [];

/** By square: where an officer's shortest moves lead. They take it wherever its longer ones would. */
function stepsOf(piece: number): Square[][] {
  if (steps[piece]) return steps[piece];
  const offsets = [-2, -1, 0, 1, 2];
  const vectors = offsets.flatMap((files) => offsets.map((ranks) => [files, ranks]));
  const own = vectors.filter(([files, ranks]) => isStep(piece, files, ranks));
  steps[piece] = SQUARES.map((from) =>
    own.map(([files, ranks]) => shifted(from, files, ranks)).filter((to) => to !== NO_SQUARE),
  );
  return steps[piece];
}

/** Where the officers of a position can have come from, given the men that have never moved. */
export class OfficerOrigins {
  /** Pawns at home, the men that are said not to have moved, and the officers that these shut in. */
  private readonly walls = new Uint8Array(64);

  constructor(
    private readonly cells: Cells,
    private readonly unmoved: readonly Square[],
  ) {
    const { walls } = this;
    const shut: Square[] = [];
    for (const side of [0, 1]) {
      ARRAY.forEach((piece, file) => {
        const [home, pawn] = [56 * side + file, 8 + 40 * side + file];
        if (isMan(cells[pawn], side, PAWN)) walls[pawn] = 1;
        if (isMan(cells[home], side, piece)) walls[home] = 1;
        if (walls[home] && !unmoved.includes(home)) shut.push(home);
      });
    }
    const isFree = (home: Square) => walls[home] && stepsOf(pieceOf(cells[home]))[home].some((to) => !walls[to]);
    for (let free = shut.find(isFree); free !== undefined; free = shut.find(isFree)) walls[free] = 0;
  }

  /** The squares that an officer can ever have reached from one. */
  private range(side: SideCode, piece: number, start: Square): Square[] {
    const reached = [start];
    if (this.walls[start]) return reached;
    const closed = this.walls.slice();
    const moves = stepsOf(piece);
    // A rook or queen beside a king that never moved would have had to be taken, unless it has only just come.
    const [king] = homesOf(opponentOf(side), KING);
    if ((piece === ROOK || piece === QUEEN) && this.unmoved.includes(king)) {
      for (const beside of [king - 1, king + 1]) if (!isMan(this.cells[beside], side, piece)) closed[beside] = 1;
    }
    closed[start] = 1;
    for (const from of reached) {
      for (const to of moves[from]) {
        if (!closed[to]) reached.push(to);
        closed[to] = 1;
      }
    }
    return reached;
  }

  /** Whether a pawn can have promoted and then come to this square. */
  mayBePromoted(side: SideCode, square: Square): boolean {
    const piece = pieceOf(this.cells[square]);
    return piece !== KING && this.range(side, piece, square).some((other) => ownRank(other, side) === 7);
  }

  /** Among a side's `own` men, the officers of one kind: those that no home square can account for, and how many at least are promoted. */
  account(
    side: SideCode,
    own: readonly Square[],
    piece: number,
  ): { men: Square[]; strangers: Square[]; promoted: number } {
    const men = own.filter((square) => pieceOf(this.cells[square]) === piece);
    if (men.length === 0) return { men, strangers: [], promoted: 0 };
    const ranges = homesOf(side, piece).map((home) => this.range(side, piece, home));
    const originals = men.filter((square) => ranges.some((range) => range.includes(square)));
    const used = ranges.filter((range) => originals.some((square) => range.includes(square))).length;
    const strangers = men.filter((square) => !originals.includes(square));
    return { men, strangers, promoted: men.length - Math.min(used, originals.length) };
  }

  /** The missing bishops that never left home, where no pawn can have taken them. */
  lostAtHome(side: SideCode): number {
    const isShut = (home: Square) => stepsOf(BISHOP)[home].every((to) => this.walls[to]);
    return homesOf(side, BISHOP).filter((home) => isShut(home) && !isMan(this.cells[home], side, BISHOP)).length;
  }
}
