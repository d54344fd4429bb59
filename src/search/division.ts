import type { MoveCode } from '../board/move.js';
import type { Play } from '../problem/play.js';

/** An independent part of a search. Units and answers are plain JSON. */
export interface Unit {
  /** The same in every run of this version on the same setting, and unique within it. */
  readonly id: string;
  /** The moves from the diagram; `NO_MOVE` is a pass. */
  readonly path: readonly MoveCode[];
  /** What is asked of the position there. Each kind of play gives it its own meaning. */
  readonly question: number;
  /** Its part of the search of one length, if all moves were alike. */
  readonly weight: number;
  /** It may be answered with `SPLIT`. */
  readonly isDivisible: boolean;
}

export type Answer = readonly (string | number)[];
export type Answers = ReadonlyMap<string, Answer>;

/** In place of an answer: asks for the unit to be taken apart into those of the next move. */
export const SPLIT: Answer = ['split'];
export const isSplit = (answer: Answer | undefined): boolean => answer?.[0] === SPLIT[0];

/** No lighter unit is taken apart. That leaves enough for hundreds of cores, and few enough to keep in a checkpoint. */
export const LEAST_SPLIT = 1 / 2000;

/** The units that can be searched now. Later rounds depend on their answers. */
export interface Round {
  /** Those still unanswered, in the order of the undivided search. Empty when the play can be assembled. */
  readonly units: readonly Unit[];
  /** This round is expected to take most of the time that is left. */
  readonly main: boolean;
}

/** How one kind of play splits into units. The game stands at the diagram before and after each call. */
export interface Division {
  pending(answers: Answers): Round;
  /** Called with the unit's path already played. */
  solve(unit: Unit): Answer;
  /** Quick. Given all answers, the very play of the undivided search; else what is known, as cancelled. */
  assemble(answers: Answers): Play;
}
