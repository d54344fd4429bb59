import { Bitboard, bitboards, EVERYWHERE, lowestBit, NOWHERE, type Squares } from '../../board/bitboard.js';
import { isRoyal, KING, opponentOf, pieceOf, SIDES, type SideCode } from '../../board/man.js';
import type { Reach } from '../../board/reach.js';
import { NO_SQUARE, SQUARES, type Square } from '../../board/square.js';
import { type Army, ORTHODOX_SYMBOLS } from '../../rules/army.js';
import type { FinalPosition } from '../../rules/final-position.js';
import type { Model } from '../model/model.js';
import type { Places } from './places.js';

export const QUIET = 1;
export const CAPTURING = 2;

const arrivals = new Bitboard();
const promoted = new Bitboard();

/** A hopper may find a hurdle anywhere, so obstacles stop only the others. */
const isBlockable = ({ hops, overleaps }: Reach): boolean => !hops && !overleaps;

/** By square: those that a route from it needs empty. */
function passedBy(moves: Reach): Squares[] {
  return moves.aims.map((aims, from) =>
    aims
      .squares()
      .flatMap((to) => moves.routes(from, to))
      .reduce((passed, { empty }) => passed.or(empty), new Bitboard()),
  );
}

/**
 * The steps of one man on a board that is empty but for obstacles: men of the final position who stand there all the
 * time. No real board lets him do more. A king does not step where an obstacle attacks him by a leap, and a man who
 * checks an obstacle king by a leap gets no further, as he must be taken at once.
 */
export class Paths {
  /** By side: it has one king, who is its only man of that piece, and is never captured. */
  readonly hasKing: readonly boolean[];
  /** The obstacles that have stood in the way since this was last cleared. */
  readonly met = new Bitboard();
  /** By square: where the rules let any step from it arrive. */
  readonly allowed: readonly Squares[];
  /** The squares on which the last `step` has let a pawn be taken en passant. */
  readonly passed = new Bitboard();
  /** By `walkIndex` and square, for such pawns: the squares that a step may pass. */
  private readonly passes: readonly (readonly Squares[] | undefined)[];
  private readonly army: Army;
  private readonly obstacles = new Bitboard();
  /** By side: where its king ends, if he has to heed checks; and where obstacles guard, once that is known. */
  private readonly kings: readonly Square[];
  private readonly guarded = bitboards(2);
  private readonly guards = bitboards(2);
  private knowsGuards = 0;
  /** By `walkIndex`: the squares from which a leap checks the other king where he ends. */
  private readonly checking: readonly Squares[];
  /** One bit for each piece that may move as any other, and all their ways. */
  private readonly strays: number;
  private readonly reaches: readonly Reach[];
  /** The same for those that are not known to be stopped only where they could arrive. */
  private readonly lame: number;

  constructor(
    { game, assumes, changes }: Model,
    private readonly final: FinalPosition,
  ) {
    const { army, position } = game;
    const men = SIDES.map((side) => position.men[side].squares().map((square) => position.cells[square]));
    const heedsChecks = assumes.attackIsCheck && assumes.checksAreKnown && assumes.noExceptions;
    const { allowsStep } = changes;
    this.army = army;
    this.allowed = SQUARES.map((from) =>
      allowsStep ? Bitboard.of(SQUARES.filter((to) => allowsStep(from, to))) : EVERYWHERE,
    );
    this.hasKing = men.map((own) => {
      const [king, ...others] = own.filter((man) => pieceOf(man) === KING);
      return assumes.kingsStay && isRoyal(king ?? 0) && others.length === 0 && !army.promotions.includes(KING);
    });
    this.kings = SIDES.map((side) => {
      const king = final.men[side].squares().find((square) => pieceOf(final.manOn(square)) === KING);
      return heedsChecks && this.hasKing[side] ? (king ?? NO_SQUARE) : NO_SQUARE;
    });
    this.checking = army.walks.map(({ captures }, index) => {
      const king = this.kings[opponentOf(index & 1)];
      if (king === NO_SQUARE || !isBlockable(captures)) return NOWHERE;
      return Bitboard.of(captures.origins[king].squares().filter((from) => captures.openRoute(from, king, EVERYWHERE)));
    });
    this.lame = army.pieces.reduce(
      (bits, { symbol }, piece) => (ORTHODOX_SYMBOLS.includes(symbol) && !allowsStep ? bits : bits | (1 << piece)),
      0,
    );
    this.reaches = [...new Set(army.walks.flatMap(({ moves, captures }) => [moves, captures]))];
    this.passes = army.walks.map(({ moves }, index) =>
      (army.enPassantPawns >> (index >> 1)) & 1 ? passedBy(moves) : undefined,
    );
    const royals = changes.kingsStray ? men.flat().filter(isRoyal) : [];
    this.strays = royals.reduce((bits, man) => bits | (1 << pieceOf(man)), 0);
  }

