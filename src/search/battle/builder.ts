import type { MoveCode } from '../../board/move.js';
import type { Move } from '../../problem/move.js';
import type { Branch, Sequel } from '../../problem/play.js';
import type { Options } from '../../problem/problem.js';
import { Shared } from '../../problem/shared.js';
import { describeLastMove, describePass } from '../../rules/describe.js';
import type { Game } from '../../rules/game.js';
import { type Context, Stop } from '../context.js';
import { BRANCH_BYTES, POSITION_BYTES, type Room } from '../room.js';
import type { Prover } from './prover.js';
import type { Terms } from './terms.js';
import { isThreat } from './threats.js';

/** The shortest attacks that win in a position. */
interface FoundAttacks {
  readonly length: number;
  readonly branches: readonly Branch[];
}

const NO_ATTACKS: FoundAttacks = { length: 0, branches: [] };

/** Builds the tree of play that the prover has proved, and chooses the variations that are worth showing. */
export class Builder {
  private readonly game: Game;
  private readonly options: Options;
  private readonly room: Room;
  /** By position and question, so that lines which transpose share their play, and a stopped search loses none. */
  private readonly known = new Map<string, unknown>();
  private readonly moves = new Shared<Move>();
  /** The branches made since the last that were kept. */
  private made = 0;

  constructor(
    context: Context,
    private readonly terms: Terms,
    private readonly prover: Prover,
  ) {
    this.game = context.game;
    this.options = context.setting.options;
    this.room = context.room;
  }

  /** What `find` says of the present position. It is found only once, unless it rests on a guess. */
  remembered<Value>(question: string | number, find: () => Value): Value {
    const name = `${this.game.position.name()} ${question}`;
    if (this.known.has(name)) return this.known.get(name) as Value;
    if (this.room.isFull) throw new Stop('memory');
    const { made } = this;
    const { guesses } = this.prover;
    const value = find();
    if (this.prover.guesses === guesses) {
      this.known.set(name, value);
      this.room.used += POSITION_BYTES + BRANCH_BYTES * (this.made - made);
    }
    this.made = made;
    return value;
  }

  /** A legal move, with what `describe` finds in the position after it. */
  branch(code: MoveCode, describe: () => Sequel): Branch {
    this.game.make(code);
    const branch = { move: this.moves.of(describeLastMove(this.game)), ...describe() };
    this.made++;
    this.game.undo();
    return branch;
  }

  /** With the defender to move: the threats, and the variations among the defences that fail. */
  sequel(left: number): Sequel {
    const { game, terms, prover, options } = this;
    if (left === 0 || prover.defenderFinishes(left)) return { next: this.finishes() };
    prover.narrowing?.admits(left);
    const isCheck = game.inCheck(terms.defender);
    if (terms.series) {
      if (!isCheck) return { next: this.attacksAfterPass(left).branches };
      return { next: [...this.finishes(), ...this.variations(left, NO_ATTACKS)] };
    }
    const finishes = options.matesIn1 ? this.finishes() : [];
    if (isCheck || options.noThreat) return { next: [...finishes, ...this.variations(left, NO_ATTACKS)] };
    const threats = this.attacksAfterPass(left);
    const next = [...finishes, ...this.variations(left, threats)];
    if (threats.length === 0) return { zugzwang: true, next };
    const passEffects = describePass(game);
    return { threats: threats.branches, ...(passEffects.length > 0 && { passEffects }), next };
  }

  /** With the defender to move, and no threat to meet: the defences that fail. */
  setPlay(left: number): Branch[] {
    return left === 0 || this.prover.defenderFinishes(left) ? this.finishes() : this.variations(left, NO_ATTACKS);
  }

  /** A defence that refutes. In reflex play it may do so by obliging the attacker to reach the goal. */
  refutation(code: MoveCode): Branch {
    const { defenderGoal, attackerObligation } = this.terms;
    const goal = this.prover.endsPlay(code) ? defenderGoal?.goal.name : undefined;
    const branch = this.branch(code, () => ({ next: attackerObligation?.branches() ?? [] }));
    return goal ? { ...branch, goal } : branch;
  }

  private finishes(): Branch[] {
    return this.terms.defenderGoal?.branches() ?? [];
  }

  private variations(left: number, threats: FoundAttacks): Branch[] {
    const { game, terms, prover } = this;
    return game
      .legalMoves(terms.defender)
      .filter((defence) => !prover.endsPlay(defence) && !prover.refutes(defence, left))
      .map((defence) =>
        this.branch(defence, () => ({ next: this.isVariation(left, threats) ? this.attacks(left).branches : [] })),
      )
      .filter(({ next }) => next.length > 0);
  }

  /** A defence is shown if it defeats a threat, and does not lose faster than the threat would win. */
  private isVariation(left: number, threats: FoundAttacks): boolean {
    const length = this.prover.shortestWin(left);
    if (this.options.noShortVariations && length < left) return false;
    if (length !== threats.length) return length > threats.length;
    const shortest = this.attacks(left).branches;
    // Under Quodlibet a mate is listed in place of the selfmates, which may include the threat.
    const winners = shortest[0]?.goal && this.terms.defenderGoal ? [...shortest, ...this.forcingMoves(1)] : shortest;
    return threats.branches.some((threat) => !winners.some(({ move }) => isThreat(this.game, move, threat.move)));
  }

  private attacksAfterPass(most: number): FoundAttacks {
    this.game.pass();
    const attacks = this.attacks(most);
    this.game.undo();
    return attacks;
  }

  private attacks(most: number): FoundAttacks {
    const length = this.prover.shortestWin(most);
    if (length === 0) return NO_ATTACKS;
    const question = `${length} ${this.prover.narrowing?.allowanceFor(length - 1) ?? ''}`;
    return this.remembered(question, () => ({ length, branches: this.winningMoves(length) }));
  }

  private winningMoves(length: number): Branch[] {
    const finishes = (length === 1 && this.terms.attackerGoal?.branches()) || [];
    return finishes.length > 0 ? finishes : this.forcingMoves(length);
  }

  private forcingMoves(length: number): Branch[] {
    const { game, terms, prover } = this;
    return game
      .legalMoves(terms.attacker)
      .filter((attack) => prover.solves(attack, length))
      .map((attack) => this.branch(attack, () => this.sequel(length - 1)));
  }
}
