import { lowestBit } from '../board/bitboard.js';
import { opponentOf, pieceOf, type SideCode } from '../board/man.js';
import { NO_SQUARE, type Square } from '../board/square.js';
import type { Army } from '../rules/army.js';
import type { GameView as Game } from '../rules/game-view.js';
import { passesAll } from '../rules/man-filters.js';
import type { Piece } from '../rules/piece.js';
import type { Rule } from '../rules/rule.js';
import { standingOf, userOf, walkerOf, walkingAs } from '../rules/stance.js';
import { piece } from './gaits.js';
import { anywhere, RESTRICTS } from './restricted.js';

const BORROWERS = ['O', 'F'];
const borrowed = (symbol: string) => `${symbol}'`;
const hasPawnSteps = ({ pawn, takesEnPassant }: Piece) => Boolean(pawn ?? takesEnPassant);

/** A pawn's walk as it is lent: without en passant, and good from the first rank too. */
const asLent = (pawn: Piece): Piece => ({
  ...piece(borrowed(pawn.symbol), pawn.name, pawn.definition, pawn.awakeGaits ?? pawn.gaits),
  promotee: false,
});

/** Finds the pieces whose walks a man may borrow. Sets of pieces have a bit for each. */
class Lenders {
  private readonly all: number;
  /** By piece: the one whose walk a borrower uses for it. */
  readonly walks: readonly number[];
  /** By side and square: the pieces for which the borrower there has been asked. */
  private readonly asked = new Int32Array(128);
  private searching = false;
  /** While a borrower is tried as a link of a chain: its square, and the pieces that it is tried as. */
  private link = NO_SQUARE;
  private linkPieces = 0;

  constructor(
    { pieces }: Army,
    private readonly borrower: number,
    private readonly lenderOf: (side: SideCode) => SideCode,
  ) {
    const indexOf = (symbol: string) => pieces.findIndex((other) => other.symbol === symbol);
    this.walks = pieces.map(({ symbol }, index) => Math.max(index, indexOf(borrowed(symbol))));
    this.all = pieces.reduce((all, { symbol }, index) => (BORROWERS.includes(symbol) ? all : all | (1 << index)), 0);
  }

  of(game: Game, side: SideCode, square: Square): number {
    // The search itself follows the chains, so whatever else asks meanwhile finds a borrower without a walk.
    if (this.searching) return square === this.link ? this.linkPieces : 0;
    this.searching = true;
    this.asked.fill(0);
    const pieces = this.search(game, side, square, this.all);
    this.searching = false;
    return pieces;
  }

  private search(game: Game, side: SideCode, square: Square, wanted: number): number {
    const { position, army, rules } = game;
    const lender = this.lenderOf(side);
    const men = position.men[lender];
    const ownWalks = rules.stances.length === 1;
    let found = 0;
    this.asked[64 * side + square] |= wanted;
    for (let from = men.first(); from !== NO_SQUARE; from = men.after(from)) {
      if (from === square) continue;
      const isLink = pieceOf(position.cells[from]) === this.borrower;
      if (!isLink) {
        if (!ownWalks || game.walksTo(lender, from, square))
          found |= this.observing(game, lender, from, square) & wanted;
        continue;
      }
      let passed = 0;
      for (let left = wanted & ~found & ~this.asked[64 * lender + from]; left; left &= left - 1) {
        const kind = lowestBit(left);
        if (ownWalks && !army.walkAs(this.walks[kind], lender).captures.openRoute(from, square, position.occupied))
          continue;
        this.link = from;
        this.linkPieces = 1 << kind;
        if (this.observing(game, lender, from, square) & (1 << this.borrower)) passed |= 1 << kind;
        this.link = NO_SQUARE;
      }
      if (passed !== 0) found |= this.search(game, lender, from, passed);
    }
    return found;
  }

  private observing(game: Game, side: SideCode, from: Square, square: Square): number {
    const pieces = game.walker.sight(side, from, square);
    return pieces !== 0 && passesAll(game.rules.observerFilters, game, side, from) ? pieces : 0;
  }
}

function borrowing(army: Army, borrower: number, lenderOf: (side: SideCode) => SideCode): Rule {
  const lenders = new Lenders(army, borrower, lenderOf);
  return {
    // A locust's way is not among the borrower's gaits.
    promises: { ...RESTRICTS, plainCaptures: !army.overleaps },
    stance(game, stance, inner) {
      if (walkerOf(stance) !== borrower) return inner(stance);
      let answer = 0;
      for (let pieces = lenders.of(game, userOf(stance), standingOf(stance)); pieces; pieces &= pieces - 1) {
        answer |= inner(walkingAs(stance, lenders.walks[lowestBit(pieces)]));
      }
      // Whatever walk it has borrowed, it is seen as what it is.
      return answer === 0 ? 0 : 1 << borrower;
    },
  };
}

function borrower(symbol: string, name: string, definition: string, lenderOf: (side: SideCode) => SideCode): Piece {
  return {
    ...piece(symbol, name, definition, anywhere),
    companions: (pieces) => pieces.filter(hasPawnSteps).map(asLent),
    rule: ({ army }, index) => borrowing(army, index, lenderOf),
  };
}

/** Pieces with no walk of their own. */
export const orphans: readonly Piece[] = [
  borrower(
    'O',
    'orphan',
    'Moves and attacks as every enemy that attacks it. An enemy orphan passes on the walk by which it attacks.',
    opponentOf,
  ),
  borrower(
    'F',
    'friend',
    'Moves and attacks as every man of its side that guards it. Another friend passes on the walk by which it guards.',
    (side) => side,
  ),
];
