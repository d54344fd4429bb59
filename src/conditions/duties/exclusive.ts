import {
  type Condition,
  FORBIDS_MOVES,
  type Game,
  InputError,
  type MoveCode,
  opponentOf,
  type SideCode,
  sideOf,
} from '../../kit/index.js';

/** The longest chain of cross-checks that is followed, and the most positions in all chains from one check. */
const MAX_CHAIN = 24;
const MAX_POSITIONS = 20_000;

/** Whether a side is mated; undefined if the chain that was followed is too short to tell. */
type Answer = boolean | undefined;

/**
 * A side is mated if it has no way out, or several that all mate and so exclude each other. Whether those mate is the
 * same question again, but one way out that gives no check ends the chain.
 */
class MateTest {
  /** The length of the journal after the move that is being tried without regard to this rule. */
  private exempt = -1;
  private positions = 0;

  allows(game: Game, move: MoveCode): boolean {
    if (game.position.journalLength === this.exempt || !this.isMated(game, opponentOf(sideOf(move)))) return true;
    game.undo();
    const isOnly = !this.hasOtherMate(game, move);
    game.make(move);
    return isOnly;
  }

  private hasOtherMate(game: Game, move: MoveCode): boolean {
    const { moves } = game;
    const side = sideOf(move);
    const start = game.generateUnranked(side);
    let found = false;
    for (let index = start; index < moves.length && !found; index++) {
      const other = moves.codes[index];
      if (other === move) continue;
      found = game.make(other) && !game.inCheck(side) && this.isMated(game, opponentOf(side));
      game.undo();
      found &&= this.isOtherwiseLegal(game, other);
    }
    moves.length = start;
    return found;
  }

  private isMated(game: Game, side: SideCode): boolean {
    if (!game.inCheck(side)) return false;
    const before = this.positions;
    for (let length = 0; length <= MAX_CHAIN && this.positions - before < MAX_POSITIONS; length++) {
      const answer = this.followChecks(game, side, length);
      if (answer !== undefined) return answer;
    }
    throw new InputError('in ExclusiveChess it cannot be decided whether a move mates, as the cross-checks never end');
  }

  /** For a side in check. */
  private followChecks(game: Game, side: SideCode, length: number): Answer {
    const { moves } = game;
    const start = game.generateUnranked(side);
    let end = start;
    let answer: Answer = true;
    this.positions++;
    for (let index = start; index < moves.length && answer; index++) {
      const move = moves.codes[index];
      if (!this.isOtherwiseLegal(game, move)) continue;
      moves.codes[end++] = move;
      game.make(move);
      answer = game.inCheck(opponentOf(side));
      game.undo();
    }
    if (end - start === 1) answer = false;
    for (let index = start; index < end && answer !== false; index++) {
      game.make(moves.codes[index]);
      const mates = length > 0 ? this.followChecks(game, opponentOf(side), length - 1) : undefined;
      game.undo();
      if (mates !== true) answer = mates;
    }
    moves.length = start;
    return answer;
  }

  private isOtherwiseLegal(game: Game, move: MoveCode): boolean {
    const { exempt } = this;
    const isSafe = game.make(move) && !game.inCheck(sideOf(move));
    this.exempt = game.position.journalLength;
    game.undo();
    const isLegal = isSafe && game.isEscape(move);
    this.exempt = exempt;
    return isLegal;
  }
}

export const exclusive: Condition = {
  name: 'ExclusiveChess',
  definition: 'A move that mates is legal only if no other move would mate.',
  create() {
    const test = new MateTest();
    return { promises: FORBIDS_MOVES, allowsPosition: (game, move) => test.allows(game, move) };
  },
};
