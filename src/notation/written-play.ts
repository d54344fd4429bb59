import type { Branch } from '../problem/play.js';
import type { Turn } from './line-shape.js';
import type { LineMove } from './write-line.js';
import type { WrittenMove } from './written-move.js';

/** The author calls a line a cook or a dual, or his words leave open whether he means it. */
export type LineLabel = 'cook' | 'dual' | 'doubtful';

/** A move of the author's that can be played, and what he gives after it. */
export interface Step extends Branch {
  readonly next: readonly Step[];
  readonly threats?: readonly Step[];
  readonly refutations?: readonly Step[];
  /** In battle play: the moves after it that the author marks as wrong. */
  readonly tries?: readonly Step[];
  /** Steps share it if it is a random or an ambiguous move. Absent on a path that the author leaves out. */
  readonly written?: WrittenMove;
  /** It is one of several moves that fit what is written. */
  readonly oneOfMany?: boolean;
  readonly isTry?: boolean;
  readonly label?: LineLabel;
  /** What the author gives after it fails. */
  readonly broken?: boolean;
}

/** The part of a solution in which a move stands. */
export type SolutionPart = 'solution' | 'try' | 'setPlay' | 'cook' | 'doubtful';

/** A place where the author's text does not hold. */
export interface Slip {
  /**
   * A `misnote` is a move that holds, with a side effect written wrongly.
   * A `secondPath` is another way to fill in the moves that the author leaves out.
   * What is `untrue` can be played, and a search shows that it is no threat, refutation or continuation.
   * A try has a `secondRefutation` if the author leaves one out, which is then the reason.
   */
  readonly kind: 'fails' | 'unread' | 'misnote' | 'secondPath' | 'untrue' | 'secondRefutation';
  readonly part: SolutionPart;
  readonly written: WrittenMove;
  readonly turn: Turn;
  /** The line as far as it can be played, and the index in it of the written move. */
  readonly line: readonly LineMove[];
  readonly index: number;
  readonly reason: string;
}

/** What comes of playing through some passages. */
export interface ReplayResult {
  readonly steps: readonly Step[];
  /** The steps after a pass: threats, or set play. */
  readonly afterPass: readonly Step[];
  readonly slips: readonly Slip[];
  /** The slips of alternatives that need not hold here, if they hold somewhere. */
  readonly excused?: readonly Slip[];
}

export const NOTHING: ReplayResult = { steps: [], afterPass: [], slips: [] };

export function joined(outcomes: readonly ReplayResult[]): ReplayResult {
  if (outcomes.length === 1) return outcomes[0];
  return {
    steps: outcomes.flatMap(({ steps }) => steps),
    afterPass: outcomes.flatMap(({ afterPass }) => afterPass),
    slips: outcomes.flatMap(({ slips }) => slips),
    excused: outcomes.flatMap(({ excused = [] }) => excused),
  };
}

export const isFailure = ({ kind }: Slip): boolean => kind === 'fails' || kind === 'unread';

/** The written moves that are played somewhere in these steps. */
export function playedIn(steps: readonly Step[], played = new Set<WrittenMove>()): Set<WrittenMove> {
  for (const { written, next, threats = [], refutations = [], tries = [] } of steps) {
    if (written) played.add(written);
    for (const sequels of [next, threats, refutations, tries]) playedIn(sequels, played);
  }
  return played;
}

/** Less is better: an outcome that fails less often, and then later. */
export function demerit({ slips }: ReplayResult): number {
  return slips.reduce((sum, slip) => sum + (isFailure(slip) ? 1 + 1 / (2 + slip.line.length) : 0), 0);
}

/** The outcomes that fail least. */
export function bestOf(outcomes: readonly ReplayResult[]): ReplayResult[] {
  if (outcomes.length === 1) return [...outcomes];
  const least = outcomes.reduce((lowest, outcome) => Math.min(lowest, demerit(outcome)), Number.POSITIVE_INFINITY);
  return outcomes.filter((outcome) => demerit(outcome) === least);
}
