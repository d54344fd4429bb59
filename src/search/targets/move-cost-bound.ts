import { Bitboard } from '../../board/bitboard.js';
import { colourOf, isRoyal, NEUTRAL, pieceOf } from '../../board/man.js';
import { NO_SQUARE, type Square } from '../../board/square.js';
import type { Game } from '../../rules/game.js';
import type { Assumptions } from '../model/assumptions.js';
import { movesTo, NEVER, pieceAt, placeOf, squareOf } from '../model/distances.js';
import type { Model } from '../model/model.js';
import { Assignment, WIDTH } from './assignment.js';
import { CaptureCosts } from './capture-costs.js';
import type { CostMaps } from './cost-maps.js';
import type { ImmobileSquares } from './immobile-squares.js';
import { MAX_MEN, type PartialTarget, UNASSIGNED } from './partial-target.js';
import { CAPTURED, FREE, GONE, isPlace, MOVED, pieceIn, type Requirement, requiredAt } from './requirement.js';

/**
 * Proves that a partial target takes more moves than there are. Each unassigned place and each square that must be
 * blocked is a task for a man of its own, and each man that is to be captured or reborn needs a move of the other side.
 * The cheapest assignment of men to tasks costs no more than any real play.
 *
 * It also bounds each man's range. With one man and his task set aside, the others cost at least the optimum less the
 * dual values of the two. So he has no more moves than the spare ones, his idle cost, and those two values.
 */
export class MoveCostBound {
  /** The squares that the defender's men must fill. A constraint sets them before `isAffordable`. */
  readonly blocks = new Bitboard();
  /** By man: the most moves that he can make. */
  readonly ranges = new Int32Array(MAX_MEN);
  /** In a stalemate. */
  immobile: ImmobileSquares | undefined = undefined;
  private readonly game: Game;
  private readonly captureCosts: CaptureCosts;
  private readonly assignment = new Assignment();
  private readonly assumes: Assumptions;
  /** By colour: its men, and the moves that they need. */
  private readonly ofColour: readonly Int32Array[];
  private readonly needs = new Int32Array(4);
  /** By man: the most moves that he can make if he takes on no task. By square: what its task adds to that. */
  private readonly ownRanges = new Int32Array(MAX_MEN);
  private readonly credits = new Int32Array(64);
  private readonly tasks = new Bitboard();
  /** The men of one colour whose cost is open, and what it is if they have no task. */
  private readonly openMen = new Int32Array(MAX_MEN);
  private readonly idleCosts = new Int32Array(MAX_MEN);
  private size = 0;

  constructor(
    { game, assumes }: Model,
    private readonly partial: PartialTarget,
    costTables: CostMaps,
  ) {
    this.game = game;
    this.captureCosts = new CaptureCosts(partial, costTables, this.ranges);
    this.assumes = assumes;
    this.ofColour = [0, 1, 2, NEUTRAL].map((colour) =>
      Int32Array.from(partial.men.keys()).filter((man) => colourOf(partial.men[man]) === colour),
    );
  }

  /** False if the partial target is out of reach. */
  isAffordable(): boolean {
    const { partial, needs, ranges, tasks } = this;
    for (let colour = 1; colour <= NEUTRAL; colour++) needs[colour] = partial.spent[colour];
    for (let man = 0; man < partial.men.length; man++)
      ranges[man] = partial.movesFor(colourOf(partial.men[man])) + this.spentBy(man);
    tasks.copy(partial.unassigned).or(this.blocks);
    return this.settle(partial.defence) && this.settle(partial.defence ^ NEUTRAL) && this.settle(NEUTRAL);
  }

  /** After `isAffordable`: the moves that the men of a colour have to spare. */
  spare(colour: number): number {
    const { allowance } = this.partial;
    const { needs } = this;
    return Math.min(allowance[colour] - needs[colour], allowance[NEUTRAL] - needs[1] - needs[2] - needs[NEUTRAL]);
  }

