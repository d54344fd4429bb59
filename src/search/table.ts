import { Position } from '../board/position.js';

export const DEFAULT_MEMORY = 2 ** 30;

/** An entry is the three words of the key and a word of knowledge; four entries fill a cache line. */
const ENTRY = 4;
const KNOWLEDGE = 3;
const BUCKET = 4 * ENTRY;
const BUCKET_BYTES = 4 * BUCKET;
const FIRST_BUCKETS = 1 << 8;
/** Up to this size the table lives in a small array, so that short searches reserve nothing. */
const SMALL_BUCKETS = 1 << 14;
/** Up to this size it fits the processor's cache. */
const CACHED_BUCKETS = 1 << 12;
const MAX_BUCKETS = 1 << 26;
/** So many are looked through in a moment. */
const EXTRACTED_BUCKETS = 1 << 20;

/** The words of a table's census: the buckets in use, the entries in them, and whether a thread is growing it. */
const [IN_USE, FILLED, GROWING] = [0, 1, 2];
const CENSUS_BYTES = 12;
const STORES_PER_CENSUS = 128;

/**
 * Knowledge of a position, in one word: the goal is out of reach with fewer than `fails` moves, and in reach with
 * `succeeds` moves or more (0 if not known). Twelve bits are free for a hint, such as the squares of a good move.
 */
export const knowledge = (fails: number, succeeds: number, hint = 0): number => fails | (succeeds << 10) | (hint << 20);
export const failsBelow = (known: number): number => known & 1023;
export const succeedsFrom = (known: number): number => (known >> 10) & 1023;
export const hintOf = (known: number): number => known >>> 20;

export const firstWord = (keyWord: number, question: number): number => keyWord ^ Math.imul(question, 0x9e3779b1);

const worthOf = (known: number): number => Math.max(failsBelow(known), succeedsFrom(known));
const bucketsIn = (bytes: number): number =>
  Math.min(MAX_BUCKETS, 2 ** Math.floor(Math.log2(Math.max(1, bytes / BUCKET_BYTES))));

/** The size of the largest table that fits. */
export const tableBytesIn = (bytes: number): number => BUCKET_BYTES * bucketsIn(bytes);

/** Memory for a table that threads share. It is touched only as needed. */
export const sharedMemory = (bytes: number) => new SharedArrayBuffer(tableBytesIn(bytes) + CENSUS_BYTES);

/**
 * What the search has proved of positions. It holds all 96 bits of each key. It grows as it fills, and then forgets
 * what was cheapest to learn, so its size changes the time of a search and never the answer.
 * Keys are stored xor-ed with the knowledge: an entry that two threads wrote at once matches no position.
 */
export class PositionTable {
  /** Other threads use it too. */
  readonly isShared: boolean;
  private words: Int32Array;
  private buckets: number;
  private readonly maxBuckets: number;
  private readonly census: Int32Array;
  /** The entries that this thread has added since the last census. */
  private added = 0;
  private untilCensus = 0;
  /** Never read: it keeps the compiler from dropping the loads. */
  prefetched = 0;

  /** A size in bytes, or `sharedMemory`, in which tables with different salts never see each other's entries. */
  constructor(
    memory: number | SharedArrayBuffer = DEFAULT_MEMORY,
    private readonly salt = 0,
  ) {
    const isOwn = typeof memory === 'number';
    this.isShared = !isOwn;
    this.maxBuckets = bucketsIn(isOwn ? memory : memory.byteLength);
    this.words = isOwn ? new Int32Array(BUCKET * Math.min(SMALL_BUCKETS, this.maxBuckets)) : new Int32Array(memory);
    this.census = isOwn ? new Int32Array(CENSUS_BYTES / 4) : new Int32Array(memory, BUCKET_BYTES * this.maxBuckets);
    Atomics.compareExchange(this.census, IN_USE, 0, Math.min(FIRST_BUCKETS, this.maxBuckets));
    this.buckets = this.census[IN_USE];
  }

  /** Forgets everything, as it must before another setting is searched. */
  clear(): void {
    this.buckets = Math.min(FIRST_BUCKETS, this.maxBuckets);
    this.words.fill(0, 0, BUCKET * this.buckets);
    this.census[IN_USE] = this.buckets;
    this.census[FILLED] = 0;
    this.added = 0;
    this.untilCensus = 0;
  }

  /** What is known of the position, or 0. `question` tells apart what is asked of it, such as whose move it is. */
  probe(position: Position, question: number): number {
    const at = position.key();
    const { keys } = position;
    return this.lookUp(firstWord(keys[at], question), keys[at + 1], keys[at + 2]);
  }

