import type { InputError } from '../problem/error.js';
import type { Credit, Problem } from '../problem/problem.js';
import type { Verification } from '../verdict/verify.js';

/** A problem, what was found in it, and the verdict. */
export interface Result extends Verification {
  readonly problem: Problem;
}

/** A problem that could not be read, or not be played from. */
export interface Refusal {
  readonly errors: readonly InputError[];
  readonly credit?: Credit;
}

export type Outcome = Result | Refusal;

export const isRefusal = (outcome: Outcome): outcome is Refusal => 'errors' in outcome;

/** How many problems came to each end. */
export class StatusCounts {
  sound = 0;
  unsound = 0;
  unsoundAsRecorded = 0;
  undecided = 0;
  refused = 0;

  add(outcome: Outcome): void {
    if (isRefusal(outcome)) this.refused++;
    else this[outcome.verdict.asRecorded ? 'unsoundAsRecorded' : outcome.verdict.status]++;
  }

  get total(): number {
    return this.sound + this.unsound + this.unsoundAsRecorded + this.undecided + this.refused;
  }
}
