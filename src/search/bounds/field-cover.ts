import { countBits } from '../../board/bitboard.js';
import type { SideCode } from '../../board/man.js';
import type { GoalName } from '../../problem/stipulation.js';
import type { Game } from '../../rules/game.js';
import type { Context, Counter } from '../context.js';
import { Blockers } from './blockers.js';
import { costOf } from './cover.js';
import { hasPlainKing, inField, kingStepsFreely, plainKing, TRAPPING_GOALS, WHOLE_FIELD } from './field.js';
import { Journeys, movesTo } from './journey.js';
import { END, Nets } from './nets.js';

/**
 * Proves that no play of so many moves can mate or stalemate. On whichever square the king ends, each neighbour
 * must be guarded or blocked, and for a mate he must be checked. The attacker's moves are shared among his men,
 * which gives the `Nets`: what is left to block. The defender's moves are shared among his king, the `Blockers`
 * and the neutrals. Men travel and guard as on an empty board, so every real finish is among those tried.
 *
 * Needs: checkNeedsAttack, plainQuietMoves, freeKingSteps; plainCaptures or an upheaval.
 */
export class FieldCover {
  readonly attacker: SideCode;
  readonly journeys: Journeys;
  readonly nets: Nets;
  private readonly game: Game;
  private readonly blockers = new Blockers();
  private readonly counter: Counter;

  /** `moves` is the most that each side will make before the last move. Undefined where the bound does not hold. */
  static of(context: Context, goal: GoalName, attacker: SideCode, moves: readonly number[]): FieldCover | undefined {
    const { rules, position } = context.game;
    const isPromised = kingStepsFreely(rules.promises) && rules.upheaval !== undefined;
    const holds = isPromised && TRAPPING_GOALS.includes(goal) && hasPlainKing(position, attacker ^ 1);
    return holds && !context.plain ? new FieldCover(context, goal, attacker, moves) : undefined;
  }

  private constructor(context: Context, goal: GoalName, attacker: SideCode, moves: readonly number[]) {
    this.game = context.game;
    this.attacker = attacker;
    this.journeys = new Journeys(this.game, moves);
    this.nets = new Nets(this.game, attacker, this.journeys, goal === 'mate');
    this.counter = context.counter('field cover');
  }

  /** Whether the goal is out of reach with `attacks` moves, the last included, and `defences` by the other side. */
  excludes(attacks: number, defences: number): boolean {
    const inReach = this.isInReach(attacks, defences);
    if (!inReach) this.counter.fired++;
    return !inReach;
  }

  private isInReach(attacks: number, defences: number): boolean {
    const { nets, blockers, journeys } = this;
    const { position } = this.game;
    const { sets } = position;
    const defender = this.attacker ^ 1;
    const { stops } = journeys.of(plainKing(defender), position.kings[defender], journeys.rebirthsIn(attacks));
    const rebirths = nets.allowsForRebirth(attacks) ? 0 : journeys.rebirthsIn(attacks);
    // A block costs no move of its own if it comes by rebirth, or is the rook of a castling.
    const freeBlocks =
      (rebirths > 0 && journeys.victimsTravel ? attacks : 0) + (defences > 0 && journeys.mayCastle[defender] ? 1 : 0);
    let mustered = false;
    nets.survey(attacks, defences);
    const { pool } = nets;
    for (let index = 0; index < stops.length && movesTo(stops[index]) <= defences; index++) {
      const king = stops[index] & 63;
      let net = nets.around(king);
      if (pool[net] === END) continue;
      const spare = defences - movesTo(stops[index]);
      const standing = inField(sets[2 * defender], sets[2 * defender + 1], king);
      for (; pool[net] !== END; net++) {
        const flights = pool[net] & WHOLE_FIELD;
        const moves = spare - costOf(pool[net]);
        if (moves < 0 || countBits(flights & ~standing) > moves + freeBlocks) continue;
        if (!mustered) blockers.muster(position, defender, journeys, rebirths);
        mustered = true;
        if (blockers.canBlock(king, flights, moves)) return true;
      }
    }
    return false;
  }
}
