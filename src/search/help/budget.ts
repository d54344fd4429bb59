import { opponentOf, type SideCode } from '../../board/man.js';
import type { Turns } from '../../problem/turns.js';
import type { Course, Stage } from './course.js';

/** The moves that each side has left at a stage, the finish included. */
export class Budget {
  /** The side that plays the last move. */
  readonly attacker: SideCode;
  /** The other side has a move within the finish, as in a selfmate. */
  readonly finishDefences: number;

  constructor(
    private readonly course: Course,
    { ending, reacher }: Turns,
  ) {
    this.finishDefences = ending === 'forced' || ending === 'reciprocal' ? 1 : 0;
    this.attacker = reacher;
  }

  /** Without the last move. */
  beforeLast(side: SideCode, stage: Stage): number {
    return this.course.movesOf(side, stage) + (side === this.attacker ? 0 : this.finishDefences);
  }

  all(side: SideCode, stage: Stage): number {
    return this.beforeLast(side, stage) + (side === this.attacker ? 1 : 0);
  }

  attacks(stage: Stage): number {
    return this.all(this.attacker, stage);
  }

  defences(stage: Stage): number {
    return this.beforeLast(opponentOf(this.attacker), stage);
  }
}
