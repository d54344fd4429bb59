/** Limits the search for a scheme in one position. A search that gives up admits the position, which is always safe. */
export class Effort {
  left = 0;

  /** Says whether to give up. */
  spend(steps = 1): boolean {
    this.left -= steps;
    return this.left < 0;
  }
}
