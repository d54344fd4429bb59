import type { Location } from '../problem/error.js';
import type { Move } from '../problem/move.js';
import type { StopReason } from '../problem/play.js';
import type { UnreadLine } from '../problem/problem.js';

export type Status = 'sound' | 'unsound' | 'undecided';

/** What makes a problem unsound. */
export type FaultKind =
  | 'cook'
  | 'dual'
  | 'shortSolution'
  | 'noSolution'
  /** The author's key, or a line of his help or series play, does not solve. */
  | 'intentionFails'
  /** The solutions are not as many, or do not branch, as the author declares. */
  | 'wrongCount';

/** What is reported, and leaves a problem sound. */
export type FlawKind =
  | 'majorDual'
  | 'minorDual'
  /** A choice of queen or rook, or of queen or bishop, on the last move. */
  | 'promotionDual'
  /** A variation, threat, zugzwang, try, refutation or set line does not hold as the author writes it. */
  | 'wrongLine'
  /** Text in the solution that could not be read. */
  | 'unread';

export interface Finding<Kind extends string = FaultKind | FlawKind> {
  readonly kind: Kind;
  /** A sentence for the user, with the line in it. */
  readonly message: string;
  /** The moves from the diagram; of a line that fails, those that could be played. Empty if no line is at fault. */
  readonly line: readonly Move[];
  /** The index in `line` of the move that leaves the author's play. It is `line.length` if that move is illegal. */
  readonly leavesAt?: number;
  /** Where the author's text is at fault. */
  readonly location?: Location;
}

export type Fault = Finding<FaultKind>;
export type Flaw = Finding<FlawKind>;

/** What the play was compared with. */
export type IntentionSource = 'solution' | 'count' | 'none';

/** The verdict on the diagram, on one twin, or on one half of a duplex. */
export interface SettingVerdict {
  readonly letter?: string;
  readonly swapped: boolean;
  readonly status: Status;
  /** A few words, such as `cooked` or `3 solutions, intention unknown`. */
  readonly summary: string;
  /** Why the search ended early. Absent if it was complete; never present with `sound`. */
  readonly stopped?: StopReason;
  /** The keys, or in help and series play the lines, that were found. */
  readonly solutions: number;
  readonly intention: IntentionSource;
  /** Whether the author's lines can be played as he writes them. It is known even if the search was stopped. */
  readonly replay?: 'holds' | 'fails';
  /** The lines, or in battle play the keys, that are taken as intended. */
  readonly intended: readonly (readonly Move[])[];
  readonly faults: readonly Fault[];
  readonly flaws: readonly Flaw[];
  /** The faults and flaws that were found and are not listed. */
  readonly unlisted: number;
  /** The digits of the two counts, if one is beyond 2^53, where a number is rounded. */
  readonly exact?: { readonly solutions: string; readonly unlisted: string };
  /** All the flaws that were found, listed or not. */
  readonly flawCount: number;
  /** Its file records each of its faults, and the search would have found any other. */
  readonly asRecorded: boolean;
  /** The author's threats, variations and refutations that were too deep to check. */
  readonly unchecked: number;
  /** Sentences on what was assumed or deduced. */
  readonly remarks: readonly string[];
}

/** The verdict on a problem: the worst of its settings. */
export interface Verdict {
  readonly status: Status;
  /** It is unsound, just as its file records: by a keyword such as `Cooked`, or by lines labelled as cooks. */
  readonly asRecorded: boolean;
  /** Every search was complete. */
  readonly complete: boolean;
  /** A few words, such as `sound` or `b) cooked`. */
  readonly summary: string;
  /** It is sound, and the search found just the author's play: no line of his is false, unread or unchecked. */
  readonly cPlus: boolean;
  /** The flaws of all settings, listed or not. */
  readonly flawCount: number;
  /** Sentences on the readings and deductions that the verdict rests on. They are among the remarks too. */
  readonly assumptions: readonly string[];
  /** Lines that could change the problem, and were not read. With any, the status is `undecided`. */
  readonly unread: readonly UnreadLine[];
  /** Sentences on the problem as a whole, such as an illegal position. */
  readonly remarks: readonly string[];
  readonly settings: readonly SettingVerdict[];
}
