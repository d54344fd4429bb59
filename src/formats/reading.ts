/** One of the ways to read some words. */
export interface Alternative<Value> {
  readonly value: Value;
  /** Such as "N is read as a knight". The usual way needs none if it is the rule of the format. */
  readonly statement?: string;
}

export interface Doubt {
  readonly statement?: string;
  readonly ways: number;
  readonly pick: number;
  /** The letter of a piece, where that is what is in doubt. */
  readonly letter?: string;
}

/** One pass over an entry, which takes one of the ways wherever there are several. */
export class Reading {
  readonly doubts = new Map<string, Doubt>();

  /** By default it takes the first, usual way each time. */
  constructor(private readonly picks: ReadonlyMap<string, number> = new Map()) {}

  choose<Value>(topic: string, ways: readonly Alternative<Value>[], letter?: string): Value {
    const pick = Math.min(this.picks.get(topic) ?? 0, ways.length - 1);
    if (ways.length > 1) this.doubts.set(topic, { statement: ways[pick].statement, ways: ways.length, pick, letter });
    return ways[pick].value;
  }

  get statements(): string[] {
    return [...this.doubts.values()].flatMap(({ statement }) => statement ?? []);
  }
}
