import { opponentOf } from '../../board/man.js';
import { type Constraint, type Enumeration, violatesMate } from './constraint.js';

/** What a mate asks of a partial target. */
export class MateConstraint implements Constraint {
  constructor(private readonly enumeration: Enumeration) {}

  findViolation(): boolean {
    const { enumeration } = this;
    const { netBound, moveCosts, branches, pawnCaptures, onlyMove, defender } = enumeration;
    if (netBound.isHopeless()) return true;
    netBound.findBlocks(moveCosts.blocks, false);
    if (!moveCosts.isAffordable() || pawnCaptures?.findViolation() || branches.relieve(opponentOf(defender)))
      return true;
    if (onlyMove?.findViolation() || (onlyMove?.isCheckOld() && branches.relieve(defender))) return true;
    return violatesMate(enumeration) || onlyMove?.lacksMove() === true;
  }
}
