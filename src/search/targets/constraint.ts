import { EVERYWHERE } from '../../board/bitboard.js';
import { opponentOf, type SideCode } from '../../board/man.js';
import { type MoveCode, NO_MOVE, toOf } from '../../board/move.js';
import { distance, fileOf, NO_SQUARE, rankOf, type Square } from '../../board/square.js';
import type { Game } from '../../rules/game.js';
import type { Model } from '../model/model.js';
import type { Branches, Choice } from './branches.js';
import type { CostMaps } from './cost-maps.js';
import type { MoveCostBound } from './move-cost-bound.js';
import type { PartialNetBound } from './partial-net-bound.js';
import { NOBODY, type PartialTarget } from './partial-target.js';
import type { PawnCaptures } from './pawn-captures.js';
import { FREE, GONE, MOVED, requiredAt } from './requirement.js';

/** Something that every final position satisfies. */
export interface Constraint {
  /**
   * Whether the partial target violates it. If so, it has listed the branches that could mend that, which may be none.
   */
  findViolation(): boolean;
  /** Makes a choice that it has listed, or takes it back. */
  decide?(choice: Choice, isMade: boolean): void;
}

/** How the play ends. */
export interface Ending {
  /** The side that is mated or stalemated. */
  readonly defender: SideCode;
  readonly isMate: boolean;
  /** The side whose move ends the play. It is the defender if he stalemates himself. */
  readonly reacher: SideCode;
  /** The other side is stalemated too. */
  readonly isDouble: boolean;
  /** The targets stand before the last move, which is forced. */
  readonly isForced: boolean;
}

/** The parts of one enumeration. */
export interface Enumeration extends Ending {
  readonly game: Game;
  readonly model: Model;
  readonly partial: PartialTarget;
  readonly costTables: CostMaps;
  readonly branches: Branches;
  readonly netBound: PartialNetBound;
  readonly moveCosts: MoveCostBound;
  readonly pawnCaptures: PawnCaptures | undefined;
}

const isInLine = (a: Square, b: Square, c: Square): boolean =>
  (fileOf(b) - fileOf(a)) * (rankOf(c) - rankOf(a)) === (fileOf(c) - fileOf(a)) * (rankOf(b) - rankOf(a));

/** The legal move of a man that is likely to have the fewest branches: a short one, and one that no pin stops. */
export function escapeOf(game: Game, side: SideCode, from: Square): MoveCode {
  const { moves } = game;
  const king = game.position.kings[side];
  const start = moves.length;
  game.addMoves(side, from, EVERYWHERE);
  let best = NO_MOVE;
  let least = 16;
  for (let index = start; index < moves.length && least > 2; index++) {
    const to = toOf(moves.codes[index]);
    const weakness = 2 * distance(from, to) + (isInLine(king, from, to) ? 0 : 1);
    if (weakness >= least || !game.isLegal(moves.codes[index])) continue;
    best = moves.codes[index];
    least = weakness;
  }
  moves.length = start;
  return best;
}

/** Finds a violation while a man may or may not be gone, or is gone to no place in particular. */
export function isUnsettled({ partial, branches }: Enumeration, man: number): boolean {
  const requirement = partial.requirements[man];
  if (requirement === FREE && partial.isPlaceable(man)) {
    branches.add(man, GONE);
    branches.addAsItIs(man);
    return true;
  }
  if (requirement !== GONE && requirement !== MOVED) return false;
  for (const waypoint of partial.costMaps[man].distanceMap.waypoints) branches.place(man, requiredAt(waypoint));
  return true;
}

/** The number of a side's king among the men, while they stand as in the diagram. */
export const kingOf = ({ game, partial }: Enumeration, side: SideCode): number =>
  game.position.kings[side] === NO_SQUARE ? NOBODY : partial.occupants[game.position.kings[side]];

/** Finds a violation unless the defender is mate. The king's flights come first. A `lastMove` must bring the check about. */
export function violatesMate({ game, branches, defender }: Enumeration, lastMove?: MoveCode): boolean {
  if (!game.inCheck(defender)) {
    branches.attack(defender, lastMove);
    return true;
  }
  const king = game.position.kings[defender];
  const men = game.position.men[defender];
  let parry = escapeOf(game, defender, king);
  for (let from = men.first(); from !== NO_SQUARE && parry === NO_MOVE; from = men.after(from)) {
    if (from !== king) parry = escapeOf(game, defender, from);
  }
  if (parry !== NO_MOVE) branches.prevent(parry, false);
  return parry !== NO_MOVE;
}

/** What a mate asks of a partial target. */
export const mateConstraint = (enumeration: Enumeration): Constraint => ({
  findViolation() {
    const { netBound, moveCosts, branches, pawnCaptures, defender } = enumeration;
    if (netBound.isHopeless()) return true;
    netBound.findBlocks(moveCosts.blocks, false);
    if (!moveCosts.isAffordable() || pawnCaptures?.findViolation()) return true;
    return branches.relieve(opponentOf(defender)) || violatesMate(enumeration);
  },
});
