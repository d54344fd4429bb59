/** Where the prover visits more positions for each that the collector enters, other threads can help. */
const SPARSE = 40;
/** So many visits, or their worth in entered positions, tell how dense the solutions are. */
const SAMPLE = 100_000;

/**
 * Tells whether solutions lie so thick that collecting them is most of the work. Units would then gain nothing: each
 * would go through much the same positions, and the collector through all of them again.
 */
export class Density {
  /** By the last full sample. */
  isHigh = false;
  /** By that, and by all that has been noted since. */
  isLow = false;
  private visited = 0;
  private entered = 0;

  note(visited: number, entered: number): void {
    this.visited += visited;
    this.entered += entered;
    const isDense = this.visited <= SPARSE * this.entered;
    if (Math.max(this.visited, SPARSE * this.entered) >= SAMPLE)
      [this.isHigh, this.visited, this.entered] = [isDense, 0, 0];
    this.isLow = !isDense && !this.isHigh;
  }
}
