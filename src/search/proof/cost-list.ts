import { Bitboard, NOWHERE, type Squares } from '../../board/bitboard.js';
import { NEVER } from '../model/distances.js';

/** A cost is the fewest moves and the fewest captures in one number, so that costs add up. */
export const movesIn = (cost: number): number => cost & 0xffff;
export const capturesIn = (cost: number): number => cost >> 16;

/** Places with what each costs, those with the fewest moves first. */
export class CostList {
  readonly places: readonly number[];
  readonly costs: readonly number[];
  private readonly mostMoves: number;
  private readonly mostCaptures: number;
  /** By moves, and then by captures. */
  private readonly known: (Squares | undefined)[];

  /** `all` is by place. */
  constructor(all: readonly number[]) {
    this.places = [...all.keys()]
      .filter((place) => movesIn(all[place]) < NEVER)
      .sort((a, b) => movesIn(all[a]) - movesIn(all[b]));
    this.costs = this.places.map((place) => all[place]);
    this.mostMoves = Math.max(0, ...this.costs.map(movesIn));
    this.mostCaptures = Math.max(0, ...this.costs.map(capturesIn));
    this.known = new Array((this.mostMoves + 1) * (this.mostCaptures + 1)).fill(undefined);
  }

  /** The squares of the places that cost no more than this. */
  squaresWithin(moves: number, captures: number): Squares {
    if (moves < 0 || captures < 0) return NOWHERE;
    const index = Math.min(moves, this.mostMoves) * (this.mostCaptures + 1) + Math.min(captures, this.mostCaptures);
    this.known[index] ??= this.select(moves, captures);
    return this.known[index];
  }

  private select(moves: number, captures: number): Squares {
    const isWithin = (cost: number) => movesIn(cost) <= moves && capturesIn(cost) <= captures;
    return Bitboard.of(this.places.filter((_, at) => isWithin(this.costs[at])).map((place) => place & 63));
  }
}
