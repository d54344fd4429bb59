import type { MoveCode } from '../board/move.js';
import { makeLongMove } from '../notation/write-move.js';
import type { Move } from '../problem/move.js';
import type { Branch, StopReason } from '../problem/play.js';
import type { Setting } from '../problem/problem.js';
import { describeLastMove } from '../rules/describe.js';
import type { Game } from '../rules/game.js';
import type { Catalogue } from '../rules/rule.js';
import { Prover } from '../search/battle/prover.js';
import { type Terms, termsOf } from '../search/battle/terms.js';
import { Context, Stop } from '../search/context.js';
import { PositionTable } from '../search/table.js';

/** Moves from the diagram, with `NO_MOVE` for a pass. */
export type Path = readonly MoveCode[];

export interface RefereeOptions {
  readonly catalogue: Catalogue;
  /** There is no limit to the work. */
  readonly all?: boolean;
  /** Called every few milliseconds while the author's claims are checked. A reason leaves the rest unchecked. */
  readonly poll?: () => StopReason | undefined;
}

/** The limit is on positions and not on time, so that the same input gives the same verdict. A poll is 1,024. */
const MAX_POLLS = 3000;
const MEMORY = 2 ** 22;

interface Search {
  readonly context: Context;
  readonly game: Game;
  readonly terms: Terms;
  readonly prover: Prover;
}

/** Answers questions on single moves of battle play by short searches. What it cannot answer in time, it counts. */
export class Referee {
  unanswered = 0;
  private readonly setting: Setting;
  private readonly options: RefereeOptions;
  private opened?: Search;
  private polls = 0;
  private isSpent = false;

  constructor(setting: Setting, options: RefereeOptions) {
    this.setting = setting;
    this.options = options;
  }

  /** Why an attack does not win in so many moves, itself included. */
  whyNoWin(path: Path, attack: MoveCode, length: number): string | undefined {
    return this.ask(path, () => {
      if (this.wins(attack, length)) return undefined;
      const defence = this.refutationOf(attack, length);
      return defence ? `${makeLongMove(defence)} refutes it` : 'it does not solve';
    });
  }

  /** After a try: why a defence does not refute it. */
  whyNoRefutation(path: Path, defence: MoveCode, left: number): string | undefined {
    return this.ask(path, ({ game, prover }) => {
      if (prover.refutes(defence, left)) return undefined;
      game.make(defence);
      const attack = this.attackThatWins(left);
      return `it refutes nothing${attack ? `, as ${attack} meets it` : ''}`;
    });
  }

  /** After a try: a defence that refutes it and is none of these. */
  otherRefutation(path: Path, known: readonly MoveCode[], left: number): string | undefined {
    return this.ask(path, ({ game, prover, terms }) => {
      const other = game.legalMoves(terms.defender).find((move) => !known.includes(move) && prover.refutes(move, left));
      return other === undefined ? undefined : makeLongMove(this.described(other));
    });
  }

  /** An attack that wins in so many moves. */
  winningMove(path: Path, length: number): string | undefined {
    return this.ask(path, () => this.attackThatWins(length));
  }

  /** A first move with its refutation, if it has one. */
  asTry({ move }: Branch): Branch[] {
    const refutation = this.ask([], ({ terms }) =>
      this.wins(move.code, terms.moves) ? undefined : this.refutationOf(move.code, terms.moves),
    );
    return refutation ? [{ move, next: [], refutations: [{ move: refutation, next: [] }] }] : [];
  }

  private get search(): Search {
    if (this.opened) return this.opened;
    const { catalogue, all, poll } = this.options;
    const context = new Context(this.setting, {
      catalogue,
      table: new PositionTable(MEMORY),
      poll: () => (++this.polls > MAX_POLLS && !all ? 'time' : poll?.()),
    });
    const terms = termsOf(context);
    this.opened = { context, game: context.game, terms, prover: new Prover(context, terms) };
    return this.opened;
  }

  private ask<Answer>(path: Path, question: (search: Search) => Answer | undefined): Answer | undefined {
    try {
      if (this.isSpent) throw new Stop('time');
      this.search.context.follow(path);
      return question(this.search);
    } catch (error) {
      if (!(error instanceof Stop)) throw error;
      this.isSpent = true;
      this.unanswered++;
      return undefined;
    }
  }

  private wins(attack: MoveCode, length: number): boolean {
    const { terms, prover } = this.search;
    if (length === 0 || terms.attackerObligation?.exists()) return false;
    return ((length === 1 || !terms.exact) && terms.attackerGoal?.finishes(attack)) || prover.solves(attack, length);
  }

  private attackThatWins(most: number): string | undefined {
    const { game, terms, prover } = this.search;
    const length = prover.shortestWin(most);
    const attack = length > 0 ? game.legalMoves(terms.attacker).find((move) => this.wins(move, length)) : undefined;
    return attack === undefined ? undefined : makeLongMove(this.described(attack));
  }

  private refutationOf(attack: MoveCode, length: number): Move | undefined {
    const { game, terms, prover } = this.search;
    game.make(attack);
    const defence = game.legalMoves(terms.defender).find((move) => prover.refutes(move, Math.max(0, length - 1)));
    return defence === undefined ? undefined : this.described(defence);
  }

  private described(move: MoveCode): Move {
    const { game } = this.search;
    game.make(move);
    const described = describeLastMove(game);
    game.undo();
    return described;
  }
}
