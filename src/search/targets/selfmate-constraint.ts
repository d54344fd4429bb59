import type { CompiledRoute } from '../../board/compiled-route.js';
import { belongsTo, colourOfSide, opponentOf, type SideCode } from '../../board/man.js';
import { fromOf, type MoveCode, moveCode, toOf, withChoice } from '../../board/move.js';
import type { Game } from '../../rules/game.js';
import { type Constraint, type Enumeration, violatesMate } from './constraint.js';

/** A move by one of its routes, which may or may not be open yet. */
export interface MatingMove {
  readonly move: MoveCode;
  readonly route: CompiledRoute;
  /** Whether the route needs a victim, or an empty square. Absent if it serves for both. */
  readonly captures?: boolean;
}

/** Every move that a side whose men stand still could come to have. */
export function matingMoves(game: Game, side: SideCode): MatingMove[] {
  const { army, position } = game;
  return position.men[side].squares().flatMap((from) => {
    const man = position.cells[from];
    const walk = army.walkOf(man, side);
    const uses = walk.moves === walk.captures ? [undefined] : [false, true];
    return uses.flatMap((captures) => {
      const reach = captures ? walk.captures : walk.moves;
      const routes = reach.aims[from].squares().flatMap((to) => reach.routes(from, to));
      return routes.flatMap((route) => {
        const move = moveCode(side, from, route.target, route.target);
        const choices = walk.promotionSquares.has(route.target) ? [...army.promotions.keys()] : [0];
        return choices.map((choice) => ({ move: withChoice(move, choice), route, captures }));
      });
    });
  });
}

/**
 * In the position before the last move of a selfmate, one chosen move must be legal and mate,
 * and every other legal move must mate too.
 */
export class SelfmateConstraint implements Constraint {
  constructor(
    private readonly enumeration: Enumeration,
    private readonly mate: MatingMove,
  ) {}

  findViolation(): boolean {
    const { branches, moveCosts, pawnCaptures, defender } = this.enumeration;
    return (
      !moveCosts.isAffordable() ||
      pawnCaptures?.findViolation() ||
      this.moveIsImpossible() ||
      this.moveFailsToMate() ||
      branches.relieve(defender) ||
      this.anotherMoveFailsToMate()
    );
  }

  private moveIsImpossible(): boolean {
    const { game, branches, defender } = this.enumeration;
    const { move, route, captures } = this.mate;
    const to = toOf(move);
    const occupant = game.position.cells[to];
    if (branches.open(route)) return true;
    if (occupant === 0 && captures) branches.fill(to, colourOfSide(defender));
    else if (occupant === 0) return false;
    else if (captures === false || !belongsTo(occupant, defender) || to === game.position.kings[defender])
      branches.vacate(to);
    else return false;
    return true;
  }

  private moveFailsToMate(): boolean {
    const { game, branches, netBound, defender } = this.enumeration;
    game.make(this.mate.move);
    const findViolation =
      netBound.isHopeless() || violatesMate(this.enumeration) || branches.relieve(opponentOf(defender));
    game.undo();
    return findViolation;
  }

  /** Another move must be prevented, or mate as well. The king's come first, as they are the hardest to stop. */
  private anotherMoveFailsToMate(): boolean {
    const { game, branches, defender } = this.enumeration;
    const king = game.position.kings[opponentOf(defender)];
    const moves = game
      .legalMoves(opponentOf(defender))
      .sort((a, b) => Number(fromOf(b) === king) - Number(fromOf(a) === king));
    for (const move of moves) {
      game.make(move);
      const findViolation = violatesMate(this.enumeration);
      game.undo();
      if (!findViolation) continue;
      branches.prevent(move, false);
      return true;
    }
    return false;
  }
}
