import { Bitboard, NOWHERE, type Squares } from './bitboard.js';
import type { Route } from './route.js';
import type { Square } from './square.js';

/** Every run compiles the orthodox routes before the JIT has warmed up, hence the bare loop. */
function setOf(squares: readonly Square[] | undefined): Squares {
  if (squares === undefined || squares.length === 0) return NOWHERE;
  const set = new Bitboard();
  for (let index = 0; index < squares.length; index++) set.add(squares[index]);
  return set;
}

/** A route with its squares as bitboards. */
export class CompiledRoute {
  readonly from: Square;
  /** Where it captures, or else arrives. */
  readonly target: Square;
  readonly arrival: Square;
  /** The squares that must be empty, those that must be full, and all of them. */
  readonly empty: Squares;
  readonly hurdles: Squares;
  readonly passed: Squares;
  /** The next route of its `Reach` from the same square to the same target. */
  readonly next: CompiledRoute | undefined;

  constructor(route: Omit<CompiledRoute, 'next' | 'isOpen'>, next: CompiledRoute | undefined) {
    this.from = route.from;
    this.target = route.target;
    this.arrival = route.arrival;
    this.empty = route.empty;
    this.hurdles = route.hurdles;
    this.passed = route.passed;
    this.next = next;
  }

  static of(from: Square, route: Route): CompiledRoute {
    const empty = setOf(route.empty);
    const hurdles = setOf(route.hurdles);
    const passed = hurdles === NOWHERE ? empty : new Bitboard().or(empty).or(hurdles);
    const target = route.victim ?? route.to;
    return new CompiledRoute({ from, target, arrival: route.to, empty, hurdles, passed }, undefined);
  }

  isOpen(occupied: Squares): boolean {
    const { passed, hurdles } = this;
    return (((occupied.low & passed.low) ^ hurdles.low) | ((occupied.high & passed.high) ^ hurdles.high)) === 0;
  }
}
