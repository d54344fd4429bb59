import {
  fromOf,
  type Game,
  isCastling,
  type MoveCode,
  type RuleContext,
  rookFrom,
  rookTo,
  type Square,
  toOf,
  victimOf,
} from '../../kit/index.js';

/** Remembers, for the man on each square, where it stood in the diagram. An empty square's cell holds 0. */
export class Origins {
  private readonly first: number;

  constructor(context: RuleContext) {
    this.first = context.reserveCells(64);
  }

  prepare(game: Game): void {
    for (let square = 0; square < 64; square++) if (game.position.cells[square]) this.note(game, square, square);
  }

  of({ position }: Game, square: Square): Square {
    return position.cells[this.first + square] - 1;
  }

  note({ position }: Game, square: Square, origin: Square): void {
    position.remember(this.first + square, origin + 1);
  }

  /** Takes the origins along with a move's men. */
  follow(game: Game, move: MoveCode): void {
    if (victimOf(move) !== fromOf(move)) game.position.remember(this.first + victimOf(move), 0);
    this.carry(game, fromOf(move), toOf(move));
    if (isCastling(move)) this.carry(game, rookFrom(move), rookTo(move));
  }

  carry(game: Game, from: Square, to: Square): void {
    const origin = this.of(game, from);
    game.position.remember(this.first + from, 0);
    this.note(game, to, origin);
  }
}
