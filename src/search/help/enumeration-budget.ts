import type { Work } from './pruning.js';

/**
 * With fewer moves than this to come, the forward search is over before targets could pay. In short play on a full
 * board they seldom pay at all, so there it must be far more.
 */
const WORTH_ENUMERATING = 60_000;
const WORTH_ENUMERATING_SHORT_PLAY = 1_000_000;
/** The share of the forward search's expected time that enumeration may take, and the least, in moves. */
const TIME_SHARE = 0.4;
const LEAST_SHARE = 150_000;
/** Partial targets allowed for each move that the forward search has played. */
const PER_PLAYED = 5;
/** The same for sharper targets, for each move since the last were enumerated. */
const PER_TRACKED = 0.03;
const FIRST_LOOK = 4096;
/** The share of a length from which its whole is judged by the part. */
const TELLING_SHARE = 0.02;
/** Later lines transpose into earlier ones, so the cost grows only as this power of the share. */
const FIRST_LINES_COST_MORE = 0.7;

/**
 * Shares the time between the forward search and the enumeration of targets, since neither's cost is known in
 * advance. It counts moves, not seconds, so a search always runs the same way.
 */
export class EnumerationBudget {
  private nextLook = FIRST_LOOK;
  /** `played` when this length began, when the one before did, and when targets were last finished. */
  private atLength = 0;
  private atLengthBefore = 0;
  private atSuccess = 0;
  private lengthsToCome = 0;
  /** The most that one length is expected to cost, as a multiple of the length before. */
  private readonly maxGrowth: number;
  private readonly worthEnumerating: number;

  /** A partial target is worth about `partialCost` moves. */
  constructor(
    private readonly work: Work,
    isSeries: boolean,
    isShortAndFull: boolean,
    private readonly partialCost: number,
  ) {
    this.maxGrowth = isSeries ? 6 : 100;
    this.worthEnumerating = isShortAndFull ? WORTH_ENUMERATING_SHORT_PLAY : WORTH_ENUMERATING;
  }

  /** The moves that the forward search has played so far. */
  get played(): number {
    return this.work.moves;
  }

  beginLength(lengthsToCome: number): void {
    this.atLengthBefore = this.atLength;
    this.atLength = this.played;
    this.lengthsToCome = lengthsToCome;
  }

  noteSuccess(): void {
    this.atSuccess = this.played;
    this.nextLook = this.played + Math.max(this.played >> 1, WORTH_ENUMERATING);
  }

  /** Whether it is time to think of enumerating some more. */
  isDue(): boolean {
    if (this.played < this.nextLook) return false;
    this.nextLook = 2 * this.played - this.atSuccess;
    return true;
  }

  /** The partial targets that the present enumerator may have made by now, when a share of this length is done. */
  partials(share: number): number {
    const expected = this.expected(share);
    if (expected < this.worthEnumerating) return 0;
    const earned = this.atSuccess > 0 ? PER_TRACKED * (this.played - this.atSuccess) : PER_PLAYED * this.played;
    return Math.min(Math.max(LEAST_SHARE, TIME_SHARE * expected) / this.partialCost, earned);
  }

  /** The moves still to be played. */
  private expected(share: number): number {
    // A thread that has joined late knows nothing of the shorter lengths.
    const growth = Math.min(this.maxGrowth, this.atLength === 0 ? this.maxGrowth : this.atLength / this.atLengthBefore);
    const isTelling = share > TELLING_SHARE;
    const inLength = this.played - this.atLength;
    const byPart =
      inLength *
      (isTelling ? share ** -FIRST_LINES_COST_MORE : Math.min(growth, TELLING_SHARE ** -FIRST_LINES_COST_MORE));
    const atEnd = Math.max(this.atLength + byPart, isTelling ? 0 : this.atLength * growth);
    return atEnd * growth ** this.lengthsToCome - this.played;
  }
}
