import { colourOf, NEUTRAL } from '../../board/man.js';
import { fromOf, type MoveCode } from '../../board/move.js';
import { EN_PASSANT_CELL } from '../../board/position.js';
import type { Branch, Play, StopReason } from '../../problem/play.js';
import type { Game } from '../../rules/game.js';
import { type Context, stopOf } from '../context.js';
import { firstMovesLeftOut } from '../dead-ends.js';
import type { Builder } from './builder.js';
import type { Prover } from './prover.js';
import type { Terms } from './terms.js';

/** The play that is known for good, and the first moves that have been reached at the full length. */
export type Sure = Required<Pick<Play, 'setPlay' | 'solutions' | 'reached'>>;

/** The first move of battle play: keys, tries and set play. */
class Root {
  readonly solutions: Branch[] = [];
  readonly tries: Branch[] = [];
  readonly setPlay: Branch[] = [];
  /** What it has come to before its first guess. Absent until the set play is known. */
  sure?: Sure;
  private readonly guesses: number;
  private readonly game: Game;
  private readonly leftOut: ReadonlySet<MoveCode>;

  constructor(
    private readonly context: Context,
    private readonly terms: Terms,
    private readonly prover: Prover,
    private readonly builder: Builder,
  ) {
    this.game = context.game;
    this.guesses = prover.guesses;
    this.leftOut = firstMovesLeftOut(context);
    prover.narrowing?.restart();
  }

  /** Fills the lists, and returns what else there is to say of the play. */
  search(): Partial<Play> {
    const { options, stipulation } = this.context.setting;
    if (options.postKeyPlay) return { postKey: this.postKeyPlay() };
    if (stipulation.introduction > 0) {
      this.solutions.push(...this.introductions(stipulation.introduction));
      return {};
    }
    if (options.setPlay) this.collectSetPlay();
    const obligations = this.terms.attackerObligation?.branches() ?? [];
    if (obligations.length > 0) return { obligations };
    const stopped = this.collectKeys();
    if (stopped) return { stopped };
    if (options.refutations && !this.terms.series) this.collectTries(options.refutations);
    return {};
  }

  /** The same without the keys. */
  searchVirtual(): void {
    const { refutations } = this.context.setting.options;
    this.collectSetPlay();
    if (refutations && !this.terms.attackerObligation?.exists()) this.collectTries(refutations);
  }

  private postKeyPlay(): Play['postKey'] {
    const { terms, builder } = this;
    this.prover.narrowing?.admits(terms.moves - 1);
    const refutations = this.refutations(Number.POSITIVE_INFINITY).map((code) => builder.refutation(code));
    return { ...builder.sequel(terms.moves - 1), refutations, check: this.game.inCheck(terms.defender) };
  }

  private collectSetPlay(): void {
    const { game, terms, builder } = this;
    if (game.inCheck(terms.attacker)) return;
    game.pass();
    this.setPlay.push(...builder.remembered('set', () => builder.setPlay(terms.series ? 0 : terms.moves - 1)));
    game.undo();
  }

  private collectKeys(): StopReason | undefined {
    const { maxSolutions = Number.POSITIVE_INFINITY } = this.context.setting.options;
    const { enough = Number.POSITIVE_INFINITY } = this.context.options;
    for (const key of this.keys(this.context.setting.options.stopOnShortSolutions)) {
      this.solutions.push(key);
      if (this.solutions.length >= maxSolutions) return 'maxSolutions';
      if (this.solutions.length >= enough) return 'settled';
    }
    const isShort = this.solutions.some(({ solvesIn = 1 }) => solvesIn < this.terms.moves);
    return isShort && this.context.setting.options.stopOnShortSolutions ? 'shortSolution' : undefined;
  }

  /** Each key once, the shortest first. */
  private *keys(onlyShortest = false): Generator<Branch> {
    const { game, terms, prover, builder } = this;
    const finishes = (terms.exact && terms.moves > 1 ? undefined : terms.attackerGoal?.branches()) ?? [];
    yield* finishes.filter(({ move }) => !this.leftOut.has(move.code));
    const attacks = game.legalMoves(terms.attacker);
    const open = new Set(this.firstMoves());
    for (const { move } of finishes) open.delete(move.code);
    let isSolved = finishes.length > 0;
    for (let length = terms.exact ? terms.moves : 1; length <= terms.moves; length++) {
      for (const attack of open) {
        if (game.ply === 0) this.noteSure(length < terms.moves ? 0 : attacks.indexOf(attack) + 1);
        if (!builder.remembered(`solves ${attack} ${length}`, () => prover.solves(attack, length))) continue;
        open.delete(attack);
        isSolved = true;
        yield { ...this.opening(attack, length), solvesIn: length };
      }
      prover.settle();
      if (isSolved && onlyShortest) return;
    }
  }

