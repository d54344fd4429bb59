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
  /** Where it captures, or else arrives. */
  readonly target: Square;
  readonly arrival: Square;
  /** The squares that must be empty, those that must be full, and all of them. */
  readonly empty: Squares;
  readonly hurdles: Squares;
  readonly passed: Squares;
  /** The next route of its `Reach` from the same square to the same target. */
  next: CompiledRoute | undefined = undefined;

  constructor(
    readonly from: Square,
    { to, victim = to, empty, hurdles }: Route,
  ) {
    this.target = victim;
    this.arrival = to;
    this.empty = setOf(empty);
    this.hurdles = setOf(hurdles);
    this.passed = this.hurdles === NOWHERE ? this.empty : new Bitboard().or(this.empty).or(this.hurdles);
  }

  /** A copy that leads on to another route. */
  before(next: CompiledRoute): CompiledRoute {
    const route = {
      to: this.arrival,
      victim: this.target,
      empty: this.empty.squares(),
      hurdles: this.hurdles.squares(),
    };
    const copy = new CompiledRoute(this.from, route);
    copy.next = next;
    return copy;
  }

  isOpen(occupied: Squares): boolean {
    const { passed, hurdles } = this;
    return (((occupied.low & passed.low) ^ hurdles.low) | ((occupied.high & passed.high) ^ hurdles.high)) === 0;
  }
}
