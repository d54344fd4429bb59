/** Below this many moves in all, the forward search is over before pictures could pay. */
const WORTH_PAINTING = 60_000;
/** Sketches allowed for each move that the forward search is expected to play, and for each that it has played. */
const PER_EXPECTED = 0.08;
const PER_PLAYED = 5;
/** For sharper pictures, since the last were painted. */
const PER_PURSUED = 0.03;
const FIRST_LOOK = 4096;

/**
 * Shares the time between the forward search and the painting of final pictures, since neither's cost is known in
 * advance. It counts moves, not seconds, so a search always runs the same way.
 */
export class Patience {
  /** The moves that the forward search has played so far. */
  played = 0;
  private nextLook = FIRST_LOOK;
  /** `played` when this length began, and when the one before did. */
  private atLength = 0;
  private atLengthBefore = 0;
  private atSuccess = 0;
  private lengthsToCome = 0;
  private readonly maxGrowth: number;

  /** `maxGrowth` is the most that one length is expected to cost, as a multiple of the length before. */
  constructor(maxGrowth: number) {
    this.maxGrowth = maxGrowth;
  }

  beginLength(lengthsToCome: number): void {
    this.atLengthBefore = this.atLength;
    this.atLength = this.played;
    this.lengthsToCome = lengthsToCome;
  }

  /** Pictures have been painted. */
  noteSuccess(): void {
    this.atSuccess = this.played;
    this.nextLook = this.played + Math.max(this.played >> 1, WORTH_PAINTING);
  }

  /** Whether it is time to paint some more. */
  isDue(): boolean {
    if (this.played < this.nextLook) return false;
    this.nextLook = 2 * this.played - this.atSuccess;
    if (process.env.OFF) return false;
    if (process.env.LOG) console.log('look', this.played, this.expected(), this.sketches(false), performance.now() | 0);
    return this.expected() >= WORTH_PAINTING;
  }

  /** The sketches that painting may have taken by now. */
  sketches(isSharpening: boolean): number {
    if (isSharpening) return PER_PURSUED * (this.played - this.atSuccess);
    return Math.min(PER_EXPECTED * this.expected(), PER_PLAYED * this.played);
  }

  private expected(): number {
    const growth = Math.min(this.maxGrowth, (this.atLength + 1) / (this.atLengthBefore + 1));
    return Math.max(3 * this.played, this.atLength * growth) * growth ** this.lengthsToCome;
  }
}
