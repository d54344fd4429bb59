import {
  BLACK,
  colourOfSide,
  isNeutral,
  type ManCode,
  opponentOf,
  PAWN,
  pieceOf,
  type SideCode,
  WHITE,
} from '../../board/man.js';
import { rankOf, type Square } from '../../board/square.js';
import { mayCastle } from '../../rules/castling.js';
import { goalRule } from '../../rules/goal.js';
import type { Context } from '../context.js';
import type { Distances } from '../model/distances.js';
import { hasPlainKing } from '../model/king-field.js';
import type { Model } from '../model/model.js';
import { Branches } from './branches.js';
import type { Ending, Enumeration } from './constraint.js';
import { CostMaps, squaresOfMen } from './cost-maps.js';
import { TargetEnumerator } from './enumerator.js';
import { MoveCostBound } from './move-cost-bound.js';
import { PartialNetBound } from './partial-net-bound.js';
import { MAX_MEN, PartialTarget } from './partial-target.js';
import { PawnCaptures, pawnsKeepTheirFiles } from './pawn-captures.js';

/** With more men that all move, the ways to force the goal are far too many to list. */
const FEW_MEN = 8;

/** The last move of self play is taken for one man's step, so nothing else may come of it, or rule it out. */
function hasPlainLastMove(model: Model, attacker: SideCode, moves: number): boolean {
  const { position, army } = model.game;
  const menOf = (side: SideCode) => position.men[side].squares().map((square) => [position.cells[square], square]);
  const keepsToRanks = (man: ManCode) => army.enPassantTakers === 1 << PAWN && !isNeutral(man);
  // Counted from the attacker's side, from 0.
  const rankFor = (square: Square) => (attacker === WHITE ? rankOf(square) : 7 - rankOf(square));
  const mayTake = ([man, square]: number[]) =>
    (army.enPassantTakers >> pieceOf(man)) & 1 &&
    (!keepsToRanks(man) || (rankFor(square) <= 4 && rankFor(square) + moves + 1 >= 4));
  const mayPass = ([man, square]: number[]) => army.isPawn(man) && (!keepsToRanks(man) || rankFor(square) >= 6);
  const passers = menOf(opponentOf(attacker)).filter(mayPass);
  const mayTakeEnPassant = menOf(attacker).some((man) => mayTake(man) && passers.some((other) => other[1] !== man[1]));
  return !model.isRanked(attacker) && !mayCastle(position, attacker) && !mayTakeEnPassant;
}

function endingOf(context: Context, moves: readonly number[]): Ending | undefined {
  const { game, model, setting, turns } = context;
  const { reacher } = turns;
  const { immobilises, checks, stalematesMover = false } = goalRule(game, setting.stipulation.goal);
  const defender = immobilises ? opponentOf(reacher) : reacher;
  if (!(immobilises ? checks !== undefined : stalematesMover) || !hasPlainKing(game.position, defender))
    return undefined;
  const isMate = checks === true;
  const hasFewWays = squaresOfMen(game.position).length <= FEW_MEN || (isMate && moves[reacher] === 0);
  const isForced =
    turns.ending === 'forced' &&
    defender !== reacher &&
    hasFewWays &&
    hasPlainLastMove(model, reacher, moves[reacher]) &&
    !!context.pruning('forcedTargets');
  return { defender, reacher, isMate, isDouble: stalematesMover && defender !== reacher, isForced };
}

/**
 * Final positions first: lists the ways in which the play could end, so that the search goes only towards them.
 * Every final position agrees with a target, so a line that can reach none holds no solution.
 *
 * Exceptions: goals other than mate and the stalemates; more than 32 men; a defender without one plain king. A forced
 * goal is enumerated as a plain one, unless the side that reaches it is unranked, and can neither castle nor capture
 * en passant.
 */
export class Targets {
  private readonly costTables: CostMaps;

  /** `moves` is the most that each side will make before the last move. Undefined where the method does not apply. */
  static of(context: Context, distances: () => Distances, moves: readonly number[]): Targets | undefined {
    const ending = squaresOfMen(context.game.position).length <= MAX_MEN ? endingOf(context, moves) : undefined;
    if (ending === undefined || !context.pruning('targets')) return undefined;
    return new Targets(context, ending, distances(), moves[WHITE] + moves[BLACK] + 1);
  }

  private constructor(
    private readonly context: Context,
    private readonly ending: Ending,
    distances: Distances,
    moves: number,
  ) {
    this.costTables = new CostMaps(context.model, distances, moves);
  }

  /** About how many moves one partial target is worth. Targets know nothing of ranks, and save far less under them. */
  get partialCost(): number {
    return (this.ending.isMate ? 6 : 12) * (this.context.model.assumes.unranked ? 1 : 8);
  }

  /** A stalemate leaves its men few places, so it seldom takes many detailed targets. */
  get favoursDetail(): boolean {
    return !this.ending.isMate && this.context.model.assumes.victimsStayOff;
  }

  /** The moves that lead to the target, from those before the last: that of self play stands before its last move. */
  movesOf(side: SideCode, beforeLast: number): number {
    return beforeLast + (side === this.ending.reacher && !this.ending.isForced ? 1 : 0);
  }

  /** For the targets that are within so many moves of the present position. */
  enumerator(moves: readonly number[], detail: number): TargetEnumerator {
    return new TargetEnumerator(this.context, this.enumeration(moves), detail);
  }

  private enumeration(moves: readonly number[]): Enumeration {
    const { costTables, ending, context } = this;
    const { game, model } = context;
    const partial = new PartialTarget(game.position, costTables, moves, colourOfSide(ending.defender));
    const moveCosts = new MoveCostBound(model, partial, costTables);
    const branches = new Branches(model, partial, moveCosts);
    const attacker = opponentOf(ending.defender);
    const netBound = new PartialNetBound(model, partial, costTables.distances, attacker, ending.isMate);
    const countsCaptures = context.pruning('pawnCaptures') && pawnsKeepTheirFiles(game);
    const pawnCaptures = countsCaptures ? new PawnCaptures(game, partial, costTables, moveCosts, branches) : undefined;
    return { ...ending, game, model, partial, costTables, moveCosts, branches, netBound, pawnCaptures };
  }
}