  private noteSure(reached: number): void {
    if (this.prover.guesses === this.guesses)
      this.sure = { setPlay: this.setPlay, solutions: [...this.solutions], reached };
  }

  /** A neutral's move that the defender can take back achieves nothing, and is no key or try. */
  private firstMoves(): MoveCode[] {
    const { game, terms } = this;
    const attacks = game.legalMoves(terms.attacker);
    const wanted = attacks.filter((attack) => !this.leftOut.has(attack));
    if (terms.exact || terms.series || terms.moves === 1) return wanted;
    // A double step may leave a right to capture en passant, which matters only if it adds a move.
    const state = () => game.position.cells.with(EN_PASSANT_CELL, 0).join();
    const diagram = state();
    const isDiagram = () => state() === diagram && game.legalMoves(terms.attacker).length === attacks.length;
    const after = <Result>(move: MoveCode, look: () => Result): Result => {
      game.make(move);
      const result = look();
      game.undo();
      return result;
    };
    const retracts = (defence: MoveCode) => after(defence, isDiagram) && !this.prover.endsPlay(defence);
    const isNeutral = (attack: MoveCode) => colourOf(game.position.cells[fromOf(attack)]) === NEUTRAL;
    // In reflex play a defender who can reach the goal must, and so takes nothing back.
    const mayRetract = () => !this.prover.defenderFinishes(0) && game.legalMoves(terms.defender).some(retracts);
    return wanted.filter((attack) => !(isNeutral(attack) && after(attack, mayRetract)));
  }

  private opening(attack: MoveCode, length: number): Branch {
    const { builder, terms } = this;
    const wanted = terms.series || this.context.setting.options.variations;
    const sequel = () => (wanted ? builder.sequel(length - 1) : { next: [] });
    return builder.remembered(`opens ${attack} ${length}`, () => builder.branch(attack, sequel));
  }

  private collectTries(most: number): void {
    const { game, terms, builder } = this;
    for (const attack of this.firstMoves()) {
      if (this.solutions.some(({ move }) => move.code === attack)) continue;
      game.make(attack);
      const codes = builder.remembered(`refutations ${attack}`, () =>
        this.mayBeTry() ? this.refutations(most + 1) : [],
      );
      const refutations = codes.length <= most ? codes.map((code) => builder.refutation(code)) : [];
      game.undo();
      if (refutations.length > 0) this.tries.push({ ...this.opening(attack, terms.moves), refutations });
    }
  }

  private mayBeTry(): boolean {
    const { game, terms, prover, context } = this;
    if (context.setting.options.noTrivialTries && game.inCheck(terms.defender)) return false;
    return prover.narrowing?.admits(terms.moves - 1) !== false;
  }

  /** The defences that refute the first move, up to so many. */
  private refutations(most: number): MoveCode[] {
    const { terms, prover } = this;
    const found: MoveCode[] = [];
    if (prover.defenderFinishes(terms.moves - 1) || (terms.moves === 1 && this.context.turns.ending !== 'forced'))
      return found;
    for (const defence of prover.likeliestDefences()) {
      if (found.length < most && prover.refutes(defence, terms.moves - 1)) found.push(defence);
    }
    return found;
  }

  /** Before a series the defender helps, by up to so many moves, and checks only with the last. */
  private introductions(most: number): Branch[] {
    const { game, terms, builder } = this;
    const after = () => {
      const goesOn = most > 1 && !game.inCheck(terms.attacker);
      return { next: [...this.keys(), ...(goesOn ? this.introductions(most - 1) : [])] };
    };
    return game
      .legalMoves(terms.defender)
      .map((move) => builder.branch(move, after))
      .filter(({ next }) => next.length > 0);
  }
}

/** The set play, and the tries that the options ask for. */
export function collectVirtualPlay(
  context: Context,
  terms: Terms,
  prover: Prover,
  builder: Builder,
): Omit<Play, 'solutions'> {
  const root = new Root(context, terms, prover, builder);
  const stopped = stopOf(() => root.searchVirtual());
  return { setPlay: root.setPlay, tries: root.tries, stopped };
}

/** Collects the play that a prover vouches for. */
export function collectPlay(context: Context, terms: Terms, prover: Prover, builder: Builder): [Play, Sure?] {
  const root = new Root(context, terms, prover, builder);
  const { solutions, tries, setPlay } = root;
  let rest: Partial<Play> = {};
  const stopped = stopOf(() => {
    rest = root.search();
  });
  context.follow([]);
  return [{ solutions, tries, setPlay, ...(stopped ? { stopped } : rest) }, root.sure];
}
