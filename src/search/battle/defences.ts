import { Bitboard } from '../../board/bitboard.js';
import { belongsTo, pieceOf } from '../../board/man.js';
import { fromOf, type MoveCode, NO_MOVE, toOf, victimOf } from '../../board/move.js';
import { MAX_PLIES } from '../../board/position.js';
import { NO_SQUARE } from '../../board/square.js';
import type { Game } from '../../rules/game.js';
import { goalRule } from '../../rules/goal.js';
import type { Context } from '../context.js';
import { Evasions } from '../movegen/evasions.js';
import type { Candidates } from '../movegen/filters.js';
import { reachingMoves } from '../movegen/filters.js';
import { DefenceCost } from './defence-cost.js';
import type { Terms } from './terms.js';

/** What the search for a defence asks of the position after one. */
export interface Judge {
  /** Whether the attacker wins, with so many moves left. */
  overcomes(left: number): boolean;
  /** Whether it is known, with no search, that he does not. */
  isKnownToFail(left: number): boolean;
}

/** Stands for a defence where the defender has no move, and so cannot lose. */
export const NO_DEFENCE_NEEDED = NO_MOVE + 1;

/** A move's departure and arrival, by which it is remembered. */
const SQUARES = 4095;
const squaresOfMove = (move: MoveCode): number => move & SQUARES;

const TRIED = 1 << 30;
const CAPTURE_FIRST = 1 << 29;

/**
 * Finds a defence that holds. Any one will do, so the order changes only the time: it seeks the defence that is
 * quickest to prove. Far from the end every defence is weighed; near it, those that held before are tried at once.
 */
export class Defences {
  private readonly game: Game;
  private readonly evasions: Evasions;
  private readonly cost: DefenceCost;
  private readonly checks: Candidates | undefined;
  /** The squares of the defence that held last: by the moves left, and by the `lastAttack`. */
  private readonly killers = new Int32Array(MAX_PLIES);
  private readonly answers = new Uint16Array(1 << 15);
  /** By its squares: how often a defence held near the end, when those remembered had failed. */
  private readonly successes = new Uint16Array(SQUARES + 1);
  private readonly target = new Bitboard();
  /** From so many moves left, weighing costs less than it saves. The last move of self play is the dearer to seek. */
  private readonly weighsFrom: number;
  private killerIsStale = false;

  constructor(
    context: Context,
    private readonly terms: Terms,
    private readonly judge: Judge,
  ) {
    this.game = context.game;
    this.evasions = new Evasions(context);
    this.cost = new DefenceCost(context, terms);
    this.checks = reachingMoves(context, goalRule(context.game, { name: 'check' }), terms.defender);
    this.weighsFrom = terms.defenderGoal ? 2 : 3;
  }

  /** NO_MOVE if every defence fails. `hint` gives the squares of one that held here against fewer moves. */
  find(left: number, hint: number): MoveCode {
    const { game, killers, answers } = this;
    const attack = this.lastAttack();
    const isNearEnd = !this.weighs(left);
    let defence = isNearEnd ? this.remembered(left, answers[attack]) : this.recalled(hint, left);
    const isNew = defence === NO_MOVE;
    if (isNew) defence = this.search(left, isNearEnd);
    if (defence === NO_MOVE || defence === NO_DEFENCE_NEEDED) return defence;
    const squares = squaresOfMove(defence);
    if (isNearEnd && (isNew || left === 1)) answers[attack] = squares;
    if (isNearEnd && isNew) this.successes[squares]++;
    // A parry seldom serves against other attacks.
    if (isNew && !game.inCheck(this.terms.defender)) killers[left] = squares;
    return defence;
  }

  /** What to pass as a hint when the same position is searched more deeply. */
  hintFrom(defence: MoveCode, left: number): number {
    return left < this.weighsFrom ? 0 : squaresOfMove(defence);
  }

  inOrder(): MoveCode[] {
    const { game } = this;
    const weighed = game.legalMoves(this.terms.defender).map((move) => {
      game.make(move);
      const cost = this.cost.estimate(move);
      game.undo();
      return { move, cost };
    });
    return weighed.sort((a, b) => a.cost - b.cost).map(({ move }) => move);
  }

  /**
   * A killer is kept while it holds, however dear it has become. So the first of each family of nodes is weighed too.
   */
  private weighs(left: number): boolean {
    const renews = left === 2 && this.killerIsStale && !this.game.inCheck(this.terms.defender);
    if (left > 2 || renews) this.killerIsStale = !renews;
    return left >= this.weighsFrom || renews;
  }

