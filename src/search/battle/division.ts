import type { MoveCode } from '../../board/move.js';
import { isCutShort, type Play } from '../../problem/play.js';
import { type Context, Stop } from '../context.js';
import { type Answer, type Answers, type Division, isSplit, isTiny, type Round, type Unit } from '../division.js';
import { Builder } from './builder.js';
import { Prover } from './prover.js';
import { collectPlay, type Sure } from './search.js';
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
  private answers: Answers = new Map();
  readonly open = new Map<string, Unit>();
  override guesses = 0;
  /** The weight of the question in hand. */
  private weight = 1;
  /** The units that the split unit in hand has asked about. */
  private parts: string[] = [];

  /** Begins a round. */
  restart(answers: Answers, weight: number): void {
    this.answers = answers;
    this.weight = weight;
    this.parts = [];
    this.open.clear();
  }

  override wins(moves: number): boolean {
    return this.isShort(moves) ? super.wins(moves) : this.shortestWin(moves) > 0;
  }

  override shortestWin(most: number): number {
    return this.isShort(most) ? super.shortestWin(most) : this.ask(most, () => this.shortestWinByParts(most));
  }

  protected override overcomesAll(left: number): boolean {
    if (this.isShort(left)) return super.overcomesAll(left);
    return this.ask(-left, () => Number(this.overcomesAllByParts(left))) === 1;
  }

  override settle(): void {
    if (this.open.size > 0) throw new Stop('cancelled');
  }

  private shortestWinByParts(most: number): number {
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
  private overcomesAllByParts(left: number): boolean {
    let failed = 0;
    let unknown = 0;
    for (const defence of this.likeliestDefences()) {
      const { guesses } = this;
      if (!this.refutes(defence, left)) failed++;
      else if (this.guesses === guesses || ++unknown > failed) return false;
    }
    return failed > 0 && unknown === 0;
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

  private ask(question: number, byParts: () => number): number {
    const { game, weight } = this;
    const allowance = this.narrowing?.allowanceFor(question > 0 ? question - 1 : -question) || undefined;
    const id = `${game.position.name()} ${question}${allowance ? ` ${allowance}` : ''}`;
    const answer = this.answers.get(id);
    this.parts.push(id);
    if (answer) return isSplit(answer) ? this.deduce(id, byParts) : Number(answer[0]);
    const isDivisible = Math.abs(question) > FEW_MOVES;
    this.guesses++;
    if (!this.open.has(id))
      this.open.set(id, {
        id,
        path: Array.from(game.line.subarray(0, game.ply)),
        question,
        ...(allowance && { allowance }),
        weight,
        isDivisible,
      });
    return 0;
  }

  private deduce(id: string, byParts: () => number): number {
    const { answers, guesses, parts: outer } = this;
    this.parts = [];
    const value = byParts();
    if (this.guesses === guesses) {
      answers.set(id, [value]);
      if (isTiny(this.weight)) for (const part of this.parts) answers.delete(part);
    }
    this.parts = outer;
    return value;
  }
}

/**
 * Battle play, whole or in units. Each round runs the whole search on the answers so far; what that had to guess is the
 * next round, at first a unit for each first move. When it guesses nothing, its play is that of the undivided search.
 */
export class BattleDivision implements Division {
  private readonly terms: Terms;
  private readonly prover: Prover;
  /** Each is kept from call to call, with the variations that it has finished. */
  private whole?: Builder;
  private divided?: { readonly enquirer: Enquirer; readonly builder: Builder };
  private play: Play = { solutions: [], tries: [], setPlay: [], stopped: 'cancelled' };
  private isOver = false;
  private sure?: Sure;
  /** The keys that have been taken, once the set play has. */
  private taken?: number;

  constructor(private readonly context: Context) {
    this.terms = termsOf(context);
    this.prover = new Prover(context, this.terms);
  }

  get solutions(): number {
    return this.play.solutions.length;
  }

  advance(): boolean {
    const { context, terms, prover } = this;
    this.whole ??= new Builder(context, terms, prover);
    this.note(...collectPlay(context, terms, prover, this.whole), false);
    return this.isOver;
  }

  pending(answers: Answers): Round {
    const { context, terms } = this;
    if (this.isOver) return { units: [], main: true };
    const { enquirer, builder } = this.divided ?? this.divide();
    enquirer.restart(answers, 1 / context.game.legalMoves(context.starter).length);
    const [play, sure] = collectPlay(context, terms, enquirer, builder);
    const units = play.stopped === 'memory' ? [] : [...enquirer.open.values()];
    this.note(play, sure, enquirer.open.size > 0);
    // Each move of the attacker that has led to a unit has used up one of his moves.
    const isFull = ({ path, question }: Unit) => Math.abs(question) + ((path.length + 1) >> 1) >= terms.moves;
    return { units, main: units.some(isFull), isBehind: play.stopped === 'time' };
  }

  solve({ question, allowance }: Unit): Answer {
    if (allowance) this.prover.narrowing?.resume(allowance);
    return [question > 0 ? this.prover.shortestWin(question) : Number(this.prover.forces(-question))];
  }

  assemble(answers: Answers): Play {
    if (answers.size > 0) this.pending(answers);
    return this.play;
  }

  take(isLast: boolean): Play | undefined {
    const { play, taken } = this;
    // Tries are shown before the keys, and found after them.
    const ready = isLast || this.isOver ? play : this.context.setting.options.refutations ? undefined : this.sure;
    if (!ready) return undefined;
    const solutions = ready.solutions.slice(taken);
    this.taken = ready.solutions.length;
    return taken === undefined ? { ...play, solutions } : { solutions, tries: [], setPlay: [], reached: play.reached };
  }

  private divide() {
    const enquirer = new Enquirer(this.context, this.terms);
    this.whole = undefined;
    this.context.room.used = 0;
    this.divided = { enquirer, builder: new Builder(this.context, this.terms, enquirer) };
    return this.divided;
  }

  private note(play: Play, sure: Sure | undefined, isGuessed: boolean): void {
    const isOpen = isGuessed || isCutShort(play);
    this.isOver = !isOpen || play.stopped === 'memory';
    // A round may end before it has come as far as the undivided search had.
    const { solutions = [], reached = 0 } = this.sure ?? {};
    if (sure && sure.solutions.length >= solutions.length && sure.reached >= reached) this.sure = sure;
    this.play = isOpen ? this.knownOf(play, isGuessed) : play;
  }

  private knownOf(play: Play, isGuessed: boolean): Play {
    const { setPlay, solutions, reached } = this.sure ?? { ...play, solutions: [], reached: 0 };
    const later = play.solutions.filter(({ move }) => !solutions.some((key) => key.move.code === move.code));
    // A try rests on refutations, and those may be guesses.
    const tries = isGuessed ? [] : play.tries;
    return {
      solutions: [...solutions, ...later],
      tries,
      setPlay,
      reached,
      stopped: this.isOver ? 'memory' : 'cancelled',
    };
  }
}
