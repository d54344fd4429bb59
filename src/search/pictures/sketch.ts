import { bitboards, contains } from '../../board/bitboard.js';
import { colourOf, isRoyal, type ManCode, NEUTRAL, withPiece } from '../../board/man.js';
import { OCCUPIED, type Position } from '../../board/position.js';
import type { Square } from '../../board/square.js';
import { squareOf } from '../bounds/journey.js';
import type { Distances, Traveller } from './distances.js';
import { CAPTURED, type Fate, FREE, fateAt, GONE, isPlace, MOVED, pieceIn, STILL, SWITCHBACK } from './fate.js';

/** The pursuit keeps a bit for each man. */
export const MAX_MEN = 32;
/** In place of a man: none, and one of the defender's who is yet to be named. */
export const NOBODY = -1;
export const SOMEBODY = MAX_MEN;

/**
 * A final position in the making, set up on the real board. Men whose fate is open still stand at their start,
 * those with a place stand there, and the others are off the board. It keeps account of the moves that this takes.
 *
 * A post is a place that one of the defender's men comes to, without saying which. That keeps the many ways of
 * sharing out the same posts from being painted one by one.
 */
export class Sketch {
  readonly starts: readonly Square[];
  readonly men: readonly ManCode[];
  readonly travellers: readonly Traveller[];
  readonly fates: Int32Array;
  /** The colour of the men that hold posts. */
  readonly defence: number;
  /** By square: the man that stands there. */
  readonly standing = new Int8Array(64).fill(NOBODY);
  /** The squares whose content is settled: men in their places, posts, and holes. */
  readonly settled = bitboards(1);
  readonly posts = bitboards(1);
  /** By square: the fate of whoever holds the post. */
  readonly postFates = new Int32Array(64);
  /** By colour: the moves that its men have in all, and those that the men with places need. Neutrals draw on both sides. */
  readonly allowance: Int32Array;
  readonly spent = new Int32Array(4);
  /** By man and fate: ruled out, because an earlier branch has covered it. */
  private readonly barred: Uint8Array;
  private readonly fateCount: number;
  private readonly position: Position;

  /** `moves` is what each side has for the whole play. */
  constructor(position: Position, distances: Distances, moves: readonly number[], defence: number) {
    const { sets, cells } = position;
    this.position = position;
    this.defence = defence;
    this.starts = distances.starts;
    this.men = this.starts.map((square) => cells[square]);
    this.travellers = this.starts.map((_, man) => distances.atStart(man));
    this.fates = new Int32Array(this.men.length);
    this.fateCount = distances.gone.length;
    this.barred = new Uint8Array((SOMEBODY + 1) * this.fateCount);
    this.starts.forEach((square, man) => {
      this.standing[square] = man;
    });
    this.allowance = Int32Array.of(0, moves[0], moves[1], moves[0] + moves[1]);
    for (let half = 0; half < 2; half++) this.settled[half] = sets[OCCUPIED + half] & ~(sets[half] | sets[2 + half]);
  }

  /** The moves that men of a colour may make, besides those that take men to their places. */
  movesFor(colour: number): number {
    const { allowance, spent } = this;
    return Math.min(allowance[colour] - spent[colour], allowance[NEUTRAL] - spent[1] - spent[2] - spent[NEUTRAL]);
  }

  /** The moves in which men of a colour could be captured. */
  capturesOf(colour: number): number {
    return this.allowance[colour === NEUTRAL ? NEUTRAL : colour ^ NEUTRAL];
  }

  /** Whether a man can still be given a place. */
  isLoose(man: number): boolean {
    const fate = this.fates[man];
    if (fate === FREE ? this.isBarred(man, GONE) : fate !== MOVED && fate !== GONE) return false;
    return this.travellers[man].costs[MOVED] <= this.movesFor(colourOf(this.men[man]));
  }

