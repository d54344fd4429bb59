import { Bitboard } from '../../board/bitboard.js';
import { colourOf, isRoyal, type ManCode, NEUTRAL, withPiece } from '../../board/man.js';
import type { Position } from '../../board/position.js';
import type { Square } from '../../board/square.js';
import { squareOf } from '../model/distances.js';
import type { CostMap, CostMaps } from './cost-maps.js';
import type { Requirement } from './requirement.js';
import { CAPTURED, FREE, GONE, isPlace, MOVED, pieceIn, requiredAt, STILL, SWITCHBACK } from './requirement.js';

/** The tracker keeps a bit for each man. */
export const MAX_MEN = 32;
/** In place of a man: none, and one of the defender's who is yet to be named. */
export const NOBODY = -1;
export const UNASSIGNED = MAX_MEN;

/**
 * A final position in the making, set up on the real board. Men whose requirement is open still stand at their start,
 * those with a place stand there, and the others are off the board. It keeps account of the moves that this takes.
 *
 * An unassigned place is one that a man of the defender comes to, without saying which. That keeps the many ways of
 * sharing out the same places from being listed one by one.
 */
export class PartialTarget {
  readonly starts: readonly Square[];
  readonly men: readonly ManCode[];
  readonly costMaps: readonly CostMap[];
  readonly requirements: Int32Array;
  /** By square: the man that stands there. */
  readonly occupants = new Int8Array(64).fill(NOBODY);
  /** The squares whose content is settled: men in their places, unassigned places, and holes. */
  readonly settled = new Bitboard();
  readonly unassigned = new Bitboard();
  /** By square: the unassigned place there. */
  readonly unassignedPlaces = new Int32Array(64);
  /**
   * By colour: the moves that its men have in all, and those that the men with places need. Neutrals draw on both
   * sides.
   */
  readonly allowance: Int32Array;
  readonly spent = new Int32Array(4);
  /** By man and requirement: ruled out, because an earlier branch has covered it. */
  private readonly barred: Uint8Array;
  private readonly requirementCount: number;

