/** How many lines a problem may hold before its search waits for its turn to print them. */
const MOST_LINES = 10_000;

/** What one problem has to print while the problems before it are not done. */
export class Backlog {
  /** Gives false if the problem is not to be printed at all. */
  private last: Promise<boolean>;
  private hasTurn = false;
  private lines = 0;

  constructor(
    /** Settles when the problems before it are done. */
    readonly turn: Promise<boolean>,
  ) {
    this.last = turn.finally(() => {
      this.hasTurn = true;
    });
  }

  /** Resolves when the search may go on. */
  async add(print: () => unknown, lines = 0): Promise<void> {
    this.last = this.last.then(async (isWanted) => {
      if (isWanted) await print();
      return isWanted;
    });
    // A failure is thrown to whoever waits next.
    this.last.catch(() => {});
    this.lines += lines;
    if (this.hasTurn || this.lines > MOST_LINES) await this.last;
  }

  /** Resolves when all is printed. */
  async finish(print: () => unknown): Promise<void> {
    await this.add(print);
    await this.last;
  }
}
