/** The most tasks, and the most men. */
export const WIDTH = 64;

/** Gives each task a man of its own at the least cost in all: the Hungarian method, by shortest augmenting paths. */
export class Assignment {
  /** By `WIDTH * task + man`. */
  readonly costs = new Int32Array(WIDTH * WIDTH);
  /**
   * After `solve`, the dual values: no cost is below its task's and its man's together, and a man's is never positive.
   * Without a task or a man, the least cost is at least the present one less that value.
   */
  readonly ofTask = new Int32Array(WIDTH);
  readonly ofMan = new Int32Array(WIDTH);
  private readonly taskOf = new Int32Array(WIDTH);
  /** While a path is sought, by man: its length, the man before him on it or -1, and whether it is the shortest. */
  private readonly lengths = new Int32Array(WIDTH);
  private readonly before = new Int32Array(WIDTH);
  private readonly isFinal = new Uint8Array(WIDTH);

  /** There must be no more tasks than men. */
  solve(tasks: number, men: number): number {
    for (let man = 0; man < men; man++) {
      this.ofMan[man] = 0;
      this.taskOf[man] = -1;
    }
    let total = 0;
    for (let task = 0; task < tasks; task++) total += this.add(task, men);
    return total;
  }

  /** Returns what one more task adds to the cost. */
  private add(task: number, men: number): number {
    const { ofTask, ofMan, taskOf, lengths, before, isFinal } = this;
    const last = this.findPath(task, men);
    const length = lengths[last];
    for (let man = 0; man < men; man++) {
      if (isFinal[man] === 0) continue;
      ofMan[man] -= length - lengths[man];
      ofTask[taskOf[man]] += length - lengths[man];
    }
    ofTask[task] = length;
    for (let man = last; man >= 0; man = before[man]) taskOf[man] = before[man] < 0 ? task : taskOf[before[man]];
    return length;
  }

  /** The idle man at the end of the cheapest chain of men who each take over the task of the one before. */
  private findPath(first: number, men: number): number {
    const { costs, ofTask, ofMan, taskOf, lengths, before, isFinal } = this;
    for (let man = 0; man < men; man++) isFinal[man] = 0;
    for (let task = first, last = -1, offset = 0; ; ) {
      let nearest = -1;
      for (let man = 0; man < men; man++) {
        if (isFinal[man] !== 0) continue;
        const length = offset + costs[WIDTH * task + man] - ofMan[man];
        if (last < 0 || length < lengths[man]) {
          lengths[man] = length;
          before[man] = last;
        }
        if (nearest < 0 || lengths[man] < lengths[nearest] + (taskOf[man] < 0 ? 1 : 0)) nearest = man;
      }
      task = taskOf[nearest];
      if (task < 0) return nearest;
      isFinal[nearest] = 1;
      last = nearest;
      offset = lengths[nearest] - ofTask[task];
    }
  }
}