  /** Whether a man's fate can be narrowed to another. A post is taken for granted to have a man. */
  allows(man: number, fate: Fate): boolean {
    if (this.isBarred(man, fate)) return false;
    if (isPlace(fate)) return this.allowsPlace(man, fate);
    const present = this.fates[man];
    const colour = colourOf(this.men[man]);
    if (fate === SWITCHBACK) return this.isAtStart(man) && this.costOf(man, fate) <= this.movesFor(colour);
    if (present === FREE ? this.isBarred(man, GONE) : present !== GONE || fate === GONE) return false;
    const mayBeCaptured = !isRoyal(this.men[man]) && this.capturesOf(colour) > 0 && !this.isBarred(man, CAPTURED);
    return (fate !== MOVED && mayBeCaptured) || (fate !== CAPTURED && this.isLoose(man));
  }

  /** Whether the sketch has a man stand at his start without having moved. */
  isAtStart(man: number): boolean {
    return this.fates[man] === FREE || this.fates[man] === this.startFate(man);
  }

  /** The fewest moves in which a man meets a fate, with any help from rebirths unless he goes `onFoot`. */
  costOf(man: number, fate: Fate, onFoot = false): number {
    const traveller = onFoot ? this.travellers[man].onFoot : this.travellers[man];
    return traveller.costs[fate === SWITCHBACK ? fate + man : fate];
  }

  /** The fate of ending where it starts. */
  startFate(man: number): Fate {
    return fateAt(this.travellers[man].journey.stops[0]);
  }

  /** What a picture asks of a man, given what the earlier branches have covered. */
  finalFate(man: number): Fate {
    const fate = this.fates[man];
    if (fate === SWITCHBACK) return SWITCHBACK + man;
    if (!this.isAtStart(man) || this.allows(man, GONE)) return fate;
    return this.isBarred(man, SWITCHBACK) ? STILL : this.startFate(man);
  }

  isBarred(man: number, fate: Fate): boolean {
    return this.barred[man * this.fateCount + fate] !== 0;
  }

  bar(man: number, fate: Fate, change: 1 | -1): void {
    this.barred[man * this.fateCount + fate] += change;
  }

  /** Gives a man a fate, or takes one back. The square that it is given must be empty. */
  assign(man: number, fate: Fate): void {
    const before = this.fates[man];
    this.fates[man] = fate;
    this.show(man, before, false);
    this.show(man, fate, true);
  }

  /** Sets up a post on an empty square, or takes it away. */
  post(fate: Fate, shown: boolean): void {
    const square = squareOf(fate);
    this.position.put(square, shown ? withPiece(this.defence, pieceIn(fate)) : 0);
    this.standing[square] = shown ? SOMEBODY : NOBODY;
    this.postFates[square] = fate;
    this.settled[square >> 5] ^= 1 << square;
    this.posts[square >> 5] ^= 1 << square;
  }

  private allowsPlace(man: number, fate: Fate): boolean {
    const square = squareOf(fate);
    const isOpen = !contains(this.settled, 0, square);
    if (man === SOMEBODY) return isOpen;
    const colour = colourOf(this.men[man]);
    if (this.travellers[man].costs[fate] > this.movesFor(colour) || !this.isLoose(man)) return false;
    if (fate === this.startFate(man)) return false;
    if (colour !== this.defence) return isOpen;
    return isOpen
      ? !this.isBarred(SOMEBODY, fate)
      : this.standing[square] === SOMEBODY && this.postFates[square] === fate;
  }

  private show(man: number, fate: Fate, shown: boolean): void {
    if (fate === CAPTURED || fate === MOVED || fate === GONE) return;
    const square = isPlace(fate) ? squareOf(fate) : this.starts[man];
    const code = isPlace(fate) ? withPiece(this.men[man], pieceIn(fate)) : this.men[man];
    this.position.put(square, shown ? code : 0);
    this.standing[square] = shown ? man : NOBODY;
    if (fate === FREE) return;
    this.settled[square >> 5] ^= 1 << square;
    this.spent[colourOf(code)] += (shown ? 1 : -1) * this.costOf(man, fate);
  }
}