  /** Names the attack just played by its piece and its arrival, and by where the defender's king stands. */
  private lastAttack(): number {
    const { ply, line, position } = this.game;
    const to = ply > 0 ? toOf(line[ply - 1]) : 0;
    return ((pieceOf(position.cells[to]) & 7) << 12) | ((position.kings[this.terms.defender] & 63) << 6) | to;
  }

  private remembered(left: number, answer: number): MoveCode {
    const killer = this.killers[left];
    const first = left === 1 ? answer : killer;
    const second = left === 1 ? killer : answer;
    let defence = left > 1 ? this.check(left) : NO_MOVE;
    if (defence === NO_MOVE) defence = this.recalled(first, left);
    return defence === NO_MOVE && second !== first ? this.recalled(second, left) : defence;
  }

  /** The defence with these squares, if there is one and it holds. */
  private recalled(squares: number, left: number): MoveCode {
    const { game, target } = this;
    const { defender } = this.terms;
    const { moves } = game;
    if (squares === 0 || !belongsTo(game.position.cells[fromOf(squares)], defender)) return NO_MOVE;
    const start = moves.length;
    game.generateFrom(defender, fromOf(squares), target.only(toOf(squares)));
    let index = start;
    while (index < moves.length && squaresOfMove(moves.codes[index]) !== squares) index++;
    const move = index < moves.length ? moves.codes[index] : NO_MOVE;
    moves.length = start;
    return move !== NO_MOVE && this.holds(move, left) ? move : NO_MOVE;
  }

  /** A check that holds, as a check leaves few attacks to refute. Only one is tried, by a safe man if possible. */
  private check(left: number): MoveCode {
    const { game, checks } = this;
    const { attacker } = this.terms;
    const { moves } = game;
    if (checks === undefined) return NO_MOVE;
    const start = checks.generate();
    let best = NO_MOVE;
    let isSafe = false;
    for (let index = start; index < moves.length && !isSafe; index++) {
      const move = moves.codes[index];
      if (!game.play(move)) continue;
      if (game.inCheck(attacker)) {
        isSafe = game.attackerOf(toOf(move), attacker) === NO_SQUARE;
        if (isSafe || best === NO_MOVE) best = move;
      }
      game.undo();
    }
    moves.length = start;
    return best !== NO_MOVE && this.holds(best, left) ? best : NO_MOVE;
  }

  private holds(move: MoveCode, left: number): boolean {
    if (!this.game.play(move)) return false;
    const holds = !this.judge.overcomes(left);
    this.game.undo();
    return holds;
  }

  /** Tries all defences, the cheapest first. Their costs lie on the stack above them. */
  private search(left: number, isNearEnd: boolean): MoveCode {
    const { game } = this;
    const { moves } = game;
    const { codes } = moves;
    const start = this.evasions.generate(this.terms.defender);
    const costs = moves.length;
    const count = costs - start;
    const known = isNearEnd ? this.guessCosts(start) : this.weighCosts(start, left);
    let found = known === NO_MOVE ? NO_DEFENCE_NEEDED : known;
    for (let tried = 0; tried < count && (found === NO_MOVE || found === NO_DEFENCE_NEEDED); tried++) {
      let best = costs;
      for (let index = costs + 1; index < costs + count; index++) if (codes[index] < codes[best]) best = index;
      if (codes[best] === TRIED) break;
      codes[best] = TRIED;
      if (!game.play(codes[best - count])) continue;
      found = this.judge.overcomes(left) ? NO_MOVE : codes[best - count];
      game.undo();
    }
    moves.length = start;
    return found;
  }

  private guessCosts(start: number): MoveCode {
    const { moves, position } = this.game;
    for (let index = start, end = moves.length; index < end; index++) {
      const move = moves.codes[index];
      moves.push(-this.successes[squaresOfMove(move)] - (position.cells[victimOf(move)] !== 0 ? CAPTURE_FIRST : 0));
    }
    return NO_MOVE;
  }

  /** Stops at a defence that is known to hold, and returns it. */
  private weighCosts(start: number, left: number): MoveCode {
    const { game } = this;
    const { moves } = game;
    for (let index = start, end = moves.length; index < end; index++) {
      const move = moves.codes[index];
      if (!game.play(move)) {
        moves.push(TRIED);
        continue;
      }
      const isKnown = this.judge.isKnownToFail(left);
      if (!isKnown) moves.push(this.cost.estimate(move));
      game.undo();
      if (isKnown) return move;
    }
    return NO_MOVE;
  }
}
