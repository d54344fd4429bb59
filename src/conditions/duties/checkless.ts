import {
  type Condition,
  FORBIDS_MOVES,
  forSides,
  type Game,
  InputError,
  opponentOf,
  type RuleContext,
  type SideCode,
  sideOf,
  turnsOf,
} from '../../kit/index.js';

/** The longest chain of cross-checks that is followed, and the most positions in all chains from one check. */
const MAX_CHAIN = 40;
const MAX_POSITIONS = 20_000;

/** What is known of a position: mate, no mate, or the length of the chain at which it was left in doubt. */
const MATED = -1;
const ESCAPES = -2;

/**
 * Whether a check mates may hang on whether a check in reply mates, and so on, even in a circle. Each position in such
 * chains is looked at once, or again from a shorter chain, and all of them anew for as long as that decides more.
 */
class MateTest {
  private readonly known = new Map<string, number>();
  private length = 0;
  private decided = 0;
  /** The last answer was no only because the chain did not end. */
  private doubtful = false;

  get isRunning(): boolean {
    return this.length > 0;
  }

  isMated(game: Game, side: SideCode): boolean {
    if (this.isRunning) return this.isMatedInChain(game, side);
    const { known } = this;
    for (;;) {
      const { decided } = this;
      const isMated = this.hasNoMove(game, side);
      if (!this.doubtful || this.decided === decided) {
        if (known.size > 0) known.clear();
        return isMated;
      }
      for (const [name, verdict] of known) if (verdict >= 0) known.delete(name);
    }
  }

  private isMatedInChain(game: Game, side: SideCode): boolean {
    const { known, length } = this;
    const name = `${game.position.name()} ${side}`;
    let verdict = known.get(name) ?? MAX_CHAIN;
    if (length < verdict) {
      if (known.size >= MAX_POSITIONS) {
        throw new InputError(
          `in ChecklessChess the limit is ${MAX_POSITIONS} positions of cross-checks after one check`,
        );
      }
      known.set(name, length);
      const isMated = this.hasNoMove(game, side);
      verdict = this.doubtful ? length : isMated ? MATED : ESCAPES;
      known.set(name, verdict);
      if (verdict < 0) this.decided++;
    }
    this.doubtful = verdict >= 0;
    return verdict === MATED;
  }

  private hasNoMove(game: Game, side: SideCode): boolean {
    const { moves } = game;
    const start = game.generateUnranked(side);
    let escapes = false;
    let doubtful = false;
    this.length++;
    for (let index = start; index < moves.length && !escapes; index++) {
      this.doubtful = false;
      escapes = game.isLegal(moves.codes[index]);
      doubtful ||= this.doubtful;
    }
    moves.length = start;
    this.length--;
    this.doubtful = doubtful && !escapes;
    return !escapes && !doubtful;
  }
}

/** The sides whose check would reach the goal, and so end the play. */
function sidesThatAimToCheck({ diagram, swapped }: RuleContext): SideCode[] {
  const { goal, otherGoal } = diagram.stipulation;
  if (goal.name !== 'check' && otherGoal?.name !== 'check') return [];
  const { reacher, leader, leaderMayReach, obliged } = turnsOf({ ...diagram, swapped });
  return [reacher, ...obliged, ...(leaderMayReach ? [leader] : [])];
}

export const checkless: Condition = {
  name: 'ChecklessChess',
  definition:
    'Neither side may check, except to mate, or to reach the goal +. A check whose only answers begin an endless chain of cross-checks is not allowed.',
  create(context) {
    const test = new MateTest();
    const mayCheck = forSides(sidesThatAimToCheck(context), true);
    return {
      promises: FORBIDS_MOVES,
      allowsPosition(game, move) {
        const side = sideOf(move);
        // Whether another check mates is judged by the ordinary rule.
        const reachesGoal = mayCheck[side] && !test.isRunning;
        return reachesGoal || !game.inCheck(opponentOf(side)) || test.isMated(game, opponentOf(side));
      },
    };
  },
};
