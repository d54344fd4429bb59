import { squaresOf } from '../../board/bitboard.js';
import { belongsTo, colourOfSide, type SideCode } from '../../board/man.js';
import { fromOf, type MoveCode, moveCode, toOf, withChoice } from '../../board/move.js';
import { type Reach, ROUTE_SIZE } from '../../board/reach.js';
import { walkIndex } from '../../rules/army.js';
import type { Game } from '../../rules/game.js';
import { type Critic, type Easel, objectsToMate } from './critic.js';

/** A move by one of its routes, which may or may not be open yet. */
export interface MatingMove {
  readonly move: MoveCode;
  readonly reach: Reach;
  readonly route: number;
  /** Whether the route needs a victim, or an empty square. Absent if it serves for both. */
  readonly captures?: boolean;
}

/** Every move that a side whose men stand still could come to have. */
export function matingMoves(game: Game, side: SideCode): MatingMove[] {
  const { army, position } = game;
  return squaresOf(position.sets, 2 * side).flatMap((from) => {
    const man = position.cells[from];
    const walk = army.walks[walkIndex(man, side)];
    const ways =
      walk.moves === walk.captures
        ? [{ reach: walk.moves }]
        : [
            { reach: walk.moves, captures: false },
            { reach: walk.captures, captures: true },
          ];
    return ways.flatMap((way) =>
      squaresOf(way.reach.aims, 2 * from).flatMap((to) => {
        const found: MatingMove[] = [];
        const choices = game.promotes(man, side, to) ? army.promotions.length : 1;
        const pair = (from << 6) | to;
        for (let route = way.reach.firstRoute[pair]; route < way.reach.firstRoute[pair + 1]; route += ROUTE_SIZE) {
          for (let choice = 0; choice < choices; choice++)
            found.push({ ...way, route, move: withChoice(moveCode(side, from, to, to), choice) });
        }
        return found;
      }),
    );
  });
}

/**
 * Criticises the position before the last move of a selfmate: one chosen move must be legal and mate,
 * and every other legal move must mate too.
 */
export class SelfmateCritic implements Critic {
  private readonly easel: Easel;
  private readonly mate: MatingMove;

  constructor(easel: Easel, mate: MatingMove) {
    this.easel = easel;
    this.mate = mate;
  }

  objects(): boolean {
    const { remedies, accounts, pawnCaptures, defender } = this.easel;
    return (
      !accounts.balance() ||
      pawnCaptures.objects() ||
      this.objectsToMove() ||
      this.objectsToItsEffect() ||
      remedies.relieve(defender) ||
      this.objectsToOtherMoves()
    );
  }

  private objectsToMove(): boolean {
    const { game, remedies, defender } = this.easel;
    const { move, reach, route, captures } = this.mate;
    const to = toOf(move);
    const occupant = game.position.cells[to];
    if (remedies.open(reach, route)) return true;
    if (occupant === 0 && captures) remedies.fill(to, colourOfSide(defender));
    else if (occupant === 0) return false;
    else if (captures === false || !belongsTo(occupant, defender) || to === game.position.kings[defender])
      remedies.vacate(to);
    else return false;
    return true;
  }

  private objectsToItsEffect(): boolean {
    const { game, remedies, outlook, defender } = this.easel;
    game.make(this.mate.move);
    const objects = outlook.isHopeless() || objectsToMate(this.easel) || remedies.relieve(defender ^ 1);
    game.undo();
    return objects;
  }

  /** Another move must be prevented, or mate as well. The king's come first, as they are the hardest to stop. */
  private objectsToOtherMoves(): boolean {
    const { game, remedies, defender } = this.easel;
    const king = game.position.kings[defender ^ 1];
    const moves = game.legalMoves(defender ^ 1).sort((a, b) => Number(fromOf(b) === king) - Number(fromOf(a) === king));
    for (const move of moves) {
      game.make(move);
      const objects = objectsToMate(this.easel);
      game.undo();
      if (!objects) continue;
      remedies.prevent(move, false);
      return true;
    }
    return false;
  }
}
