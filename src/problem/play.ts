import type { Effect, Move } from './move.js';
import type { GoalName } from './stipulation.js';

/**
 * A move and the play after it. Lines that transpose share their `next` lists,
 * so a million solutions make a small graph: walk it with a memo, or lazily.
 */
export interface Branch {
  readonly move: Move;
  /** The goal that this move reaches. */
  readonly goal?: GoalName;
  /** What may follow: in battle play the defences, and after each the attacks that meet it. */
  readonly next: readonly Branch[];
  /** Of a key: the fewest moves in which it solves, known also where the play after it is left out. */
  readonly solvesIn?: number;
  /** What an attacking move threatens. */
  readonly threats?: readonly Branch[];
  /** What the defender's pass does before the threats, as under LostPieces. */
  readonly passEffects?: readonly Effect[];
  /** An attacking move that neither checks nor threatens. */
  readonly zugzwang?: boolean;
  /** The defences that defeat a try. In reflex play their `next` is what they oblige the attacker to play. */
  readonly refutations?: readonly Branch[];
}

/** The play after a move. */
export type Sequel = Omit<Branch, 'move' | 'goal'>;

/**
 * Why a play does not hold everything. After `counted` the search was complete, but only the first lines were kept.
 * After `narrowed` it ran to its end, but options left moves out.
 */
export type StopReason =
  'time' | 'memory' | 'cancelled' | 'maxSolutions' | 'shortSolution' | 'settled' | 'counted' | 'narrowed';

/** What a search found in one setting. */
export interface Play {
  /** The keys, or the first moves of the solutions: a move stands once for each length at which it solves. */
  readonly solutions: readonly Branch[];
  readonly tries: readonly Branch[];
  /** The play if the side to move could pass. */
  readonly setPlay: readonly Branch[];
  /** Under PostKeyPlay, in place of all else: the play after the key, which may have given check. */
  readonly postKey?: Sequel & { readonly check: boolean };
  /** In reflex play: the first moves that reach the goal, so that the attacker must play one, and loses. */
  readonly obligations?: readonly Branch[];
  /** Absent when the search was complete, and all its lines are here. */
  readonly stopped?: StopReason;
  /** The number of solutions found in all, as a verdict counts them, if `solutions` holds only the first of them. */
  readonly total?: bigint;
  /** Of a search that is not over: how many first moves it has come to at the full length. */
  readonly reached?: number;
}

/** Stopped from outside, and not by what it found. */
export const isCutShort = ({ stopped }: Play): boolean =>
  stopped === 'time' || stopped === 'memory' || stopped === 'cancelled';

export const isComplete = ({ stopped }: Play): boolean => stopped === undefined || stopped === 'counted';

/** It did all that the options ask for. */
export const ranToEnd = (play: Play): boolean => isComplete(play) || play.stopped === 'narrowed';

/** Every line from these branches to its end. */
export function* linesOf<Of extends Branch & { readonly next: readonly Of[] }>(
  branches: readonly Of[],
  before: readonly Of[] = [],
): Generator<readonly Of[]> {
  for (const branch of branches) {
    const line = [...before, branch];
    if (branch.next.length === 0) yield line;
    else yield* linesOf(branch.next, line);
  }
}

/** The number of lines, without walking each. It is rounded beyond 2^53. */
export function countLines(branches: readonly Branch[], known = new WeakMap<readonly Branch[], number>()): number {
  let count = known.get(branches);
  if (count === undefined) {
    count = branches.reduce((sum, { next }) => sum + (next.length === 0 ? 1 : countLines(next, known)), 0);
    known.set(branches, count);
  }
  return count;
}

/** The same however many there are, for counts that are printed. */
export function countExactly(branches: readonly Branch[], known = new WeakMap<readonly Branch[], bigint>()): bigint {
  const count = known.get(branches) ?? branches.reduce((sum, { next }) => sum + (countExactly(next, known) || 1n), 0n);
  known.set(branches, count);
  return count;
}
