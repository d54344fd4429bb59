import type { MoveCode } from '../board/move.js';
import type { Play } from '../problem/play.js';

/** An independent part of a search. Units and answers are plain JSON. */
export interface Unit {
  /** Unique within its setting. Checkpoints store it, so it is the same in every release. */
  readonly id: string;
  /** The moves from the diagram; `NO_MOVE` is a pass. */
  readonly path: readonly MoveCode[];
  /** What is asked of the position there. Each kind of play gives it its own meaning. */
  readonly question: number;
  /** Under NonTrivial: what the line has left of the attacker's allowance. */
  readonly allowance?: number;
  /** Its part of the search of one length, if all moves were alike. */
  readonly weight: number;
  /** It may be answered with `SPLIT`. */
  readonly isDivisible: boolean;
}

export type Answer = readonly (string | number)[];
/** By the id of their unit. A division adds what it deduces, and drops what that makes needless. */
export type Answers = Map<string, Answer>;

/** In place of an answer: asks for the unit to be taken apart into those of the next move. */
export const SPLIT: Answer = ['split'];
export const isSplit = (answer: Answer | undefined): boolean => answer?.[0] === SPLIT[0];

/**
 * Heavier units are enough for hundreds of cores. A light one is split only if it takes long, and its parts give way to
 * its own answer once they have theirs, so that the answers of a week fit a checkpoint.
 */
export const isTiny = (weight: number): boolean => weight < 1 / 2000;

/** The units that can be searched now. Later rounds depend on their answers. */
export interface Round {
  /** Those still unanswered, in the order of the undivided search. */
  readonly units: readonly Unit[];
  /** This round is expected to take most of the time that is left. */
  readonly main: boolean;
  /** In help and series play: by how many moves its lines are shorter than stipulated, or that they are set play. */
  readonly shortBy?: number | 'setPlay';
  /**
   * The poll stopped the building of the play before it had used the answers. With this and the units gone, it is over.
   */
  readonly isBehind?: boolean;
}

/** The search of one kind of play, whole and in units. Any method may be stopped by the poll, and called again. */
export interface Division {
  /** The keys, or in help and series play the lines, found so far. */
  readonly solutions: number;
  /** Searches on undivided, and says whether the search is over. */
  advance(): boolean;
  /** Builds the play as far as the answers allow. */
  pending(answers: Answers): Round;
  /** Called with the unit's path already played. */
  solve(unit: Unit): Answer;
  /**
   * Quick. Once the search is over its play, which is the same however it was divided; else what is known, as
   * cancelled.
   */
  assemble(answers: Answers): Play;
  /** The play found since the last call, once nothing can come before it any more, or if the search ends here. */
  take(isLast: boolean): Play | undefined;
}
