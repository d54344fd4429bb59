import { type Bitboards, bitboards, contains, countBits, lowest } from '../../board/bitboard.js';
import { colourOf, isRoyal, NEUTRAL, pieceOf } from '../../board/man.js';
import type { Square } from '../../board/square.js';
import type { Game } from '../../rules/game.js';
import { movesTo, NEVER, pieceAt, placeOf, squareOf } from '../bounds/journey.js';
import { Rebirths } from '../rebirths.js';
import { Assignment, WIDTH } from './assignment.js';
import type { Distances } from './distances.js';
import { CAPTURED, type Fate, FREE, fateAt, GONE, isPlace, MOVED, pieceIn } from './fate.js';
import { Hunt } from './hunt.js';
import type { RestingPlaces } from './resting-places.js';
import { MAX_MEN, type Sketch, SOMEBODY } from './sketch.js';

/**
 * Proves that a sketch takes more moves than there are. Each post and each square that must be blocked needs a man
 * of its own, and each man that is to be captured or reborn needs a move of the other side. The cheapest assignment
 * of men to these tasks is a bound on any real play, and its dual values bound the range of each man.
 */
export class Accounts {
  /** The squares that the defender's men must fill. A critic sets them before `balance`. */
  readonly blocks: Bitboards = bitboards(1);
  /** By man: the most moves that he can make. */
  readonly ranges = new Int32Array(MAX_MEN);
  /** In a stalemate. */
  rests: RestingPlaces | undefined = undefined;
  private readonly game: Game;
  private readonly sketch: Sketch;
  private readonly hunt: Hunt;
  private readonly assignment = new Assignment();
  private readonly victimsReturn: boolean;
  /** By colour: its men, and the moves that they need. */
  private readonly ofColour: readonly Int32Array[];
  private readonly needs = new Int32Array(4);
  /** By man: the most moves that he can make if he takes on no task. By square: what its task adds to that. */
  private readonly ownRanges = new Int32Array(MAX_MEN);
  private readonly credits = new Int32Array(64);
  private readonly tasks = bitboards(1);
  /** The men of one colour whose cost is open, and what it is if they have no task. */
  private readonly crew = new Int32Array(MAX_MEN);
  private readonly idleCosts = new Int32Array(MAX_MEN);
  private size = 0;

  constructor(game: Game, sketch: Sketch, distances: Distances) {
    this.game = game;
    this.sketch = sketch;
    this.hunt = new Hunt(sketch, distances, this.ranges);
    this.victimsReturn = Rebirths.of(game).happen;
    this.ofColour = [0, 1, 2, NEUTRAL].map((colour) =>
      Int32Array.from(sketch.men.keys()).filter((man) => colourOf(sketch.men[man]) === colour),
    );
  }

  /** False if the sketch is out of reach. */
  balance(): boolean {
    const { sketch, needs, ranges, tasks } = this;
    for (let colour = 1; colour <= NEUTRAL; colour++) needs[colour] = sketch.spent[colour];
    for (let man = 0; man < sketch.men.length; man++)
      ranges[man] = sketch.movesFor(colourOf(sketch.men[man])) + this.spentBy(man);
    for (let half = 0; half < 2; half++) tasks[half] = sketch.posts[half] | this.blocks[half];
    return this.settle(sketch.defence) && this.settle(sketch.defence ^ NEUTRAL) && this.settle(NEUTRAL);
  }

  /** After `balance`: the moves that the men of a colour have to spare. */
  spare(colour: number): number {
    const { allowance } = this.sketch;
    const { needs } = this;
    return Math.min(allowance[colour] - needs[colour], allowance[NEUTRAL] - needs[1] - needs[2] - needs[NEUTRAL]);
  }

  /** After `balance`: false if a man cannot have a place. */
  affords(man: number, fate: Fate): boolean {
    const { sketch } = this;
    const cost = sketch.travellers[man].costs[fate];
    if (cost > this.ranges[man]) return false;
    if (colourOf(sketch.men[man]) !== sketch.defence) return true;
    const square = squareOf(fate);
    if (cost > this.ownRanges[man] + (contains(this.tasks, 0, square) ? this.credits[square] : 0)) return false;
    return this.mayRest(pieceIn(fate), square);
  }

  private spentBy(man: number): number {
    const fate = this.sketch.fates[man];
    return fate > GONE ? this.sketch.costOf(man, fate) : 0;
  }

  private settle(colour: number): boolean {
    const { sketch, needs, crew, idleCosts, assignment, ranges, ownRanges } = this;
    const men = this.ofColour[colour];
    if (men.length === 0) return true;
    const isDefence = colour === sketch.defence;
    const squares = isDefence ? countBits(this.tasks[0]) + countBits(this.tasks[1]) : 0;
    needs[colour] = this.muster(men);
    const hands = this.size + (isDefence && this.rests ? Math.min(squares, this.rests.lenders) : 0);
    if (squares > hands) return false;
    if (squares > 0) this.priceSquares(hands);
    const tasks = squares + this.priceCaptures(colour, squares, hands);
    needs[colour] += assignment.solve(tasks, hands);
    const spare = this.spare(colour);
    if (spare < 0) return false;
    const credit = squares > 0 ? this.noteCredits() : 0;
    for (let index = 0, hand = 0; index < men.length; index++) {
      const man = men[index];
      const isOpen = hand < this.size && crew[hand] === man;
      ownRanges[man] = spare + (isOpen ? idleCosts[hand] + assignment.ofMan[hand++] : this.spentBy(man));
      ranges[man] = Math.min(ranges[man], ownRanges[man] + (isOpen ? credit : 0));
    }
    return true;
  }

