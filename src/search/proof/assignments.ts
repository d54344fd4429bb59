import { Bitboard, type Squares } from '../../board/bitboard.js';
import { KING, pieceOf, ROOK, type SideCode } from '../../board/man.js';
import { CASTLING_CELL, type Position } from '../../board/position.js';
import { NO_SQUARE, type Square } from '../../board/square.js';
import { kingHome, UNMOVED } from '../../rules/castling.js';
import type { FinalPosition } from '../../rules/final-position.js';
import { NEVER, placeOf } from '../model/distances.js';
import { capturesIn, movesIn } from './cost-list.js';
import type { Ends } from './costs.js';
import type { Legs } from './legs.js';

/** The files from the king's home to the rook's: no castling, short, and long. */
const WINGS = [0, 3, -4];

/**
 * Goes through the ways in which one side's men could fill its places of the final position. The others are captured.
 *
 * Like men cannot be told apart, so a man who stands on such a place is taken to stay: if he leaves and another comes,
 * their two journeys join to one through that place, which costs no less. Castling is the first move of its king and
 * its rook, so each way to castle is tried as if it were played now.
 */
export class Assignments {
  private readonly movable = new Bitboard();
  private readonly filled = new Bitboard();
  /** The places of the men who are elsewhere, and the places that are not filled. */
  private readonly loose = new Int32Array(64);
  private readonly open = new Int32Array(64);
  private looseCount = 0;
  private openCount = 0;
  /** By open place: the fewest moves that it and those after it take. */
  private readonly rest = new Int32Array(65);
  private readonly settled = new Int32Array(64);
  private settledCount = 0;
  private accepts: () => boolean = () => true;

  constructor(
    private readonly position: Position,
    private readonly final: FinalPosition,
    private readonly side: SideCode,
    private readonly legs: Legs,
    private readonly ends: Ends,
    private readonly unmoved: Squares,
    private readonly hasKing: boolean,
  ) {}

  /** Sets the legs to each assignment within so many moves and captures, until one is accepted. */
  some(moves: number, captures: number, accepts: () => boolean): boolean {
    const { legs } = this;
    const home = kingHome(this.side);
    const rights = this.position.cells[CASTLING_CELL];
    this.accepts = accepts;
    for (let index = 0; index < WINGS.length; index++) {
      const wing = WINGS[index];
      if (wing !== 0 && !(rights & UNMOVED[home] && rights & UNMOVED[home + wing])) continue;
      legs.count = 0;
      legs.spareMoves = wing === 0 ? moves : moves - 1;
      legs.spareCaptures = legs.openCaptures = captures;
      legs.castling.clear();
      for (let files = wing - Math.sign(wing); files !== 0; files -= Math.sign(wing)) legs.castling.add(home + files);
      if (legs.castling.meets(this.unmoved)) continue;
      this.sortMen(home, wing);
      if (this.sumUp() && this.fill(0)) return true;
    }
    return false;
  }

  private sortMen(home: Square, wing: number): void {
    const { position, final, side, filled } = this;
    const men = this.movable.except(position.men[side], this.unmoved);
    this.looseCount = this.openCount = this.settledCount = 0;
    filled.copy(this.unmoved);
    for (let from = men.first(); from !== NO_SQUARE; from = men.after(from)) {
      const piece = pieceOf(position.cells[from]);
      let square = from;
      if (wing !== 0 && piece === KING && from === home) square = home + 2 * Math.sign(wing);
      else if (wing !== 0 && piece === ROOK && from === home + wing) square = home + Math.sign(wing);
      if (final.men[side].has(square) && pieceOf(final.manOn(square)) === piece && !filled.has(square)) {
        filled.add(square);
        this.settled[this.settledCount++] = placeOf(piece, square);
      } else this.loose[this.looseCount++] = placeOf(piece, square);
    }
    const open = this.movable.except(final.men[side], filled);
    for (let square = open.first(); square !== NO_SQUARE; square = open.after(square))
      this.open[this.openCount++] = placeOf(pieceOf(final.manOn(square)), square);
  }

  /** Says whether the moves could suffice if each place took its nearest man. */
  private sumUp(): boolean {
    const { legs, loose, open, rest } = this;
    rest[this.openCount] = 0;
    for (let place = this.openCount - 1; place >= 0; place--) {
      let fewest = NEVER;
      for (let man = 0; man < this.looseCount; man++) {
        const cost = legs.costs.from(loose[man])[open[place]];
        if (capturesIn(cost) <= legs.spareCaptures) fewest = Math.min(fewest, movesIn(cost));
      }
      rest[place] = rest[place + 1] + fewest;
      if (rest[place] > legs.spareMoves) return false;
    }
    return legs.spareMoves >= 0;
  }

  /** The loose men before `place` have their places. */
  private fill(place: number): boolean {
    if (place === this.openCount) return this.complete();
    const { legs, loose } = this;
    const end = this.open[place];
    for (let man = place; man < this.looseCount; man++) {
      const from = loose[man];
      const cost = legs.costs.from(from)[end];
      if (movesIn(cost) + this.rest[place + 1] > legs.spareMoves || capturesIn(cost) > legs.spareCaptures) continue;
      loose[man] = loose[place];
      loose[place] = from;
      legs.add(from, end);
      if (this.fill(place + 1)) return true;
      legs.removeLast();
      loose[place] = loose[man];
      loose[man] = from;
    }
    return false;
  }

  private complete(): boolean {
    const { legs, loose, settled } = this;
    for (let man = this.openCount; man < this.looseCount; man++)
      if (this.hasKing && loose[man] >> 6 === KING) return false;
    for (let man = this.openCount; man < this.looseCount; man++) legs.add(loose[man], this.ends.anywhere);
    for (let man = 0; man < this.settledCount; man++) legs.add(settled[man], settled[man]);
    if (this.accepts()) return true;
    // These legs cost nothing.
    legs.count = this.openCount;
    return false;
  }
}
