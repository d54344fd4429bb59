import { belongsTo, opponentOf, type SideCode } from '../../board/man.js';
import { NO_MOVE } from '../../board/move.js';
import { NO_SQUARE } from '../../board/square.js';
import { movesTo } from '../model/distances.js';
import { type Constraint, type Enumeration, escapeOf, isUnsettled, kingOf } from './constraint.js';
import { ImmobileSquares } from './immobile-squares.js';
import { NOBODY } from './partial-target.js';
import { CAPTURED, GONE, MOVED, requiredAt } from './requirement.js';

/** Finds a violation if a side whose king is settled has a move. Of several it keeps the one with the fewest branches. */
export function violatesStalemate({ game, branches }: Enumeration, side: SideCode): boolean {
  const men = game.position.men[side];
  const start = branches.begin();
  let isViolated = branches.relieve(side);
  if (isViolated) return true;
  for (let from = men.first(); from !== NO_SQUARE; from = men.after(from)) {
    const move = escapeOf(game, side, from);
    if (move === NO_MOVE) continue;
    branches.begin();
    branches.prevent(move, true);
    if (isViolated) branches.keepFewer(start);
    isViolated = true;
    if (branches.list.length - start <= 1) break;
  }
  return isViolated;
}

/** The same for a man who has left his square, as he must be without a move wherever he is. `isViolated` tells whether the branches from `start` on are those of another violation. */
export function hasLooseMan(
  { partial, branches, moveCosts }: Enumeration,
  side: SideCode,
  start: number,
  isViolated: boolean,
): boolean {
  const { list } = branches;
  let found = isViolated;
  for (let man = 0; man < partial.men.length && !(found && list.length - start <= 1); man++) {
    const hasLeft = partial.requirements[man] === MOVED || partial.requirements[man] === GONE;
    if (!hasLeft || !belongsTo(partial.men[man], side)) continue;
    const { waypoints } = partial.costMaps[man].distanceMap;
    const enough = found ? 2 * list.length - start : Number.POSITIVE_INFINITY;
    branches.begin();
    branches.add(man, CAPTURED);
    for (let index = 0; index < waypoints.length && list.length < enough; index++)
      if (movesTo(waypoints[index]) <= moveCosts.ranges[man]) branches.place(man, requiredAt(waypoints[index]));
    if (found) branches.keepFewer(start);
    found = true;
  }
  return found;
}

/** What a stalemate asks of a partial target. */
export class StalemateConstraint implements Constraint {
  private readonly immobile: ImmobileSquares | undefined;
  private readonly otherKing: number;

  constructor(
    private readonly enumeration: Enumeration,
    findsImmobileSquares: boolean,
  ) {
    const { model, partial, moveCosts, costTables, defender } = enumeration;
    const mayCastle = costTables.distances.mayCastle.includes(true);
    this.otherKing = kingOf(enumeration, opponentOf(defender));
    this.immobile = moveCosts.immobile = findsImmobileSquares
      ? new ImmobileSquares(model, partial, defender, moveCosts.blocks, mayCastle)
      : undefined;
  }

  findViolation(): boolean {
    const { enumeration } = this;
    const { branches, netBound, moveCosts, pawnCaptures, defender, reacher, isDouble } = enumeration;
    if (netBound.isHopeless()) return true;
    netBound.findBlocks(moveCosts.blocks, true);
    this.immobile?.survey();
    if (!moveCosts.isAffordable() || pawnCaptures?.findViolation()) return true;
    if (branches.relieve(defender) || (reacher !== defender && branches.relieve(reacher))) return true;
    if (this.hasMove(defender)) return true;
    return (
      isDouble && ((this.otherKing !== NOBODY && isUnsettled(enumeration, this.otherKing)) || this.hasMove(reacher))
    );
  }

  private hasMove(side: SideCode): boolean {
    const start = this.enumeration.branches.begin();
    return hasLooseMan(this.enumeration, side, start, violatesStalemate(this.enumeration, side));
  }
}
