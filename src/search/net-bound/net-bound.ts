import { countBits } from '../../board/bitboard.js';
import { inField, WHOLE_FIELD } from '../../board/field.js';
import { opponentOf, type SideCode } from '../../board/man.js';
import type { Game } from '../../rules/game.js';
import type { GoalRule } from '../../rules/goal.js';
import type { Counter } from '../context.js';
import { Distances, movesTo, squareOf } from '../model/distances.js';
import type { Exceptions } from '../model/exceptions.js';
import { hasPlainKing, plainKing } from '../model/king-field.js';
import type { Model } from '../model/model.js';
import { Blockers } from './blockers.js';
import { costOf } from './cover.js';
import { END, Nets } from './nets.js';

const COST_OF_NETS = 6;

/**
 * Proves that no play of so many moves can mate or stalemate. On whichever square the king ends, each neighbour
 * must be guarded or blocked, and for a mate he must be checked. The attacker's moves are shared among his men,
 * which gives the `Nets`: what is left to block. The defender's moves are shared among his king, the `Blockers`
 * and the neutrals. Men travel and guard as on an empty board, so every real finish is among those tried.
 *
 * Exceptions: a defender without one plain king; a victim who waits to return. A block costs no move of its own if it comes by rebirth, or is the
 * rook of a castling.
 */
export class NetBound {
  readonly distances: Distances;
  readonly nets: Nets;
  private readonly game: Game;
  private readonly victimsTravel: boolean;
  private readonly exceptions: Exceptions;
  private readonly blockers = new Blockers();

  /** `moves` is the most that each side will make before the last move. Undefined where the bound does not hold. */
  static of(model: Model, counter: Counter | undefined, goal: GoalRule, attacker: SideCode, moves: readonly number[]) {
    const holds =
      counter &&
      goal.immobilises &&
      (goal.checks || model.assumes.kingStepsFreely) &&
      hasPlainKing(model.game.position, opponentOf(attacker)) &&
      model.exceptions.isCalm();
    return holds ? new NetBound(model, counter, goal, attacker, moves) : undefined;
  }

  private constructor(
    model: Model,
    private readonly counter: Counter,
    goal: GoalRule,
    readonly attacker: SideCode,
    moves: readonly number[],
  ) {
    this.game = model.game;
    this.exceptions = model.exceptions;
    this.victimsTravel = model.assumes.victimsTravel;
    this.distances = new Distances(model, moves);
    this.nets = new Nets(model, attacker, this.distances, goal.checks === true);
  }

  /** Whether the goal is out of reach with `attacks` moves, the last included, and `defences` by the other side. */
  excludes(attacks: number, defences: number): boolean {
    const inReach = !this.exceptions.isCalm() || this.isInReach(attacks, defences);
    if (!inReach) this.counter.fired++;
    return !inReach;
  }

  /** About how many moves the last test has cost. */
  get cost(): number {
    return 1 + COST_OF_NETS * this.nets.misses;
  }

  private isInReach(attacks: number, defences: number): boolean {
    const { nets, blockers, distances } = this;
    const { position } = this.game;
    const defender = opponentOf(this.attacker);
    const { waypoints } = distances.of(plainKing(defender), position.kings[defender], distances.rebirthsIn(attacks));
    const rebirths = nets.allowsForRebirth(attacks) ? 0 : distances.rebirthsIn(attacks);
    const freeBlocks =
      (rebirths > 0 && this.victimsTravel ? attacks : 0) + (defences > 0 && distances.mayCastle[defender] ? 1 : 0);
    let hasBlockers = false;
    nets.survey(attacks, defences);
    const { pool } = nets;
    for (let index = 0; index < waypoints.length && movesTo(waypoints[index]) <= defences; index++) {
      const king = squareOf(waypoints[index]);
      let net = nets.around(king);
      if (pool[net] === END) continue;
      const spare = defences - movesTo(waypoints[index]);
      const blocked = inField(position.men[defender], king);
      for (; pool[net] !== END; net++) {
        const flights = pool[net] & WHOLE_FIELD;
        const moves = spare - costOf(pool[net]);
        if (moves < 0 || countBits(flights & ~blocked) > moves + freeBlocks) continue;
        if (!hasBlockers) blockers.gather(position, defender, distances, rebirths);
        hasBlockers = true;
        if (blockers.canBlock(king, flights, moves)) return true;
      }
    }
    return false;
  }
}