  /** Lists the men whose cost is open, and returns what all men cost without tasks. */
  private muster(men: Int32Array): number {
    const { sketch } = this;
    let total = 0;
    this.size = 0;
    for (let index = 0; index < men.length; index++) {
      const man = men[index];
      const cost = this.idleCost(man);
      total += cost;
      if (sketch.fates[man] === FREE ? !sketch.isLoose(man) : sketch.fates[man] > GONE && cost === this.spentBy(man))
        continue;
      this.crew[this.size] = man;
      this.idleCosts[this.size++] = cost;
    }
    return total;
  }

  /** What a man's fate costs him if he is never captured. */
  private idleCost(man: number): number {
    const { sketch } = this;
    const fate = sketch.fates[man];
    const { onFoot } = sketch.travellers[man];
    if (fate === CAPTURED) return NEVER;
    if (fate !== MOVED && fate !== GONE) return sketch.costOf(man, fate, true);
    if (this.rests === undefined || colourOf(sketch.men[man]) !== sketch.defence) return onFoot.costs[MOVED];
    const { stops } = onFoot.journey;
    for (let index = 1; index < stops.length && movesTo(stops[index]) <= this.ranges[man]; index++) {
      const square = squareOf(stops[index]);
      const isFree = !contains(sketch.settled, 0, square) && !contains(this.blocks, 0, square);
      if (isFree && this.rests.allow(pieceAt(stops[index]), square)) return movesTo(stops[index]);
    }
    return NEVER;
  }

  /** The first tasks are the squares. The hands beyond the crew are men of other colours, lent for nothing. */
  private priceSquares(hands: number): void {
    const { sketch, crew, idleCosts, size, rests } = this;
    const { costs } = this.assignment;
    let row = 0;
    for (let half = 0; half < 2; half++) {
      for (let bits = this.tasks[half]; bits; bits &= bits - 1, row += WIDTH) {
        const square = lowest(bits, half);
        const isPost = sketch.standing[square] === SOMEBODY;
        for (let hand = 0; hand < size; hand++) {
          const man = crew[hand];
          const isAvailable = sketch.fates[man] !== CAPTURED && !isPlace(sketch.fates[man]);
          const cost = !isAvailable
            ? NEVER
            : isPost
              ? this.costTo(man, sketch.postFates[square])
              : this.blockCost(man, square);
          costs[row + hand] = cost - idleCosts[hand];
        }
        for (let hand = size; hand < hands; hand++) costs[row + hand] = !isPost && rests?.mayBeLent(square) ? 0 : NEVER;
      }
    }
  }

  private costTo(man: number, fate: Fate): number {
    const { sketch } = this;
    if (fate === sketch.startFate(man)) return sketch.fates[man] === FREE ? 0 : NEVER;
    return sketch.travellers[man].costs[fate];
  }

  private blockCost(man: number, square: Square): number {
    const { army } = this.game;
    const code = this.sketch.men[man];
    if (contains(this.sketch.settled, 0, square)) return NEVER;
    let least = this.cheaperAs(pieceOf(code), man, square, this.ranges[man] + 1);
    for (let choice = 0; choice < army.promotions.length && army.isPawn(code); choice++)
      least = this.cheaperAs(army.promotions[choice], man, square, least);
    return least > this.ranges[man] ? NEVER : least;
  }

  private cheaperAs(piece: number, man: number, square: Square, least: number): number {
    const fate = fateAt(placeOf(piece, square));
    const cost = this.costTo(man, fate);
    if (cost >= least || (fate !== this.sketch.startFate(man) && this.sketch.isBarred(SOMEBODY, fate))) return least;
    return this.mayRest(piece, square) ? cost : least;
  }

  private mayRest(piece: number, square: Square): boolean {
    return this.rests === undefined || this.rests.allow(piece, square);
  }

  /** Adds a task for each capture that could save moves, and returns their number. One may also be left undone. */
  private priceCaptures(colour: number, first: number, hands: number): number {
    const { sketch, crew, idleCosts, size, hunt } = this;
    const { costs } = this.assignment;
    let victims = 0;
    for (let hand = 0; hand < size; hand++) if (this.gainsByCapture(hand)) victims++;
    const count = Math.min(victims, hands - first, sketch.capturesOf(colour));
    let isSurveyed = false;
    for (let hand = 0; hand < hands && count > 0; hand++) {
      let cost = hand < size && this.gainsByCapture(hand) ? 0 : NEVER;
      if (cost === 0 && (!isSurveyed || colour === NEUTRAL)) hunt.survey(crew[hand], count);
      isSurveyed ||= cost === 0;
      for (let later = 0; later < count; later++) {
        if (cost < NEVER) cost = hunt.costOf(crew[hand], later, cost);
        costs[WIDTH * (first + later) + hand] = cost < NEVER ? Math.min(0, cost - idleCosts[hand]) : 0;
      }
    }
    return count;
  }

  private gainsByCapture(hand: number): boolean {
    const { sketch } = this;
    const man = this.crew[hand];
    if (this.idleCosts[hand] === 0 || (isRoyal(sketch.men[man]) && !this.game.rules.capturesKings)) return false;
    return this.victimsReturn || sketch.fates[man] === CAPTURED || sketch.allows(man, CAPTURED);
  }

  /** Returns the greatest. */
  private noteCredits(): number {
    let most = 0;
    for (let half = 0, task = 0; half < 2; half++) {
      for (let bits = this.tasks[half]; bits; bits &= bits - 1) {
        const credit = this.assignment.ofTask[task++];
        this.credits[lowest(bits, half)] = credit;
        most = Math.max(most, credit);
      }
    }
    return most;
  }
}
