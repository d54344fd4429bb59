import type { MoveCode } from '../../board/move.js';
import type { Play } from '../../problem/play.js';
import { type Context, Stop } from '../context.js';
import { type Answer, type Answers, type Division, isSplit, LEAST_SPLIT, type Round, type Unit } from '../division.js';
import { Builder } from './builder.js';
import { Prover } from './prover.js';
import { collectPlay } from './search.js';
import { type Terms, termsOf } from './terms.js';

/** The many positions this near the diagram add up, so less counts as short there. */
const NEAR_PLIES = 3;
/** A unit with no more moves left is soon searched. */
const FEW_MOVES = 2;

/**
 * A prover that searches nothing long. It looks up the answers of units, and takes a question that has none yet
 * for a failure of the attacker, so that the caller goes on and comes to ask all that can be asked now.
 * A unit's question is the number of moves left: positive if the attacker is to move, else negative.
 */
class Enquirer extends Prover {
  answers: Answers = new Map();
  readonly open = new Map<string, Unit>();
  override guesses = 0;
  /** The weight of the question in hand. */
  weight = 1;

  override wins(moves: number): boolean {
    return this.isShort(moves) ? super.wins(moves) : this.shortestWin(moves) > 0;
  }

  override shortestWin(most: number): number {
    if (this.isShort(most)) return super.shortestWin(most);
    const answer = this.ask(most);
    if (!isSplit(answer)) return Number(answer[0]);
    if (this.terms.attackerObligation?.exists()) return 0;
    const { guesses, weight } = this;
    const attacks = this.game.legalMoves(this.terms.attacker);
    let length = this.terms.exact ? most : 1;
    this.weight /= attacks.length;
    while (length <= most && !this.someAttackSolves(attacks, length))
      length = this.guesses === guesses ? length + 1 : most + 1;
    this.weight = weight;
    return length <= most ? length : 0;
  }

  /** The likeliest refutation is asked about alone. Each one that fails lets one more be asked at once. */
  protected override overcomesAll(left: number): boolean {
    if (this.isShort(left)) return super.overcomesAll(left);
    const answer = this.ask(-left);
    if (!isSplit(answer)) return answer[0] === 1;
    let failed = 0;
    let unknown = 0;
    for (const defence of this.likeliestDefences()) {
      const { guesses } = this;
      if (!this.refutes(defence, left)) failed++;
      else if (this.guesses === guesses || ++unknown > failed) return false;
    }
    return failed > 0 && unknown === 0;
  }

  override settle(): void {
    if (this.open.size > 0) throw new Stop('cancelled');
  }

  /** Once one attack is known to solve, what had to be guessed of the others is no longer wanted. */
  private someAttackSolves(attacks: readonly MoveCode[], length: number): boolean {
    if (length === 1) return super.wins(1);
    const { guesses, open } = this;
    const asked = open.size;
    if (!attacks.some((attack) => this.solves(attack, length))) return false;
    for (const id of [...open.keys()].slice(asked)) open.delete(id);
    this.guesses = guesses;
    return true;
  }

  /** Quicker to search than to hand out. */
  private isShort(moves: number): boolean {
    return moves <= (this.game.ply > NEAR_PLIES ? FEW_MOVES : 1);
  }

  private ask(question: number): Answer {
    const { game, weight } = this;
    const id = `${game.position.name()} ${question}`;
    const answer = this.answers.get(id);
    if (answer) return answer;
    const isDivisible = weight >= LEAST_SPLIT && Math.abs(question) > FEW_MOVES;
    this.guesses++;
    if (!this.open.has(id))
      this.open.set(id, { id, path: Array.from(game.line.subarray(0, game.ply)), question, weight, isDivisible });
    return [0];
  }
}

/**
 * Battle play in units. Each round runs the whole search on the answers so far; what that had to guess is the next
 * round, at first a unit for each first move. When it guesses nothing, its play is that of the undivided search.
 */
export class BattleDivision implements Division {
  private readonly context: Context;
  private readonly terms: Terms;
  private readonly prover: Prover;
  private readonly enquirer: Enquirer;
  /** Kept from round to round, with the variations that it has finished. */
  private readonly builder: Builder;
  private readonly firstMoves: number;

  constructor(context: Context) {
    this.context = context;
    this.terms = termsOf(context);
    this.prover = new Prover(context, this.terms);
    this.enquirer = new Enquirer(context, this.terms);
    this.firstMoves = context.game.legalMoves(context.starter).length;
    this.builder = new Builder(context, this.terms, this.enquirer);
  }

  pending(answers: Answers): Round {
    this.enquire(answers);
    const units = [...this.enquirer.open.values()];
    // Each move of the attacker that has led to a unit has used up one of his moves.
    const isFull = ({ path, question }: Unit) => Math.abs(question) + ((path.length + 1) >> 1) >= this.terms.moves;
    return { units, main: units.some(isFull) };
  }

  solve({ question }: Unit): Answer {
    return [question > 0 ? this.prover.shortestWin(question) : Number(this.prover.forces(-question))];
  }

  assemble(answers: Answers): Play {
    const play = this.enquire(answers);
    // A try rests on refutations, and those may be guesses.
    return this.enquirer.open.size === 0 ? play : { ...play, tries: [], postKey: undefined, stopped: 'cancelled' };
  }

  private enquire(answers: Answers): Play {
    const { context, enquirer } = this;
    enquirer.answers = answers;
    enquirer.open.clear();
    enquirer.weight = 1 / this.firstMoves;
    const play = collectPlay(context, this.terms, enquirer, this.builder);
    context.follow([]);
    return play;
  }
}
