const WINDOW = 256;
/** A pruning that has saved nothing at all is rested for longer. */
const REST = 15 * WINDOW;
const LONG_REST = 8 * REST;

/**
 * Decides whether a pruning pays. It is rested in those cases, such as depths, where it has lately cost more than it
 * saved. Both are counted in moves and not in seconds, so a search always runs the same way. Resting is always safe.
 */
export class Payoff {
  /** By case, for the present window. A negative count of tries is a rest. */
  private readonly tries = new Int32Array(1024);
  private readonly saved = new Int32Array(1024);
  private readonly spent = new Int32Array(1024);

  isWorthTrying(which: number): boolean {
    return ++this.tries[which] > 0;
  }

  isResting(which: number): boolean {
    return this.tries[which] < 0;
  }

  note(which: number, saved: number, spent: number): void {
    this.saved[which] += saved;
    this.spent[which] += spent;
    if (this.tries[which] < WINDOW) return;
    this.tries[which] = this.saved[which] >= this.spent[which] ? 0 : this.saved[which] > 0 ? -REST : -LONG_REST;
    this.saved[which] = this.spent[which] = 0;
  }
}
