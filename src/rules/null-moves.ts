import type { SideCode } from '../board/man.js';
import { NULL_MOVE } from '../problem/move.js';
import type { RuleContext } from './condition.js';
import type { Rule } from './rule.js';
import { ORTHODOX } from './rulebook.js';
import { type MoveKind, WITHOUT_MAN } from './special-moves.js';

/** These sides may pass in place of a move, but not after a pass. It is no way out of mate or stalemate. */
export function nullMoves(sides: readonly SideCode[], { reserveCells }: Pick<RuleContext, 'reserveCells'>): Rule {
  const passed = reserveCells(1);
  const kind: MoveKind = {
    name: NULL_MOVE,
    add({ moves, special, position }, side) {
      if (sides.includes(side) && position.cells[passed] === 0) moves.push(special.code(kind, WITHOUT_MAN[side]));
    },
    make({ special, position }) {
      special.makePass();
      position.remember(passed, 1);
      return true;
    },
  };
  return {
    promises: { ...ORTHODOX, plainQuietMoves: false, tameQuietMoves: true, plainCaptures: false },
    changes: {},
    moveKind: kind,
    effects: {
      revolution({ position }) {
        position.remember(passed, 0);
        return true;
      },
    },
    pass: ({ position }) => position.remember(passed, 0),
  };
}