  /** After `isAffordable`: false if a man cannot have a place. */
  affords(man: number, requirement: Requirement): boolean {
    const { partial } = this;
    const cost = partial.costMaps[man].costs[requirement];
    if (cost > this.ranges[man]) return false;
    if (colourOf(partial.men[man]) !== partial.defence) return true;
    const square = squareOf(requirement);
    if (cost > this.ownRanges[man] + (this.tasks.has(square) ? this.credits[square] : 0)) return false;
    return this.mayBeImmobile(pieceIn(requirement), square);
  }

  private spentBy(man: number): number {
    const requirement = this.partial.requirements[man];
    return requirement > GONE ? this.partial.costOf(man, requirement) : 0;
  }

  private settle(colour: number): boolean {
    const { partial, needs, openMen, idleCosts, assignment, ranges, ownRanges } = this;
    const men = this.ofColour[colour];
    if (men.length === 0) return true;
    const isDefence = colour === partial.defence;
    const squares = isDefence ? this.tasks.count() : 0;
    needs[colour] = this.gather(men);
    const columns = this.size + (isDefence && this.immobile ? Math.min(squares, this.immobile.otherBlockers) : 0);
    if (squares > columns) return false;
    if (squares > 0) this.priceSquares(columns);
    const tasks = squares + this.priceCaptures(colour, squares, columns);
    needs[colour] += assignment.solve(tasks, columns);
    const spare = this.spare(colour);
    if (spare < 0) return false;
    const credit = squares > 0 ? this.noteCredits() : 0;
    for (let index = 0, column = 0; index < men.length; index++) {
      const man = men[index];
      const isOpen = column < this.size && openMen[column] === man;
      ownRanges[man] = spare + (isOpen ? idleCosts[column] + assignment.ofMan[column++] : this.spentBy(man));
      ranges[man] = Math.min(ranges[man], ownRanges[man] + (isOpen ? credit : 0));
    }
    return true;
  }

  /** Lists the men whose cost is open, and returns what all men cost without tasks. */
  private gather(men: Int32Array): number {
    const { partial } = this;
    let total = 0;
    this.size = 0;
    for (let index = 0; index < men.length; index++) {
      const man = men[index];
      const cost = this.idleCost(man);
      total += cost;
      if (
        partial.requirements[man] === FREE
          ? !partial.isPlaceable(man)
          : partial.requirements[man] > GONE && cost === this.spentBy(man)
      )
        continue;
      this.openMen[this.size] = man;
      this.idleCosts[this.size++] = cost;
    }
    return total;
  }

  /** What a man's requirement costs him if he is never captured. */
  private idleCost(man: number): number {
    const { partial } = this;
    const requirement = partial.requirements[man];
    const { withoutRebirth } = partial.costMaps[man];
    if (requirement === CAPTURED) return NEVER;
    if (requirement !== MOVED && requirement !== GONE) return partial.costOf(man, requirement, true);
    if (this.immobile === undefined || colourOf(partial.men[man]) !== partial.defence)
      return withoutRebirth.costs[MOVED];
    const { waypoints } = withoutRebirth.distanceMap;
    for (let index = 1; index < waypoints.length && movesTo(waypoints[index]) <= this.ranges[man]; index++) {
      const square = squareOf(waypoints[index]);
      const isFree = !partial.settled.has(square) && !this.blocks.has(square);
      if (isFree && this.immobile.allow(pieceAt(waypoints[index]), square)) return movesTo(waypoints[index]);
    }
    return NEVER;
  }

