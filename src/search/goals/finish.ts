import type { MoveCode } from '../../board/move.js';
import type { Branch } from '../../problem/play.js';
import { describeLastMove } from '../../rules/describe.js';
import type { Game } from '../../rules/game.js';

/** The last moves of a solution. */
export interface Finish {
  exists(): boolean;
  branches(): Branch[];
}

/** A finish that one move brings about. */
export abstract class FinishByMove implements Finish {
  constructor(protected readonly game: Game) {}

  exists(): boolean {
    const { moves } = this.game;
    const start = this.candidates();
    let index = start;
    while (index < moves.length && !this.finishes(moves.codes[index])) index++;
    const found = index < moves.length;
    moves.length = start;
    return found;
  }

  branches(): Branch[] {
    const { game } = this;
    return game.moves
      .take(this.candidates())
      .filter((move) => this.finishes(move))
      .map((move) => {
        game.make(move);
        const branch = { move: describeLastMove(game), ...this.sequel() };
        game.undo();
        return branch;
      });
  }

  /** Whether a generated move is legal and finishes. */
  abstract finishes(move: MoveCode): boolean;

  /** Pushes moves among which are all that finish, and returns where they start. */
  protected abstract candidates(): number;

  /** What follows the finishing move just played. */
  protected abstract sequel(): Omit<Branch, 'move'>;
}
