import { BLACK, colourOfSide, opponentOf, PAWN, type SideCode, WHITE } from '../../board/man.js';
import { rankOf, type Square } from '../../board/square.js';
import { mayCastle } from '../../rules/castling.js';
import type { Context } from '../context.js';
import type { Distances } from '../model/distances.js';
import type { Model } from '../model/model.js';
import { Branches } from './branches.js';
import type { Enumeration } from './constraint.js';
import { CostMaps, squaresOfMen } from './cost-maps.js';
import { type FinalPosition, TargetEnumerator } from './enumerator.js';
import { MoveCostBound } from './move-cost-bound.js';
import { PartialNetBound } from './partial-net-bound.js';
import { MAX_MEN, PartialTarget } from './partial-target.js';
import { PawnCaptures, pawnsKeepTheirFiles } from './pawn-captures.js';

/** The last move of a selfmate is taken for one man's step, so nothing else may come of it, or rule it out. */
function hasPlainLastMove(model: Model, attacker: SideCode): boolean {
  const { position, army } = model.game;
  const mayTakeEnPassant = (square: Square) =>
    army.enPassantTaker(position.cells[square]) !== 0 &&
    (army.enPassantTakers !== 1 << PAWN || rankOf(square) === 4 - attacker);
  return (
    !model.isRanked(attacker) &&
    !mayCastle(position, attacker) &&
    !position.men[attacker].squares().some(mayTakeEnPassant)
  );
}

/**
 * Final positions first: lists the ways in which the play could end, so that the search goes only towards them.
 * Every final position agrees with a target, so a line that can reach none holds no solution.
 *
 * Exceptions: goals other than mate and stalemate; more than 32 men; a defender without one plain king. A forced mate
 * is enumerated as a plain mate, unless the side that mates makes only that move, is unranked, and can neither castle
 * nor capture en passant.
 */
export class Targets {
  private readonly attacker: SideCode;
  private readonly costTables: CostMaps;

  /** `moves` is the most that each side will make before the last move. Undefined where the method does not apply. */
  static of(context: Context, distances: () => Distances, moves: readonly number[]): Targets | undefined {
    const { model, setting, turns } = context;
    const { name } = setting.stipulation.goal;
    const isTooFull = squaresOfMen(model.game.position).length > MAX_MEN;
    if ((name !== 'mate' && name !== 'stalemate') || isTooFull || !context.pruning('targets')) return undefined;
    const isForcedAtOnce =
      name === 'mate' &&
      turns.ending === 'forced' &&
      turns.reacher !== turns.leader &&
      turns.isSeries &&
      moves[turns.reacher] === 0;
    const isSelfmate = isForcedAtOnce && hasPlainLastMove(model, turns.reacher) && context.pruning('selfmateTargets');
    return new Targets(context, distances(), isSelfmate ? 'selfmate' : name, moves[WHITE] + moves[BLACK] + 1);
  }

  private constructor(
    private readonly context: Context,
    distances: Distances,
    private readonly finalPosition: FinalPosition,
    moves: number,
  ) {
    this.attacker = context.turns.reacher;
    this.costTables = new CostMaps(context.model, distances, moves);
  }

  /**
   * About how many moves one partial target is worth. Targets know nothing of ranks, and so save far less under them.
   */
  get partialCost(): number {
    return (this.finalPosition === 'stalemate' ? 12 : 6) * (this.context.model.assumes.unranked ? 1 : 8);
  }

  /** A stalemate leaves its men few places, so it seldom takes many detailed targets. */
  get favoursDetail(): boolean {
    return this.finalPosition === 'stalemate' && this.context.model.assumes.victimsStayOff;
  }

  /** The moves that lead to the target, from those before the last: that of a selfmate stands before its last move. */
  movesOf(side: SideCode, beforeLast: number): number {
    return beforeLast + (side === this.attacker && this.finalPosition !== 'selfmate' ? 1 : 0);
  }

  /** For the targets that are within so many moves of the present position. */
  enumerator(moves: readonly number[], detail: number): TargetEnumerator {
    return new TargetEnumerator(this.context, this.enumeration(moves), this.finalPosition, detail);
  }

  private enumeration(moves: readonly number[]): Enumeration {
    const { costTables, attacker, context } = this;
    const { game, model } = context;
    const defender = opponentOf(attacker);
    const partial = new PartialTarget(game.position, costTables, moves, colourOfSide(defender));
    const moveCosts = new MoveCostBound(model, partial, costTables);
    const branches = new Branches(model, partial, moveCosts);
    const netBound = new PartialNetBound(model, partial, attacker, this.finalPosition !== 'stalemate');
    const countsCaptures = context.pruning('pawnCaptures') && pawnsKeepTheirFiles(game);
    const pawnCaptures = countsCaptures ? new PawnCaptures(game, partial, costTables, moveCosts, branches) : undefined;
    return { game, model, partial, costTables, moveCosts, branches, netBound, pawnCaptures, defender };
  }
}
