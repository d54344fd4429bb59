import { countBits, lowestBit } from '../board/bitboard.js';
import { opponentOf, pieceOf, type SideCode } from '../board/man.js';
import { NO_SQUARE, type Square } from '../board/square.js';
import type { Army } from '../rules/army.js';
import type { GameView as Game } from '../rules/game-view.js';
import { mayObserve } from '../rules/man-filters.js';
import type { Piece } from '../rules/piece.js';
import type { Rule } from '../rules/rule.js';
import {
  CAPTURING,
  ownStance,
  QUIETLY,
  type Stance,
  standingOf,
  targetOf,
  userOf,
  walkerOf,
  walkingAs,
} from '../rules/stance.js';
import { piece } from './gaits.js';
import { RESTRICTS } from './restricted.js';

const BORROWERS = ['O', 'F'];
/** In the symbol of a pawn's walk as it is lent, between the pawn's symbol and the borrower's. */
const LENT = "'";
const hasPawnSteps = ({ pawn, takesEnPassant }: Piece) => Boolean(pawn ?? takesEnPassant);

/** A pawn's walk as it is lent: good from the first rank too. */
const asLent = (lender: Piece, { symbol, borrowsEnPassant }: Piece): Piece => ({
  ...piece(lender.symbol + LENT + symbol, lender.name, lender.definition, lender.awakeGaits ?? lender.gaits),
  promotee: false,
  takesEnPassant: borrowsEnPassant && (lender.takesEnPassant ?? (lender.pawn?.enPassant && lender.symbol)),
});

/** Finds the pieces whose walks a man may borrow. Sets of pieces have a bit for each. */
class Lenders {
  private readonly borrowers: number;
  /** The pieces that lend. */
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
    this.walks = pieces.map(({ symbol }, index) => Math.max(index, indexOf(symbol + LENT + pieces[borrower].symbol)));
    const bitsOf = (test: (symbol: string) => boolean) =>
      pieces.reduce((bits, { symbol }, index) => (test(symbol) ? bits | (1 << index) : bits), 0);
    this.borrowers = bitsOf((symbol) => BORROWERS.includes(symbol));
    this.all = bitsOf((symbol) => !symbol.includes(LENT)) & ~this.borrowers;
  }

  of(game: Game, stance: Stance): number {
    const square = standingOf(stance);
    // The search itself follows the chains, so whatever else asks meanwhile finds a borrower without a walk.
    if (this.searching) return square === this.link ? this.linkPieces : 0;
    const wanted = this.useful(game, stance);
    if (wanted === 0) return 0;
    this.searching = true;
    this.asked.fill(0);
    const pieces = this.search(game, userOf(stance), square, wanted);
    this.searching = false;
    return pieces;
  }

  /** Whether no condition lets a man walk as another. */
  keepsWalks({ rules }: Game): boolean {
    return rules.stances.length === countBits(this.borrowers) && rules.overlookers.length === 0;
  }

  /** A stance that only captures asks about one square, which few walks lead to. */
  private useful(game: Game, stance: Stance): number {
    if (stance & QUIETLY || !this.keepsWalks(game)) return this.all;
    return this.leading(game, this.all, stance);
  }

  /** Those of some pieces whose walk leads to the target of a stance. */
  private leading({ walker, position }: Game, pieces: number, stance: Stance): number {
    let leading = 0;
    for (let left = pieces; left; left &= left - 1) {
      const reach = walker.reachOf(walkingAs(stance, this.walks[lowestBit(left)]), true);
      if (reach.openRoute(standingOf(stance), targetOf(stance), position.occupied)) leading |= left & -left;
    }
    return leading;
  }

  private search(game: Game, side: SideCode, square: Square, wanted: number): number {
    const { cells, men } = game.position;
    const lender = this.lenderOf(side);
    const keepsWalks = this.keepsWalks(game);
    let found = 0;
    this.asked[64 * side + square] |= wanted;
    for (let from = men[lender].first(); from !== NO_SQUARE && found !== wanted; from = men[lender].after(from)) {
      const kind = pieceOf(cells[from]);
      if (from === square) continue;
      if (kind === this.borrower) {
        const open = wanted & ~found & ~this.asked[64 * lender + from];
        const stance = ownStance(lender, from, kind, CAPTURING, square);
        const passed = this.passedOn(game, keepsWalks ? this.leading(game, open, stance) : open, stance);
        if (passed !== 0) found |= this.search(game, lender, from, passed);
      } else if (!keepsWalks || ((wanted >> kind) & 1 && game.walksTo(lender, from, square))) {
        found |= this.observing(game, lender, from, square) & wanted;
      }
    }
    return found;
  }

  /** Those of some pieces as which another borrower would observe the target of its stance. */
  private passedOn(game: Game, pieces: number, stance: Stance): number {
    let passed = 0;
    this.link = standingOf(stance);
    for (let left = pieces; left; left &= left - 1) {
      this.linkPieces = left & -left;
      if (this.observing(game, userOf(stance), this.link, targetOf(stance)) & (1 << this.borrower))
        passed |= left & -left;
    }
    this.link = NO_SQUARE;
    return passed;
  }

  private observing(game: Game, side: SideCode, from: Square, square: Square): number {
    const pieces = game.walker.sight(side, from, square);
    return pieces !== 0 && mayObserve(game, side, from, square) ? pieces : 0;
  }
}

function borrowing(army: Army, borrower: number, lenderOf: (side: SideCode) => SideCode): Rule {
  const lenders = new Lenders(army, borrower, lenderOf);
  return {
    promises: RESTRICTS,
    stance(game, stance, inner) {
      // Asked only how it has made a move without capture, it need not name its lender.
      if (walkerOf(stance) !== borrower || (!(stance & CAPTURING) && lenders.keepsWalks(game))) return inner(stance);
      let answer = 0;
      for (let pieces = lenders.of(game, stance); pieces; pieces &= pieces - 1) {
        answer |= inner(walkingAs(stance, lenders.walks[lowestBit(pieces)]));
      }
      // Whatever walk it has borrowed, it is seen as what it is.
      return answer === 0 ? 0 : 1 << borrower;
    },
  };
}

function borrower(walkless: Piece, lenderOf: (side: SideCode) => SideCode): Piece {
  const bare: Piece = {
    ...walkless,
    rule: ({ army }, index) => borrowing(army, index, lenderOf),
  };
  return {
    ...bare,
    // Its own gaits are all that it could ever borrow, which is what the prunings read.
    companions(pieces) {
      const gaits = new Set(pieces.flatMap((lender) => lender.awakeGaits ?? lender.gaits));
      return [{ ...bare, gaits: [...gaits] }, ...pieces.filter(hasPawnSteps).map((lender) => asLent(lender, bare))];
    },
  };
}

/** Pieces with no walk of their own. */
export const orphans: readonly Piece[] = [
  borrower(
    piece(
      'O',
      'orphan',
      'Moves and attacks as every enemy that attacks it. An enemy orphan passes on the walk by which it attacks.',
    ),
    opponentOf,
  ),
  borrower(
    {
      ...piece(
        'F',
        'friend',
        'Moves and attacks as every man of its side that guards it. Another friend passes on the walk by which it guards.',
      ),
      borrowsEnPassant: true,
    },
    (side) => side,
  ),
];
