import { opponentOf, type SideCode } from '../../board/man.js';
import type { Branch } from '../../problem/play.js';
import type { Stipulation } from '../../problem/stipulation.js';
import { describeLastMove } from '../../rules/describe.js';
import type { Game } from '../../rules/game.js';
import type { Context } from '../context.js';
import type { Finish } from './finish.js';
import { Finisher } from './finisher.js';

/** The side to move can both reach its goal and help the other side to reach theirs. */
export class ReciprocalFinish implements Finish {
  private readonly game: Game;
  private readonly own: Finisher;
  private readonly other: Finisher;

  constructor(context: Context, { goal, otherGoal = goal }: Stipulation, side: SideCode) {
    this.game = context.game;
    this.own = new Finisher(context, otherGoal, side);
    this.other = new Finisher(context, goal, opponentOf(side));
  }

  exists(): boolean {
    return this.own.exists() && this.helpingBranches().length > 0;
  }

  branches(): Branch[] {
    return this.exists() ? [...this.helpingBranches(), ...this.own.branches()] : [];
  }

  private helpingBranches(): Branch[] {
    const { game } = this;
    return game.legalMoves(this.own.side).flatMap((move) => {
      game.make(move);
      const next = this.other.branches();
      const branches = next.length > 0 ? [{ move: describeLastMove(game), next }] : [];
      game.undo();
      return branches;
    });
  }
}
