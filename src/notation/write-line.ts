import type { Move } from '../problem/move.js';
import type { Branch } from '../problem/play.js';
import { type GoalName, makeGoal } from '../problem/stipulation.js';
import { type LineShape, makeNumber, type Turn, turnOf } from './line-shape.js';
import { makeLongMove } from './write-move.js';

/** A move in a line, and the goal that it reaches. */
export type LineMove = Pick<Branch, 'move' | 'goal'>;
export type PlayedLine = readonly LineMove[];

const SIGNED: readonly GoalName[] = ['mate', 'stalemate', 'doubleStalemate', 'doubleMate'];

/** The sign after a move: of mate, stalemate or check. */
export function signOf({ move, goal }: LineMove): string {
  if (goal === 'mateOrStalemate') return move.check ? '#' : '=';
  if (goal && SIGNED.includes(goal)) return makeGoal({ name: goal });
  return move.check ? '+' : '';
}

/** The turn of each move of a line. */
export function turnsInLine(shape: LineShape, line: readonly Move[], from = shape.first): Turn[] {
  let turn = from - 1;
  return line.map(({ side }) => {
    turn = turnOf(shape, side, turn + 1);
    return turn;
  });
}

/** What stands before each move of a line: `1.`, nothing, `2.`; or `1...` for a second move with no first. */
export function numbersOf(shape: LineShape, line: readonly Move[], from = shape.first): string[] {
  return turnsInLine(shape, line, from).map((turn, index, turns) =>
    turn % 2 === 1 && turns[index - 1] === turn - 1 ? '' : makeNumber(shape, turn),
  );
}

/** A line in long notation: `1.Kd4-c5 Rh3-c3+ 2.Kc5-b6 Bh2-c7#`. */
export function makeLine(shape: LineShape, line: readonly LineMove[]): string {
  const numbers = numbersOf(
    shape,
    line.map(({ move }) => move),
  );
  return line.map((step, index) => numbers[index] + makeLongMove(step.move) + signOf(step)).join(' ');
}

/** One move of a line with its number: `2...Bh2-c7#`. */
export function makeMoveOf(shape: LineShape, line: readonly LineMove[], index: number): string {
  const turns = turnsInLine(
    shape,
    line.map(({ move }) => move),
  );
  return makeNumber(shape, turns[index]) + makeLongMove(line[index].move) + signOf(line[index]);
}