  /** `moves` is what each side has for the whole play. */
  constructor(
    private readonly position: Position,
    costTables: CostMaps,
    moves: readonly number[],
    /** The colour of the men that take unassigned places. */
    readonly defence: number,
  ) {
    const { cells } = position;
    this.starts = costTables.starts;
    this.men = this.starts.map((square) => cells[square]);
    this.costMaps = this.starts.map((_, man) => costTables.atStart(man));
    this.requirements = new Int32Array(this.men.length);
    this.requirementCount = costTables.gone.length;
    this.barred = new Uint8Array((UNASSIGNED + 1) * this.requirementCount);
    this.starts.forEach((square, man) => {
      this.occupants[square] = man;
    });
    this.allowance = Int32Array.of(0, moves[0], moves[1], moves[0] + moves[1]);
    position.holes(this.settled);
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
  isPlaceable(man: number): boolean {
    const requirement = this.requirements[man];
    if (requirement === FREE ? this.isBarred(man, GONE) : requirement !== MOVED && requirement !== GONE) return false;
    return this.costMaps[man].costs[MOVED] <= this.movesFor(colourOf(this.men[man]));
  }

  /** Whether a man's requirement can be narrowed to another. Some man is taken to be free for an unassigned place. */
  allows(man: number, requirement: Requirement): boolean {
    if (this.isBarred(man, requirement)) return false;
    if (isPlace(requirement)) return this.allowsPlace(man, requirement);
    const present = this.requirements[man];
    const colour = colourOf(this.men[man]);
    if (requirement === SWITCHBACK)
      return this.isAtStart(man) && this.costOf(man, requirement) <= this.movesFor(colour);
    if (present === FREE ? this.isBarred(man, GONE) : present !== GONE || requirement === GONE) return false;
    const mayBeCaptured = !isRoyal(this.men[man]) && this.capturesOf(colour) > 0 && !this.isBarred(man, CAPTURED);
    return (requirement !== MOVED && mayBeCaptured) || (requirement !== CAPTURED && this.isPlaceable(man));
  }

  /** Whether a man has a place already, or may be given it, be it the one where he starts. */
  mayHave(man: number, place: Requirement): boolean {
    const present = this.requirements[man];
    const stays = place === this.startPlace(man) && (present === FREE || present === SWITCHBACK);
    return stays || place === present || this.allows(man, place);
  }

  /** Whether the partial target has a man stand at his start without having moved. */
  isAtStart(man: number): boolean {
    return this.requirements[man] === FREE || this.requirements[man] === this.startPlace(man);
  }

  /**
   * The fewest moves in which a man meets a requirement, with any help from rebirths unless he goes `withoutRebirth`.
   */
  costOf(man: number, requirement: Requirement, withoutRebirth = false): number {
    const costMap = withoutRebirth ? this.costMaps[man].withoutRebirth : this.costMaps[man];
    return costMap.costs[requirement === SWITCHBACK ? requirement + man : requirement];
  }

  /** The requirement of ending where it starts. */
  startPlace(man: number): Requirement {
    return requiredAt(this.costMaps[man].distanceMap.waypoints[0]);
  }

  /** What a target asks of a man, given what the earlier branches have covered. */
  finalRequirement(man: number): Requirement {
    const requirement = this.requirements[man];
    if (requirement === SWITCHBACK) return SWITCHBACK + man;
    if (!this.isAtStart(man) || this.allows(man, GONE)) return requirement;
    return this.isBarred(man, SWITCHBACK) ? STILL : this.startPlace(man);
  }

  isBarred(man: number, requirement: Requirement): boolean {
    return this.barred[man * this.requirementCount + requirement] !== 0;
  }

  bar(man: number, requirement: Requirement, change: 1 | -1): void {
    this.barred[man * this.requirementCount + requirement] += change;
  }

  /** Gives a man a requirement, or takes one back. The square that it is given must be empty. */
  assign(man: number, requirement: Requirement): void {
    const before = this.requirements[man];
    this.requirements[man] = requirement;
    this.show(man, before, false);
    this.show(man, requirement, true);
  }

  /** Sets up an unassigned place on an empty square, or takes it away. */
  showUnassigned(requirement: Requirement, shown: boolean): void {
    const square = squareOf(requirement);
    this.position.put(square, shown ? withPiece(this.defence, pieceIn(requirement)) : 0);
    this.occupants[square] = shown ? UNASSIGNED : NOBODY;
    this.unassignedPlaces[square] = requirement;
    this.settled.toggle(square);
    this.unassigned.toggle(square);
  }

  private allowsPlace(man: number, requirement: Requirement): boolean {
    const square = squareOf(requirement);
    const isOpen = !this.settled.has(square);
    if (man === UNASSIGNED) return isOpen;
    const colour = colourOf(this.men[man]);
    if (this.costMaps[man].costs[requirement] > this.movesFor(colour) || !this.isPlaceable(man)) return false;
    if (requirement === this.startPlace(man)) return false;
    if (colour !== this.defence) return isOpen;
    return isOpen
      ? !this.isBarred(UNASSIGNED, requirement)
      : this.occupants[square] === UNASSIGNED && this.unassignedPlaces[square] === requirement;
  }

  private show(man: number, requirement: Requirement, shown: boolean): void {
    if (requirement === CAPTURED || requirement === MOVED || requirement === GONE) return;
    const square = isPlace(requirement) ? squareOf(requirement) : this.starts[man];
    const code = isPlace(requirement) ? withPiece(this.men[man], pieceIn(requirement)) : this.men[man];
    this.position.put(square, shown ? code : 0);
    this.occupants[square] = shown ? man : NOBODY;
    if (requirement === FREE) return;
    this.settled.toggle(square);
    this.spent[colourOf(code)] += (shown ? 1 : -1) * this.costOf(man, requirement);
  }
}
