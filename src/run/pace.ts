/** Upkeep takes no more than this share of the time. */
const UPKEEP_SHARE = 1 / 30;

/** Spaces out some upkeep: by an interval, and further if the upkeep is slow. */
export class Pace {
  private due = 0;

  constructor(private readonly milliseconds: number) {}

  get isDue(): boolean {
    return Date.now() >= this.due;
  }

  run(upkeep: () => void, milliseconds = this.milliseconds): void {
    const start = Date.now();
    upkeep();
    const end = Date.now();
    this.due = end + Math.max(milliseconds, (end - start) / UPKEEP_SHARE);
  }
}
