import { type MoveCode, NO_MOVE } from '../../board/move.js';
import { MAX_PLIES } from '../../board/position.js';
import type { Game } from '../../rules/game.js';
import type { Context, Counter } from '../context.js';
import { ForcedFinish } from '../goals/forced-finish.js';
import { Evasions } from '../movegen/evasions.js';
import { failsBelow, hintOf, knowledge, succeedsFrom } from '../table.js';
import { Defences, type Judge, NO_DEFENCE_NEEDED } from './defences.js';
import { DistantGoal } from './distant-goal.js';
import { Narrowing } from './narrowing.js';
import { SharedRefutation } from './shared-refutation.js';
import type { Terms } from './terms.js';

/** The questions that battle play puts to the position table. */
const ATTACKER_TO_MOVE = 0;
const DEFENDER_TO_MOVE = 1;

const isProved = (known: number, moves: number): boolean => succeedsFrom(known) > 0 && moves >= succeedsFrom(known);

/**
 * Answers two questions about the present position: whether the attacker, to move, wins in so many moves, and
 * whether he does so with the defender to move. Unless the length is exact, a shorter win counts too.
 */
export class Prover implements Judge {
  /** How many answers were only guessed, which only a prover for divided searches does. */
  readonly guesses: number = 0;
  readonly narrowing: Narrowing | undefined;
  protected readonly game: Game;
  /** The end of self play. */
  private readonly forcedFinish: ForcedFinish | undefined;
  private readonly evasions: Evasions;
  private readonly defences: Defences;
  private readonly distantGoal: DistantGoal | undefined;
  private readonly shared: SharedRefutation | undefined;
  private readonly transpositions: Counter;
  /** By length: the attack that won last. */
  private readonly killers = new Int32Array(MAX_PLIES);
  /** The defence that last held against the last move but one. */
  private lastDefence = NO_MOVE;

  constructor(
    private readonly context: Context,
    protected readonly terms: Terms,
  ) {
    const { goal } = context.setting.stipulation;
    this.game = context.game;
    this.forcedFinish = context.turns.ending === 'forced' ? new ForcedFinish(context, goal, terms.attacker) : undefined;
    this.evasions = new Evasions(context);
    this.defences = new Defences(context, terms, this);
    this.distantGoal = DistantGoal.of(context, terms);
    this.narrowing = Narrowing.of(context, terms, this);
    this.shared = this.narrowing?.isDeadEnd ? undefined : SharedRefutation.of(context, terms);
    this.transpositions = context.counter('transposition');
  }

  /** With the attacker to move. Shorter wins are sought first, as they are far quicker to find. */
  wins(moves: number): boolean {
    const { exact, attackerObligation } = this.terms;
    if (moves === 0 || attackerObligation?.exists()) return false;
    if (moves === 1) return this.winsAtOnce();
    const { table } = this.context;
    const { position } = this.game;
    const question = this.question(ATTACKER_TO_MOVE, moves);
    const known = table.probe(position, question);
    if (moves < failsBelow(known) || isProved(known, moves)) {
      this.transpositions.fired++;
      return moves >= failsBelow(known);
    }
    if (this.distantGoal?.isOutOfReach(moves)) {
      table.store(position, question, knowledge(moves + 1, succeedsFrom(known)));
      return false;
    }
    let length = exact ? moves : Math.max(1, failsBelow(known));
    while (length <= moves && !(length === 1 ? this.winsAtOnce() : this.attacks(length))) {
      // Stored at each step, so that a line which returns to this position ends here.
      if (++length > 2) table.store(position, question, knowledge(length, succeedsFrom(known)));
    }
    if (length <= moves) table.store(position, question, knowledge(length, length));
    return length <= moves;
  }

  /** With the attacker to move: the length of his shortest win, or 0. */
  shortestWin(most: number): number {
    for (let length = this.terms.exact ? most : 1; length <= most; length++) if (this.wins(length)) return length;
    return 0;
  }

  /** The legal defences, in an order that depends on nothing but the position. For code off the hot path. */
  likeliestDefences(): MoveCode[] {
    return this.defences.inOrder();
  }

  /** Marks a point beyond which the search must not go on guesses. */
  settle(): void {}

  /** Whether a generated move of the attacker is legal, and forces a win in so many moves, itself included. */
  solves(attack: MoveCode, length: number): boolean {
    if (!this.game.play(attack)) return false;
    const forces = this.forces(length - 1);
    this.game.undo();
    return forces;
  }

