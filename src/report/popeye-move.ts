import type { Language } from '../notation/letters.js';
import { makeLongMove } from '../notation/write-move.js';
import type { Move } from '../problem/move.js';
import { type GoalName, makeGoal } from '../problem/stipulation.js';

/** The goals that the move itself shows, and all whose sign does not say whether there is check. */
const UNSIGNED: readonly GoalName[] = [
  ...(['any', 'castling', 'enPassant', 'kiss'] as const),
  ...(['circuit', 'circuitByRebirth', 'exchange', 'exchangeByRebirth'] as const),
];
const BESIDE_CHECK: readonly GoalName[] = [
  ...UNSIGNED,
  ...(['capture', 'target', 'winPiece', 'autoStalemate', 'autoMate', 'chess81', 'diagram', 'positionB'] as const),
];

function signsText(check: boolean, goal?: GoalName): string {
  const checkSign = check && (!goal || BESIDE_CHECK.includes(goal)) ? ' +' : '';
  return goal && !UNSIGNED.includes(goal) ? `${checkSign} ${makeGoal({ name: goal })}` : checkSign;
}

/** A move as Popeye writes it, with the sign of its check or goal: `Kg2*g1[+wRa1] #`. */
export function popeyeMove(move: Move, goal?: GoalName, language?: Language): string {
  return makeLongMove(move, language) + signsText(move.check, goal);
}
