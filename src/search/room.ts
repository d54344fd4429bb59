/** What a position and a branch of a play take, with the copy that a verdict makes and the slack of the heap. */
export const POSITION_BYTES = 400;
export const BRANCH_BYTES = 130;
/** Most plays are smaller, and never ask for the limit. */
const SMALL_PLAY = 2 ** 15;

/** The memory that the play of a search may take. */
export class Room {
  used = 0;
  private limit?: number;

  constructor(private readonly limitOf = () => Number.POSITIVE_INFINITY) {}

  get bytes(): number {
    this.limit ??= this.limitOf();
    return this.limit;
  }

  get isFull(): boolean {
    return this.used > SMALL_PLAY && this.used > this.bytes;
  }
}