  /** With the defender to move: whether he must reach the goal now, and that wins. */
  defenderFinishes(left: number): boolean {
    const { exact, defenderGoal } = this.terms;
    if (defenderGoal === undefined || (exact && left > 0)) return false;
    return this.forcedFinish ? this.forcedFinish.isForced() : defenderGoal.exists();
  }

  /** Whether a legal defence leaves the attacker without a win. */
  refutes(defence: MoveCode, left: number): boolean {
    this.game.make(defence);
    const wins = this.overcomes(left);
    this.game.undo();
    return !wins;
  }

  /** Whether a defence in self play reaches the goal. */
  endsPlay(defence: MoveCode): boolean {
    return this.forcedFinish !== undefined && this.terms.defenderGoal?.finishes(defence) === true;
  }

  /** Just after a defence: whether the attacker has won, or wins in so many moves. */
  overcomes(left: number): boolean {
    if (this.hasEnded()) return !this.terms.exact || left === 0;
    return !this.narrowing?.isDeadEnd?.() && this.wins(left);
  }

  isKnownToFail(left: number): boolean {
    const known = this.context.table.probe(this.game.position, this.question(ATTACKER_TO_MOVE, left));
    return left < failsBelow(known) && !this.hasEnded();
  }

  /** With the defender to move, and so many moves left to the attacker. */
  forces(left: number): boolean {
    const { terms, forcedFinish } = this;
    if (this.narrowing?.admits(left) === false) return false;
    // Where the defender must move anyway, the search for a defence sees for itself that all reach the goal.
    const seesEnd = forcedFinish !== undefined && left > 0 && !terms.series && !forcedFinish.reply.rule.exposesKing;
    if (!seesEnd && this.defenderFinishes(left)) return true;
    if (left === 0) return false;
    if (terms.series && !this.game.inCheck(terms.defender)) return this.winsAfterPass(left);
    return this.overcomesAll(left);
  }

  /** Whether the defender has a move, and none that holds. */
  protected overcomesAll(left: number): boolean {
    const { game } = this;
    // A mate in one is quicker to seek than to look up.
    if (left === 1 && this.shared !== undefined) {
      const defence = this.defences.find(1, 0);
      if (defence !== NO_MOVE && defence !== NO_DEFENCE_NEEDED) this.lastDefence = defence;
      return defence === NO_MOVE;
    }
    const { table } = this.context;
    const question = this.question(DEFENDER_TO_MOVE, left);
    const known = table.probe(game.position, question);
    if (left < failsBelow(known) || isProved(known, left)) {
      this.transpositions.fired++;
      return left >= failsBelow(known);
    }
    const defence = this.defences.find(left, hintOf(known));
    const learnt =
      defence === NO_MOVE
        ? knowledge(failsBelow(known), left, hintOf(known))
        : knowledge(left + 1, succeedsFrom(known), this.defences.hintFrom(defence, left));
    table.store(game.position, question, learnt);
    return defence === NO_MOVE;
  }

  /** Each exact length is a question of its own, as it tells nothing of the others. */
  private question(turn: number, moves: number): number {
    const allowance = this.narrowing?.allowanceFor(turn === ATTACKER_TO_MOVE ? moves - 1 : moves) ?? 0;
    return (this.terms.exact ? turn - 2 * moves : turn) + (allowance << 12);
  }

  private hasEnded(): boolean {
    return this.forcedFinish?.reply.isReached() === true;
  }

  private winsAfterPass(moves: number): boolean {
    this.game.pass();
    const wins = this.wins(moves);
    this.game.undo();
    return wins;
  }

  private winsAtOnce(): boolean {
    const { attackerGoal, defenderGoal } = this.terms;
    this.context.visit();
    if (attackerGoal?.exists()) return true;
    if (this.forcedFinish !== undefined) return this.forcedFinish.exists();
    return defenderGoal !== undefined && this.attacks(1);
  }

  /** Whether some attack forces a win in so many moves. */
  private attacks(length: number): boolean {
    const { moves } = this.game;
    const shared = length === 2 ? this.shared : undefined;
    this.context.visit();
    const start = this.evasions.generate(this.terms.attacker);
    this.putFirst(start, this.killers[length]);
    shared?.begin(start);
    let index = start;
    while (index < moves.length && !this.solves(moves.codes[index], length)) {
      index++;
      shared?.offer(index, this.lastDefence);
    }
    const wins = index < moves.length;
    if (wins) this.killers[length] = moves.codes[index];
    moves.length = start;
    return wins;
  }

  private putFirst(start: number, move: MoveCode): void {
    const { codes, length } = this.game.moves;
    for (let index = start + 1; index < length; index++) {
      if (codes[index] !== move) continue;
      codes[index] = codes[start];
      codes[start] = move;
    }
  }
}
