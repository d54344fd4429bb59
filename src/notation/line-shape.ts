import { otherSide, type Side } from '../problem/man.js';
import type { Setting } from '../problem/problem.js';
import { type Ending, turnsOf } from '../problem/turns.js';
import { sideName } from '../rules/describe.js';

/**
 * The place of a move in a written line: `1.` is 0, `1...` is 1, `2.` is 2. A threat, set play and a series
 * leave turns empty. The turns of a series go on from those of its introduction.
 */
export type Turn = number;

/** The shape of a full line of play. */
export interface LineShape {
  readonly kind: 'battle' | 'help' | 'series';
  /** The side whose moves bear the numbers. */
  readonly numbered: Side;
  readonly first: Turn;
  readonly last: Turn;
  /** The turns at which a series begins and ends. */
  readonly seriesStart: Turn;
  readonly seriesEnd: Turn;
  /** The checks of the series are parried. */
  readonly parried: boolean;
  readonly ending: Ending;
}

export function lineShapeOf(setting: Setting): LineShape {
  const { isCooperative, isSeries, hasParries, leader, starter, introduction, moves, ending, reacher } =
    turnsOf(setting);
  const seriesEnd = 2 * (introduction + Math.ceil(moves) - 1);
  // The leader who is forced to reach the goal does so after the other side's move that forces him.
  const closingTurns = reacher !== leader ? 1 : ending === 'forced' ? 2 : 0;
  return {
    kind: isSeries ? 'series' : isCooperative ? 'help' : 'battle',
    numbered: sideName(leader),
    first: isSeries || starter === leader ? 0 : 1,
    last: seriesEnd + closingTurns,
    seriesStart: 2 * introduction,
    seriesEnd,
    parried: hasParries,
    ending,
  };
}

/** The last move is not the player's choice: every move reaches the goal, or one that does is compulsory. */
export const endsCompelled = ({ ending }: LineShape): boolean => ending === 'forced' || ending === 'reflex';

export function sideAt({ numbered, seriesStart }: LineShape, turn: Turn): Side {
  return (turn % 2 === 0) === turn >= seriesStart ? numbered : otherSide(numbered);
}

/** The next turn of a side, from this one on. */
export function turnOf(shape: LineShape, side: Side, from: Turn): Turn {
  if (from < shape.seriesStart) return side === shape.numbered ? shape.seriesStart : from + (from % 2);
  return sideAt(shape, from) === side ? from : from + 1;
}

/** `3.` or `3...`. A series counts from 1 again after its introduction. */
export function makeNumber({ seriesStart }: LineShape, turn: Turn): string {
  return `${((turn < seriesStart ? turn : turn - seriesStart) >> 1) + 1}${turn % 2 === 0 ? '.' : '...'}`;
}
