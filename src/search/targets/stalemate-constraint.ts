import { belongsTo, opponentOf } from '../../board/man.js';
import { NO_MOVE } from '../../board/move.js';
import { NO_SQUARE } from '../../board/square.js';
import { movesTo } from '../model/distances.js';
import { type Constraint, type Enumeration, escapeOf } from './constraint.js';
import { ImmobileSquares } from './immobile-squares.js';
import { CAPTURED, GONE, MOVED, requiredAt } from './requirement.js';

const NO_VIOLATION = Number.MAX_SAFE_INTEGER;

/**
 * What a stalemate asks of a partial target. Each defender that can move is a violation; it picks the one with the
 * fewest branches.
 */
export class StalemateConstraint implements Constraint {
  private readonly immobile: ImmobileSquares | undefined;
  /** Where the branches of the present partial target start, and how many the best violation so far has. */
  private start = 0;
  private fewest = NO_VIOLATION;

  constructor(
    private readonly enumeration: Enumeration,
    findsImmobileSquares: boolean,
  ) {
    const { model, partial, moveCosts, costTables, defender } = enumeration;
    const mayCastle = costTables.distances.mayCastle.includes(true);
    this.immobile = moveCosts.immobile = findsImmobileSquares
      ? new ImmobileSquares(model, partial, defender, moveCosts.blocks, mayCastle)
      : undefined;
  }

  findViolation(): boolean {
    const { game, partial, branches, netBound, moveCosts, pawnCaptures, defender } = this.enumeration;
    if (netBound.isHopeless()) return true;
    netBound.findBlocks(moveCosts.blocks, true);
    this.immobile?.survey();
    if (!moveCosts.isAffordable() || pawnCaptures?.findViolation()) return true;
    if (branches.relieve(defender) || branches.relieve(opponentOf(defender))) return true;
    this.start = branches.list.length;
    this.fewest = NO_VIOLATION;
    const men = game.position.men[defender];
    for (let from = men.first(); from !== NO_SQUARE && this.fewest > 1; from = men.after(from)) {
      const move = escapeOf(game, defender, from);
      if (move === NO_MOVE) continue;
      branches.begin();
      branches.prevent(move, true);
      this.keepFewest();
    }
    // A man that has moved must be without a move as well, wherever it is.
    for (let man = 0; man < partial.men.length && this.fewest > 1; man++) {
      const hasLeft = partial.requirements[man] === MOVED || partial.requirements[man] === GONE;
      if (!hasLeft || !belongsTo(partial.men[man], defender)) continue;
      this.immobilise(man);
      this.keepFewest();
    }
    return this.fewest !== NO_VIOLATION;
  }

  private immobilise(man: number): void {
    const { partial, branches, moveCosts } = this.enumeration;
    const { waypoints } = partial.costMaps[man].distanceMap;
    const range = moveCosts.ranges[man];
    branches.add(man, CAPTURED);
    const enough = this.fewest === NO_VIOLATION ? NO_VIOLATION : this.start + 2 * this.fewest;
    for (
      let index = 0;
      index < waypoints.length && movesTo(waypoints[index]) <= range && branches.list.length < enough;
      index++
    )
      branches.place(man, requiredAt(waypoints[index]));
  }

  /** Of the branches kept so far and those just added after them, keeps the shorter list. */
  private keepFewest(): void {
    const { list } = this.enumeration.branches;
    const { start } = this;
    const kept = this.fewest === NO_VIOLATION ? 0 : this.fewest;
    const added = list.length - start - kept;
    if (added < this.fewest) {
      for (let index = start; index < start + added; index++) list[index] = list[index + kept];
      this.fewest = added;
    }
    list.length = start + this.fewest;
  }
}
