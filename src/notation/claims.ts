import { opponentOf } from '../board/man.js';
import type { MoveCode } from '../board/move.js';
import type { Setting } from '../problem/problem.js';
import { type GoalName, makeGoal, type Stipulation } from '../problem/stipulation.js';
import { type Turns, turnsOf } from '../problem/turns.js';
import { capitalised } from '../problem/wording.js';
import { describeMove, sideCode, sideName } from '../rules/describe.js';
import type { Game } from '../rules/game.js';
import { goalRule } from '../rules/goal.js';
import { type LineShape, sideAt, type Turn } from './line-shape.js';
import { makeLongMove } from './write-move.js';
import type { WrittenMove } from './written-move.js';

/** Tests what a solution says of the move just played: that it mates, reaches the goal, or forces it. */
export class Claims {
  private readonly stipulation: Stipulation;
  private readonly turns: Turns;

  constructor(
    private readonly game: Game,
    private readonly shape: LineShape,
    setting: Setting,
  ) {
    this.stipulation = setting.stipulation;
    this.turns = turnsOf(setting);
  }

  /** Plays a move if it is legal, or reaches a goal that lets it expose its own king, and says whether it did. */
  play(move: MoveCode, turn: Turn): boolean {
    const { game } = this;
    if (game.play(move)) return true;
    if (!goalRule(this.game, this.stipulation.goal).exposesKing) return false;
    if (game.make(move) && this.goalAt(turn)) return true;
    game.undo();
    return false;
  }

  /** The goal that the move just played reaches. */
  goalAt(turn: Turn): GoalName | undefined {
    const { goal, otherGoal = goal } = this.stipulation;
    const { reacher, leader, leaderMayReach, ending } = this.turns;
    const side = sideCode(sideAt(this.shape, turn));
    const mayReach = side === reacher || ending === 'reciprocal' || (side === leader && leaderMayReach);
    if (!mayReach) return undefined;
    const own = side === reacher ? goal : otherGoal;
    return goalRule(this.game, own).reached(this.game, side, own) ? own.name : undefined;
  }

  /** Why the move just played, which does not reach the goal, falls short of its sign or of the end of the line. */
  whyShort({ claim }: WrittenMove, turn: Turn, mustFinish: boolean): string | undefined {
    const { goal } = this.stipulation;
    const side = sideCode(sideAt(this.shape, turn));
    const wanted = mustFinish && turn === this.shape.last ? goal.name : claim;
    if (!wanted) return undefined;
    if (wanted !== 'mate' && wanted !== 'stalemate') return `it does not reach the goal ${makeGoal(goal)}`;
    if (goalRule(this.game, { name: wanted }).reached(this.game, side, { name: wanted })) return undefined;
    const opponent = opponentOf(side);
    const other = capitalised(sideName(opponent));
    const inCheck = this.game.inCheck(opponent);
    if (inCheck !== (wanted === 'mate')) return `it is not ${wanted}, as ${other} is ${inCheck ? '' : 'not '}in check`;
    const [way] = this.game.legalMoves(opponent);
    if (way === undefined || this.game.rules.widensEndings) return `it is not ${wanted} under these conditions`;
    return `it is not ${wanted}, as ${other} can play ${this.describe(way)}`;
  }

  /** Why the move just played does not force the other side to reach the goal at once. */
  whyNotForced(turn: Turn): string | undefined {
    const { game } = this;
    if (goalRule(this.game, this.stipulation.goal).exposesKing) return undefined;
    const other = sideAt(this.shape, turn + 1);
    const replies = game.legalMoves(sideCode(other));
    if (replies.length === 0) return `it leaves ${capitalised(other)} with no move`;
    const way = replies.find((reply) => {
      game.make(reply);
      const goal = this.goalAt(turn + 1);
      game.undo();
      return !goal;
    });
    return way === undefined ? undefined : `it forces nothing, as ${capitalised(other)} can play ${this.describe(way)}`;
  }

  private describe(move: MoveCode): string {
    return makeLongMove(describeMove(this.game, move));
  }
}
