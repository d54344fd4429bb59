const WINDOW = 256;
/** A test that succeeds less often than once in this many is rested, and one that never does for longer. */
const RARELY = 12;
const REST = 15 * WINDOW;

/** Rests a costly test at the depths where it has lately pruned little. Skipping a pruning is always safe. */
export class Payoff {
  /** By depth: the tries and successes of the present window. A negative count of tries is a rest. */
  private readonly tries: Int32Array;
  private readonly successes: Int32Array;

  constructor(depths: number) {
    this.tries = new Int32Array(depths);
    this.successes = new Int32Array(depths);
  }

  isWorthTrying(depth: number): boolean {
    return ++this.tries[depth] > 0;
  }

  /** Notes how a try went, and passes that on. */
  note(depth: number, succeeded: boolean): boolean {
    if (succeeded) this.successes[depth]++;
    if (this.tries[depth] < WINDOW) return succeeded;
    const isUseless = this.successes[depth] === 0;
    this.tries[depth] = RARELY * this.successes[depth] < WINDOW ? -REST * (isUseless ? 8 : 1) : 0;
    this.successes[depth] = 0;
    return succeeded;
  }
}
