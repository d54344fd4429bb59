import type { ManCode, SideCode } from '../../board/man.js';
import {
  BLACK,
  belongsTo,
  colourOf,
  colourOfSide,
  opponentOf,
  PAWN,
  pieceOf,
  WHITE,
  withPiece,
} from '../../board/man.js';
import type { Reach } from '../../board/reach.js';
import { fileOf, SQUARES, type Square } from '../../board/square.js';
import type { Game } from '../../rules/game.js';
import { NEVER, placeOf, squareOf } from '../model/distances.js';
import type { Branches } from './branches.js';
import type { CostMaps } from './cost-maps.js';
import type { MoveCostBound } from './move-cost-bound.js';
import type { PartialTarget } from './partial-target.js';
import { CAPTURED, FIRST_PLACE, isPlace, pieceIn, requiredAt } from './requirement.js';

interface Pawn {
  readonly man: number;
  /** By requirement: the fewest moves if it captures nobody while it is a pawn. */
  readonly straight: Uint16Array;
}

/**
 * The other side must have lost a man for each file that a side's orthodox pawns have crossed, and at least one if
 * they could not get to their places in time by promoting on their own files.
 *
 * Exceptions: neutral and fairy pawns, and pawns whose walk a rule has changed.
 */
export class PawnCaptures {
  /** By side. */
  private readonly pawns: readonly (readonly Pawn[])[];

  constructor(
    game: Game,
    private readonly partial: PartialTarget,
    costTables: CostMaps,
    private readonly moveCosts: MoveCostBound,
    private readonly branches: Branches,
  ) {
    this.pawns = [WHITE, BLACK].map((side) =>
      partial.men.flatMap((code, man) =>
        pieceOf(code) === PAWN && colourOf(code) === colourOfSide(side)
          ? { man, straight: straightCosts(game, costTables, code, side, partial.starts[man]) }
          : [],
      ),
    );
  }

  findViolation(): boolean {
    return this.lacksCaptures(WHITE) || this.lacksCaptures(BLACK);
  }

  private lacksCaptures(side: SideCode): boolean {
    const { partial, branches } = this;
    const { men, requirements } = partial;
    let owed = this.capturesBy(side);
    for (let man = 0; man < men.length && owed > 0; man++)
      if (belongsTo(men[man], opponentOf(side)) && requirements[man] === CAPTURED) owed--;
    if (owed <= 0) return false;
    const start = branches.list.length;
    for (let man = 0; man < men.length; man++) if (belongsTo(men[man], opponentOf(side))) branches.add(man, CAPTURED);
    if (branches.list.length - start < owed) branches.list.length = start;
    return true;
  }

  private capturesBy(side: SideCode): number {
    const { requirements, starts, costMaps } = this.partial;
    const pawns = this.pawns[side];
    let files = 0;
    let delay = 0;
    for (let index = 0; index < pawns.length; index++) {
      const { man, straight } = pawns[index];
      const requirement = requirements[man];
      if (!isPlace(requirement)) continue;
      if (pieceIn(requirement) === PAWN) files += Math.abs(fileOf(squareOf(requirement)) - fileOf(starts[man]));
      delay += straight[requirement] - costMaps[man].costs[requirement];
    }
    return Math.max(files, delay > 0 && delay > this.moveCosts.spare(colourOfSide(side)) ? 1 : 0);
  }
}

export function pawnsKeepTheirFiles({ army }: Game): boolean {
  const strays = ({ aims }: Reach, files: number) =>
    SQUARES.some((from) => aims[from].squares().some((to) => Math.abs(fileOf(to) - fileOf(from)) > files));
  return army.walks
    .slice(2 * PAWN, 2 * PAWN + 2)
    .every(({ moves, captures }) => !strays(moves, 0) && !strays(captures, 1));
}

function straightCosts(game: Game, costTables: CostMaps, pawn: ManCode, side: SideCode, start: Square): Uint16Array {
  const { promotions } = game.army;
  const costs = new Uint16Array(costTables.gone.length).fill(NEVER);
  const walk = (square: Square, moves: number) => {
    if (game.promotes(pawn, side, square)) {
      for (const piece of promotions) {
        const onward = costTables.of(withPiece(pawn, piece), square).costs;
        for (let requirement = FIRST_PLACE; requirement < costs.length; requirement++)
          costs[requirement] = Math.min(costs[requirement], moves + onward[requirement]);
      }
    } else if (moves < costs[requiredAt(placeOf(PAWN, square))]) {
      costs[requiredAt(placeOf(PAWN, square))] = moves;
      for (const next of game.army.walkOf(pawn, side).moves.aims[square].squares()) walk(next, moves + 1);
    }
  };
  walk(start, 0);
  return costs;
}