  /** The same for the position whose key has these words, the first as `firstWord` gives it. */
  lookUp(first: number, second: number, third: number): number {
    const { words } = this;
    const bucket = BUCKET * (first & (this.buckets - 1));
    for (let entry = bucket; entry < bucket + BUCKET; entry += ENTRY) {
      if (words[entry] !== first) continue;
      const known = words[entry + KNOWLEDGE];
      if ((words[entry + 1] ^ known ^ this.salt) === second && (words[entry + 2] ^ known) === third) return known;
    }
    return 0;
  }

  /** Reads the buckets of some first words all at once, so that the waits for memory overlap. */
  prefetch(firstWords: Int32Array, count: number): void {
    const { words } = this;
    const mask = this.buckets - 1;
    let sum = 0;
    // A bucket need not start where a cache line does.
    for (let index = 0; index < count && mask >= CACHED_BUCKETS; index++)
      sum ^= words[BUCKET * (firstWords[index] & mask)] ^ words[BUCKET * (firstWords[index] & mask) + BUCKET - 1];
    this.prefetched = sum;
  }

  store(position: Position, question: number, known: number): void {
    if (--this.untilCensus < 0) this.takeCensus();
    const { words } = this;
    const at = position.key();
    const first = firstWord(position.keys[at], question);
    const bucket = BUCKET * (first & (this.buckets - 1));
    let place = bucket;
    let least = 1024;
    for (let entry = bucket; entry < bucket + BUCKET; entry += ENTRY) {
      const worth = words[entry] === first ? -1 : worthOf(words[entry + KNOWLEDGE]);
      if (worth >= least) continue;
      place = entry;
      least = worth;
    }
    if (least === 0) this.added++;
    words[place] = first;
    words[place + 1] = position.keys[at + 1] ^ known ^ this.salt;
    words[place + 2] = position.keys[at + 2] ^ known;
    words[place + KNOWLEDGE] = known;
  }

  /**
   * Up to so many of the entries that were dearest to learn, for `restore`. None if the table is too large to go
   * through.
   */
  extract(most: number): Int32Array {
    const { words, salt } = this;
    const buckets = Atomics.load(this.census, IN_USE);
    const size = buckets > EXTRACTED_BUCKETS ? 0 : BUCKET * buckets;
    const byWorth = new Int32Array(1024);
    for (let entry = 0; entry < size; entry += ENTRY) byWorth[worthOf(words[entry + KNOWLEDGE])]++;
    // From here on it counts the entries of each worth that are still to be taken.
    let count = 0;
    for (let worth = byWorth.length - 1; worth >= 0; worth--) {
      byWorth[worth] = worth > 0 ? Math.min(byWorth[worth], most - count) : 0;
      count += byWorth[worth];
    }
    const extract = new Int32Array(ENTRY * count);
    for (let entry = 0, at = 0; entry < size; entry += ENTRY) {
      const known = words[entry + KNOWLEDGE];
      if (byWorth[worthOf(known)]-- <= 0) continue;
      extract[at++] = words[entry];
      extract[at++] = words[entry + 1] ^ known ^ salt;
      extract[at++] = words[entry + 2] ^ known;
      extract[at++] = known;
    }
    return extract;
  }

  /** Takes in an extract of a table of the same setting, and of the same build. */
  restore(extract: Int32Array): void {
    const position = new Position();
    // The entries come in the order of their buckets, and would crowd a table that grew only as they came.
    while (this.buckets < Math.min(this.maxBuckets, extract.length / ENTRY)) this.grow();
    for (let entry = 0; entry < extract.length; entry += ENTRY) {
      for (let word = 0; word < KNOWLEDGE; word++) position.keys[word] = extract[entry + word];
      this.store(position, 0, extract[entry + KNOWLEDGE]);
    }
  }

  /** Takes up the size that other threads have grown the table to, and grows it if it is half full. */
  private takeCensus(): void {
    const { census } = this;
    const filled = Atomics.add(census, FILLED, this.added) + this.added;
    this.added = 0;
    this.untilCensus = STORES_PER_CENSUS;
    this.buckets = Atomics.load(census, IN_USE);
    if (filled <= 2 * this.buckets || this.buckets === this.maxBuckets) return;
    if (Atomics.exchange(census, GROWING, 1) === 1) return;
    if (Atomics.load(census, IN_USE) === this.buckets) this.grow();
    Atomics.store(census, GROWING, 0);
  }

  /** Doubles in place: one more bit of the key sends each entry to the new half, or leaves it. */
  private grow(): void {
    const size = BUCKET * this.buckets;
    if (this.words.length === size) {
      const reserve = new Int32Array(BUCKET * this.maxBuckets);
      reserve.set(this.words);
      this.words = reserve;
    }
    const { words, buckets } = this;
    words.copyWithin(size, 0, size);
    Atomics.store(this.census, IN_USE, 2 * buckets);
    for (let entry = 0; entry < size; entry += ENTRY) {
      const stale = words[entry] & buckets ? entry : entry + size;
      words[stale] = 0;
      words[stale + KNOWLEDGE] = 0;
    }
    this.buckets *= 2;
  }
}
