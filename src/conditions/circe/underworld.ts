import {
  type Army,
  fromOf,
  type Game,
  InputError,
  type ManCode,
  type MoveCode,
  type Rule,
  type RuleContext,
  type Square,
} from '../../kit/index.js';

const MAX_MEN = 40;

/** The men that lie beneath others. Each comes up as soon as its square is empty. */
export class Underworld {
  /** A man and its square for each, sorted by square so that lines transpose, and on one square from the top down. */
  private readonly first: number;
  private readonly end: number;

  constructor(context: RuleContext) {
    // Some rules add men. The last cell stays empty, and ends the list.
    const cells = 2 * Math.min(MAX_MEN, context.diagram.men.length + 8);
    this.first = context.reserveCells(cells + 1);
    this.end = this.first + cells;
  }

  get rule(): Rule {
    return {
      exceptions: {
        leaves: (game, _side, from) => this.topmost(game, from),
        isPending: (game) => this.isUncovered(game),
      },
      effects: {
        aftermath: (game, move) => {
          this.uncover(game, move);
          return true;
        },
      },
    };
  }

  /** Brings up the men whose squares are empty, first on the one that the move has left. */
  uncover(game: Game, move: MoveCode): void {
    this.raise(game, fromOf(move));
    this.raise(game);
  }

  /** Lays a man beneath a square: above those that lie there already, or below them. */
  bury({ position }: Game, square: Square, man: ManCode, onTop: boolean): void {
    const { cells } = position;
    let at = this.first;
    while (cells[at] !== 0) at += 2;
    if (at === this.end) throw new InputError('these rules lay too many men beneath others');
    for (; at > this.first && (cells[at - 1] > square || (onTop && cells[at - 1] === square)); at -= 2) {
      position.remember(at, cells[at - 2]);
      position.remember(at + 1, cells[at - 1]);
    }
    position.remember(at, man);
    position.remember(at + 1, square);
  }

  /** The man that lies just beneath the one on a square, or 0. */
  private topmost({ position: { cells } }: Game, square: Square): ManCode {
    let at = this.first;
    while (cells[at] !== 0 && cells[at + 1] !== square) at += 2;
    return cells[at];
  }

  /** Whether a man lies beneath a square that a later effect has emptied. He comes up with the next move. */
  private isUncovered({ position: { cells } }: Game): boolean {
    let at = this.first;
    while (cells[at] !== 0 && cells[cells[at + 1]] !== 0) at += 2;
    return cells[at] !== 0;
  }

  /** Brings up the top man of each empty square, or of `only` one. */
  private raise(game: Game, only?: Square): void {
    const { position } = game;
    const { cells } = position;
    for (let at = this.first; cells[at] !== 0; ) {
      const square = cells[at + 1];
      if (cells[square] !== 0 || square !== (only ?? square)) {
        at += 2;
        continue;
      }
      position.put(square, cells[at]);
      game.renewCastlingRight(square);
      for (let next = at; cells[next] !== 0; next += 2) {
        position.remember(next + 1, cells[next + 2] && cells[next + 3]);
        position.remember(next, cells[next + 2]);
      }
    }
  }
}

const underworlds = new WeakMap<Army, Underworld>();

/** The rules of one game share it. */
export function underworldOf(context: RuleContext): Underworld {
  const underworld = underworlds.get(context.army) ?? new Underworld(context);
  underworlds.set(context.army, underworld);
  return underworld;
}
