import { EVERYWHERE } from '../board/bitboard.js';
import type { SideCode } from '../board/man.js';
import { NO_SQUARE, type Square } from '../board/square.js';
import { chainOfTests } from './chains.js';
import type { Game } from './game.js';
import type { Asks } from './rule.js';
import { anywhere } from './special-moves.js';

/** Whether a side can move, is mated or is stalemated, under all the rules. */
export class Endings {
  /** Absent where no rule has its own say. */
  private readonly mateTest: Asks | undefined;
  private readonly stalemateTest: Asks | undefined;

  constructor(private readonly game: Game) {
    this.mateTest = chainOfTests(game, game.rules.mateTests, (side) => !this.canMove(side, true));
    this.stalemateTest = chainOfTests(game, game.rules.stalemateTests, (side) => this.isStuck(side));
  }

  /** Whether a side has a legal move or, if `escaping`, a way out of mate. The king is likeliest to have one. */
  canMove(side: SideCode, escaping = false): boolean {
    const { position, moves, rules, special } = this.game;
    const men = position.men[side];
    const king = position.kings[side];
    const start = moves.length;
    let found = king !== NO_SQUARE && this.manCanMove(side, king, escaping);
    for (let from = men.first(); from !== NO_SQUARE && !found; from = men.after(from))
      found = from !== king && this.manCanMove(side, from, escaping);
    found ||= this.hasLegalOutcome(start, escaping);
    moves.length = start;
    if (found || !rules.addsBySide) return found;
    special.add(side, false, anywhere);
    found = this.hasLegal(start, escaping);
    moves.length = start;
    return found;
  }

  /** Pushes a man's first outcomes, and asks the same of them. */
  manCanMove(side: SideCode, from: Square, escaping: boolean): boolean {
    const start = this.game.moves.length;
    this.game.addFirstOutcomes(side, from, EVERYWHERE);
    return this.hasLegal(start, escaping);
  }

  /** Whether one of the moves from `start` on is legal or, if `escaping`, a way out of mate. */
  hasLegal(start: number, escaping: boolean): boolean {
    const { codes, length } = this.game.moves;
    for (let index = start; index < length; index++)
      if (escaping ? this.game.isEscape(codes[index]) : this.game.isLegal(codes[index])) return true;
    return false;
  }

  /** The same for their other outcomes, which are dear to list, and so are asked about last. */
  hasLegalOutcome(start: number, escaping: boolean): boolean {
    const { game } = this;
    const { moves } = game;
    const end = moves.length;
    let found = false;
    for (let index = start; index < end && !found && game.rules.choices.length > 0; index++) {
      moves.push(moves.codes[index]);
      game.addOutcomes(end);
      found = this.hasLegal(end + 1, escaping);
      moves.length = end;
    }
    return found;
  }

  isMated(side: SideCode): boolean {
    return this.game.inCheck(side) && (this.mateTest === undefined ? !this.canMove(side, true) : this.mateTest(side));
  }

  isStalemated(side: SideCode): boolean {
    return this.stalemateTest === undefined ? this.isStuck(side) : this.stalemateTest(side);
  }

  /** Whether a side has no move or, where a rule has its own say, is mated or stalemated. */
  isImmobile(side: SideCode): boolean {
    return this.game.rules.judgesEndings ? this.isMated(side) || this.isStalemated(side) : !this.canMove(side);
  }

  private isStuck(side: SideCode): boolean {
    return !this.game.inCheck(side) && !this.canMove(side);
  }
}
