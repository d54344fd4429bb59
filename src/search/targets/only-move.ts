import { belongsTo, opponentOf, type SideCode } from '../../board/man.js';
import type { Game } from '../../rules/game.js';
import { movesTo, squareOf } from '../model/distances.js';
import { checkAgainst } from '../model/king-routes.js';
import type { Branches } from './branches.js';
import { NOBODY, type PartialTarget } from './partial-target.js';
import { FREE, isPlace, requiredAt } from './requirement.js';

/**
 * What holds where the attacker makes one move in all, the last, as in a series-helpmate.
 *
 * Exception: an attacker who may castle.
 */
export class OnlyMove {
  private readonly men: readonly number[];
  private readonly hasPawn: boolean;

  constructor(
    private readonly game: Game,
    private readonly partial: PartialTarget,
    private readonly branches: Branches,
    private readonly attacker: SideCode,
  ) {
    this.men = [...partial.men.keys()].filter((man) => belongsTo(partial.men[man], attacker));
    this.hasPawn = this.men.some((man) => game.army.isPawn(partial.men[man]));
  }

  /** The man who makes the move, if the partial target says so yet. */
  get mover(): number {
    const { men } = this;
    for (let index = 0; index < men.length; index++)
      if (isPlace(this.partial.requirements[men[index]])) return men[index];
    return NOBODY;
  }

  /** The square that the mover has left must be empty, and his way open. */
  findViolation(): boolean {
    const { game, partial, branches, mover } = this;
    if (mover === NOBODY) return false;
    const from = partial.starts[mover];
    if (game.position.cells[from] !== 0) return true;
    const { moves, captures } = game.army.walkOf(partial.men[mover], this.attacker);
    const to = squareOf(partial.requirements[mover]);
    const route = moves.soleRoute(from, to);
    return route !== undefined && (moves === captures || !captures.aims[from].has(to)) && branches.open(route);
  }

  /** Somebody must have made the move. */
  lacksMove(): boolean {
    if (this.mover !== NOBODY) return false;
    for (const man of this.men) {
      for (const waypoint of this.partial.costMaps[man].distanceMap.waypoints)
        if (movesTo(waypoint) === 1) this.branches.place(man, requiredAt(waypoint));
    }
    return true;
  }

  /**
   * A check by a man that has not moved, on a line that no other has left, would have stood before the last move.
   * A pawn taken en passant leaves its line too, so no line counts if the attacker has a pawn.
   */
  isCheckOld(): boolean {
    const { game, partial, attacker } = this;
    const check = game.army.hops ? undefined : checkAgainst(game, opponentOf(attacker));
    if (check === undefined || partial.requirements[partial.occupants[check.from]] !== FREE) return false;
    return this.hasPawn ? check.passed.isEmpty() : !this.men.some((man) => check.passed.has(partial.starts[man]));
  }
}
