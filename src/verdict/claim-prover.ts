import type { MoveCode } from '../board/move.js';
import { makeLongMove } from '../notation/write-move.js';
import type { Move } from '../problem/move.js';
import type { Branch, StopReason } from '../problem/play.js';
import type { Setting } from '../problem/problem.js';
import type { Catalogue } from '../rules/condition.js';
import { describeMove } from '../rules/describe.js';
import type { Game } from '../rules/game.js';
import { Prover } from '../search/battle/prover.js';
import { type Terms, termsOf } from '../search/battle/terms.js';
import { Context, Stop } from '../search/context.js';
import { PositionTable } from '../search/table.js';

/** Moves from the diagram, with `NO_MOVE` for a pass. */
export type Path = readonly MoveCode[];

export interface ClaimProverOptions {
  readonly catalogue: Catalogue;
  /** There is no limit to the work. */
  readonly all?: boolean;
  /** Called every few milliseconds while the author's claims are checked. A reason leaves the rest unchecked. */
  readonly poll?: () => StopReason | undefined;
}

/** The limit is on positions and not on time, so that the same input gives the same verdict. A poll is 1,024. */
const MAX_POLLS = 3000;
const MEMORY = 2 ** 22;
/** The polls before the first pause. Each stretch is one longer, so that a question gets further even if the table forgets. */
const FIRST_STRETCH = 60;

/** Thrown by a prover that has searched for a while, so that signals can be heard. The judging is then begun again. */
class Pause extends Error {}

interface BattleSearch {
  readonly context: Context;
  readonly game: Game;
  readonly terms: Terms;
  readonly prover: Prover;
}

/** Answers questions on single moves of battle play by short searches. What it cannot answer in time, it counts. */
export class ClaimProver {
  unanswered = 0;
  private opened?: BattleSearch;
  private polls = 0;
  private isSpent = false;
  /** Its answers in the order of the questions, and how many it has been asked since the judging began. */
  private readonly answers: unknown[] = [];
  private asked = 0;
  private stretch = FIRST_STRETCH;
  private nextPause = FIRST_STRETCH;

  constructor(
    private readonly setting: Setting,
    private readonly options: ClaimProverOptions,
  ) {}

  /** The same questions are about to be asked again. */
  rewind(): this {
    this.asked = 0;
    this.unanswered = 0;
    return this;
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

  private get search(): BattleSearch {
    if (this.opened) return this.opened;
    const { catalogue } = this.options;
    const context = new Context(this.setting, {
      catalogue,
      table: new PositionTable(MEMORY),
      poll: () => this.poll(),
    });
    const terms = termsOf(context);
    this.opened = { context, game: context.game, terms, prover: new Prover(context, terms) };
    return this.opened;
  }

  private poll(): StopReason | undefined {
    if (++this.polls > MAX_POLLS && !this.options.all) return 'time';
    return this.options.poll?.() ?? (this.polls >= this.nextPause ? 'settled' : undefined);
  }

  private ask<Answer>(path: Path, question: (search: BattleSearch) => Answer | undefined): Answer | undefined {
    if (this.asked < this.answers.length) return this.answers[this.asked++] as Answer | undefined;
    try {
      if (this.isSpent) throw new Stop('time');
      this.search.context.follow(path);
      this.answers.push(question(this.search));
      return this.answers[this.asked++] as Answer | undefined;
    } catch (error) {
      if (!(error instanceof Stop)) throw error;
      if (error.reason === 'settled') {
        this.nextPause += ++this.stretch;
        throw new Pause();
      }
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
    return describeMove(this.search.game, move);
  }
}

/** The provers of one verification, which keep their answers through its pauses. */
export class ClaimProvers {
  private readonly all: ClaimProver[] = [];
  private called = 0;

  constructor(private readonly options: ClaimProverOptions) {}

  next(setting: Setting): ClaimProver {
    this.all[this.called] ??= new ClaimProver(setting, this.options);
    return this.all[this.called++].rewind();
  }

  /** Does some judging, and yields at each pause. */
  *attend<Value>(judge: () => Value): Generator<undefined, Value, unknown> {
    for (;;) {
      this.called = 0;
      try {
        return judge();
      } catch (error) {
        if (!(error instanceof Pause)) throw error;
      }
      yield;
    }
  }
}
