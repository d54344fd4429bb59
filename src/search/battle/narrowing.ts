import { fromOf, type MoveCode } from '../../board/move.js';
import { MAX_PLIES } from '../../board/position.js';
import type { Options } from '../../problem/problem.js';
import type { Game } from '../../rules/game.js';
import type { Context } from '../context.js';
import { deadEndTest } from '../dead-ends.js';
import type { Terms } from './terms.js';

/** The questions that the narrowing puts to the prover. */
interface Judge {
  readonly guesses: number;
  wins(moves: number): boolean;
  refutes(defence: MoveCode, left: number): boolean;
}

/**
 * The attacks that the options leave out. The defender keeps all his moves, so every win that is found is a true one.
 *
 * NonTrivial gives the attacker an allowance, which each nontrivial defence beyond the first uses up. It depends on the
 * line and not on the position, so whoever stores an answer must file it under `allowanceFor` as well.
 */
export class Narrowing {
  readonly isDeadEnd: (() => boolean) | undefined;
  private readonly game: Game;
  private readonly options: Options;
  private readonly threatLength: number;
  /** A defence is trivial if it loses in so many moves. */
  private readonly trivialLength: number;
  /** By ply, as `admits` left it on the present line. */
  private readonly allowances: Int32Array;

  private constructor(
    context: Context,
    private readonly terms: Terms,
    private readonly judge: Judge,
  ) {
    this.game = context.game;
    this.options = terms.series ? {} : context.setting.options;
    const { longestThreat = 0, nonTrivial } = this.options;
    // Popeye's numbers mean one move less in self play than elsewhere.
    const less = context.turns.ending === 'forced' ? 1 : 0;
    this.threatLength = Math.max(0, longestThreat - less);
    this.trivialLength = nonTrivial ? nonTrivial.moves + 1 - less : Number.POSITIVE_INFINITY;
    this.isDeadEnd = deadEndTest(context);
    this.allowances = new Int32Array(MAX_PLIES + 2);
    this.restart();
  }

  static of(context: Context, terms: Terms, judge: Judge): Narrowing | undefined {
    const { longestThreat, mostFlights, nonTrivial, keepMatingPiece, goalIsEnd, firstMoves } = context.setting.options;
    const isWanted =
      (longestThreat ?? mostFlights ?? nonTrivial) !== undefined || keepMatingPiece || goalIsEnd || firstMoves;
    return isWanted ? new Narrowing(context, terms, judge) : undefined;
  }

  /** One more than the allowance, or 0 if it has no bearing on an attack after which so many moves are left. */
  allowanceFor(left: number): number {
    return left > this.trivialLength ? this.allowances[this.game.ply] + 1 : 0;
  }

  restart(): void {
    this.allowances.fill(this.options.nonTrivial?.extra ?? 0);
  }

  /** Takes up a line on which `allowanceFor` gave this. */
  resume(allowance: number): void {
    this.allowances.fill(allowance - 1, this.game.ply, this.game.ply + 2);
  }

  /** After an attack, with so many moves left. It sets the allowance for the play that follows. */
  admits(left: number): boolean {
    const { game, allowances } = this;
    const { longestThreat, mostFlights } = this.options;
    const { ply } = game;
    if (ply > 0 && this.isDeadEnd?.()) return false;
    if (left === 0) return true;
    allowances.fill(allowances[ply], ply + 1, ply + 3);
    if (mostFlights !== undefined && left > 1 && this.flights() > mostFlights) return false;
    if (longestThreat !== undefined && left >= longestThreat && !this.threatensWithin(this.threatLength)) return false;
    if (left <= this.trivialLength) return true;
    const { guesses } = this.judge;
    const rest = allowances[ply] + 1 - this.nonTrivialDefences(this.trivialLength, allowances[ply] + 2);
    allowances.fill(Math.max(rest, 0), ply + 1, ply + 3);
    // The play below must not be searched with an allowance that rests on a guess.
    return rest >= 0 && this.judge.guesses === guesses;
  }

  private flights(): number {
    const { game, terms } = this;
    const king = game.position.kings[terms.defender];
    return game.legalMoves(terms.defender).filter((move) => fromOf(move) === king).length;
  }

  /** A check is the shortest threat. */
  private threatensWithin(moves: number): boolean {
    const { game } = this;
    if (game.inCheck(this.terms.defender)) return true;
    game.pass();
    const wins = this.judge.wins(moves);
    game.undo();
    return wins;
  }

  /** The defences that hold for so many moves, counted up to `most`. */
  private nonTrivialDefences(moves: number, most: number): number {
    let count = 0;
    for (const defence of this.game.legalMoves(this.terms.defender)) {
      if (this.judge.refutes(defence, moves) && ++count === most) break;
    }
    return count;
  }
}
