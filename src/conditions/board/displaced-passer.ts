import {
  belongsTo,
  capturerOf,
  EN_PASSANT,
  EN_PASSANT_CELL,
  type Game,
  hasRule,
  isRoyal,
  moveCode,
  NO_SQUARE,
  opponentOf,
  passedSquare,
  passerSquare,
  type Rule,
  type RuleContext,
  type SideCode,
  type Square,
} from '../../kit/index.js';

/** For rules that carry a pawn away after its double step: it may still be taken en passant on the square that it passed. */
export class DisplacedPasser {
  /** It holds what the en passant cell held, and the next cell the pawn's square. */
  private readonly cell: number;
  readonly hooks: Rule;
  /** The promise of that name: only a royal pawn can be checked en passant. */
  readonly checkNeedsAttack: boolean;

  constructor({ reserveCells, company }: RuleContext) {
    this.checkNeedsAttack = !hasRule(company, 'Royal');
    this.cell = reserveCells(2);
    this.hooks = {
      pass: (game) => this.forget(game),
      generate: (game, side, from, inner, targets) => {
        inner(side, from, targets);
        const victim = this.victimOf(game, side, from);
        const { cells } = game.position;
        if (victim === NO_SQUARE || (isRoyal(cells[victim]) && !game.generator.capturesKings)) return;
        game.generator.add(
          moveCode(side, from, passedSquare(cells[this.cell]), victim) | EN_PASSANT,
          cells[from],
          side,
        );
      },
      checks: this.checkNeedsAttack
        ? undefined
        : (game, side, from, king, inner) => inner(side, from, king) || this.takes(game, side, from, king),
    };
  }

  /** Whether the man on `from` could take the man on `victim` so. */
  takes(game: Game, side: SideCode, from: Square, victim: Square): boolean {
    return this.victimOf(game, side, from) === victim;
  }

  /** To be called in every move, before `follow`. */
  forget(game: Game): void {
    this.remember(game, 0, 0);
  }

  /** The man on `from` is carried to `to`. */
  follow(game: Game, from: Square, to: Square): void {
    const { position } = game;
    const step = position.cells[EN_PASSANT_CELL];
    if (step === 0 || passerSquare(step) !== from) return;
    position.remember(EN_PASSANT_CELL, 0);
    this.remember(game, step, to);
  }

  remember({ position }: Game, step: number, pawn: Square): void {
    position.remember(this.cell, step);
    position.remember(this.cell + 1, pawn);
  }

  private victimOf(game: Game, side: SideCode, from: Square): Square {
    const { cells } = game.position;
    const step = cells[this.cell];
    if (step === 0 || capturerOf(step) !== side) return NO_SQUARE;
    const pawn = cells[this.cell + 1];
    const passed = passedSquare(step);
    const taker = game.army.enPassantTaker(cells[from]);
    if (taker === 0 || pawn === from || cells[passed] !== 0 || !belongsTo(cells[pawn], opponentOf(side)))
      return NO_SQUARE;
    const reaches =
      game.walksTo(side, from, passed, taker) && (taker !== cells[from] || game.attacks(side, from, passed));
    return reaches ? pawn : NO_SQUARE;
  }
}