  /**
   * The first tasks are the squares. The columns beyond the open men are men of other colours, who block at no cost.
   */
  private priceSquares(columns: number): void {
    const { partial, openMen, idleCosts, size, immobile, tasks } = this;
    const { costs } = this.assignment;
    for (let square = tasks.first(), row = 0; square !== NO_SQUARE; square = tasks.after(square), row += WIDTH) {
      const isUnassigned = partial.occupants[square] === UNASSIGNED;
      for (let column = 0; column < size; column++) {
        const man = openMen[column];
        const isAvailable = partial.requirements[man] !== CAPTURED && !isPlace(partial.requirements[man]);
        const cost = !isAvailable
          ? NEVER
          : isUnassigned
            ? this.costTo(man, partial.unassignedPlaces[square])
            : this.blockCost(man, square);
        costs[row + column] = cost - idleCosts[column];
      }
      for (let column = size; column < columns; column++)
        costs[row + column] = !isUnassigned && immobile?.takesAnyBlocker(square) ? 0 : NEVER;
    }
  }

  private costTo(man: number, requirement: Requirement): number {
    const { partial } = this;
    if (requirement === partial.startPlace(man)) return partial.requirements[man] === FREE ? 0 : NEVER;
    return partial.costMaps[man].costs[requirement];
  }

  private blockCost(man: number, square: Square): number {
    const { army } = this.game;
    const code = this.partial.men[man];
    if (this.partial.settled.has(square)) return NEVER;
    let least = this.cheaperAs(pieceOf(code), man, square, this.ranges[man] + 1);
    for (let choice = 0; choice < army.promotions.length && army.isPawn(code); choice++)
      least = this.cheaperAs(army.promotions[choice], man, square, least);
    return least > this.ranges[man] ? NEVER : least;
  }

  private cheaperAs(piece: number, man: number, square: Square, least: number): number {
    const requirement = requiredAt(placeOf(piece, square));
    const cost = this.costTo(man, requirement);
    if (
      cost >= least ||
      (requirement !== this.partial.startPlace(man) && this.partial.isBarred(UNASSIGNED, requirement))
    )
      return least;
    return this.mayBeImmobile(piece, square) ? cost : least;
  }

  private mayBeImmobile(piece: number, square: Square): boolean {
    return this.immobile === undefined || this.immobile.allow(piece, square);
  }

  /** Adds a task for each capture that could save moves, and returns their number. One may also be left undone. */
  private priceCaptures(colour: number, first: number, columns: number): number {
    const { partial, openMen, idleCosts, size, captureCosts } = this;
    const { costs } = this.assignment;
    let victims = 0;
    for (let column = 0; column < size; column++) if (this.gainsByCapture(column)) victims++;
    const count = Math.min(victims, columns - first, partial.capturesOf(colour));
    let isSurveyed = false;
    for (let column = 0; column < columns && count > 0; column++) {
      let cost = column < size && this.gainsByCapture(column) ? 0 : NEVER;
      if (cost === 0 && (!isSurveyed || colour === NEUTRAL)) captureCosts.survey(openMen[column], count);
      isSurveyed ||= cost === 0;
      for (let later = 0; later < count; later++) {
        if (cost < NEVER) cost = captureCosts.costOf(openMen[column], later, cost);
        costs[WIDTH * (first + later) + column] = cost < NEVER ? Math.min(0, cost - idleCosts[column]) : 0;
      }
    }
    return count;
  }

  private gainsByCapture(column: number): boolean {
    const { partial } = this;
    const man = this.openMen[column];
    if (this.idleCosts[column] === 0 || (isRoyal(partial.men[man]) && this.assumes.kingsStay)) return false;
    return this.assumes.victimsReturn || partial.requirements[man] === CAPTURED || partial.allows(man, CAPTURED);
  }

  /** Notes the dual value of each square's task, and returns the greatest. */
  private noteCredits(): number {
    let most = 0;
    const { tasks, credits } = this;
    for (let square = tasks.first(), task = 0; square !== NO_SQUARE; square = tasks.after(square)) {
      credits[square] = this.assignment.ofTask[task++];
      most = Math.max(most, credits[square]);
    }
    return most;
  }
}