  setObstacles(obstacles: Squares): void {
    this.obstacles.copy(obstacles);
    this.knowsGuards = 0;
  }

  isStraying(piece: number): boolean {
    return ((this.strays >> piece) & 1) !== 0;
  }

  /** Adds the places that one move of some kinds leads to from others. */
  step(side: SideCode, from: Places, kinds: number, into: Places): void {
    const { army, obstacles, met } = this;
    this.passed.clear();
    const king = this.kings[opponentOf(side)];
    const kingStands = king !== NO_SQUARE && obstacles.has(king);
    for (let pieces = from.pieces; pieces !== 0; pieces &= pieces - 1) {
      const piece = lowestBit(pieces);
      const squares = from.squares[piece];
      const { moves, captures, promotionSquares } = army.walkAs(piece, side);
      const checking = kingStands ? this.checking[2 * piece + side] : NOWHERE;
      const passes = this.passes[2 * piece + side];
      if (squares.meets(checking)) met.add(king);
      arrivals.clear();
      for (let square = squares.first(); square !== NO_SQUARE; square = squares.after(square)) {
        if (checking.has(square)) continue;
        if (this.isStraying(piece)) for (const reach of this.reaches) this.reach(reach, square);
        if (kinds & QUIET) this.reach(moves, square);
        if (kinds & QUIET && passes) this.passed.or(passes[square]);
        if (kinds & CAPTURING && (captures !== moves || !(kinds & QUIET))) this.reach(captures, square);
      }
      // A mao is stopped by a man on a square that he could not move to.
      met.orBoth(((this.lame | this.strays) >> piece) & 1 ? EVERYWHERE : arrivals, obstacles);
      arrivals.andNot(obstacles);
      if (piece === KING && this.kings[side] !== NO_SQUARE) this.keepUnguarded(side);
      if (!promoted.both(arrivals, promotionSquares).isEmpty())
        for (const officer of army.promotions) into.add(officer, promoted);
      into.add(piece, arrivals.andNot(promoted));
    }
  }

  private reach(reach: Reach, from: Square): void {
    arrivals.orBoth(isBlockable(reach) ? reach.scan(from, this.obstacles) : reach.arrivals[from], this.allowed[from]);
  }

  private keepUnguarded(side: SideCode): void {
    const { army, final } = this;
    const guarded = this.guarded[side];
    const guards = this.guards[side];
    const opponent = opponentOf(side);
    if (!((this.knowsGuards >> side) & 1)) {
      guards.both(this.obstacles, final.men[opponent]);
      guarded.clear();
      for (let square = guards.first(); square !== NO_SQUARE; square = guards.after(square)) {
        const { captures } = army.walkOf(final.manOn(square), opponent);
        if (isBlockable(captures)) guarded.or(captures.scan(square, EVERYWHERE));
      }
      this.knowsGuards |= 1 << side;
    }
    if (arrivals.meets(guarded)) this.met.or(guards);
    arrivals.andNot(guarded);
  }
}
