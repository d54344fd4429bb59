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

/** The longest chain of mates in reply to mates that is followed. */
const MAX_CHAIN = 24;

/**
 * A side is mated if it has no way out, or several that all mate and so exclude each other. Whether those mate is the
 * same question again, but one way out that gives no check ends the chain.
 */
class MateTest {
  /** The length of the journal after the move that is being tried without regard to this rule. */
  private exempt = -1;
  private length = 0;

  allows(game: Game, move: MoveCode): boolean {
    const side = sideOf(move);
    if (game.position.journalLength === this.exempt || !this.isMated(game, opponentOf(side))) return true;
    game.undo();
    const isOnly = !this.hasOtherMate(game, move);
    game.make(move);
    return isOnly;
  }

  private hasOtherMate(game: Game, move: MoveCode): boolean {
    const { moves } = game;
    const start = game.generateUnranked(sideOf(move));
    let found = false;
    for (let index = start; index < moves.length && !found; index++) {
      const other = moves.codes[index];
      found = other !== move && this.mates(game, other) && this.isOtherwiseLegal(game, other);
    }
    moves.length = start;
    return found;
  }

  private mates(game: Game, move: MoveCode): boolean {
    const side = sideOf(move);
    const mates = game.make(move) && !game.inCheck(side) && this.isMated(game, opponentOf(side));
    game.undo();
    return mates;
  }

  private isMated(game: Game, side: SideCode): boolean {
    if (!game.inCheck(side)) return false;
    const { moves } = game;
    const start = game.generateUnranked(side);
    let end = start;
    let escapes = false;
    for (let index = start; index < moves.length && !escapes; index++) {
      const move = moves.codes[index];
      if (!this.isOtherwiseLegal(game, move)) continue;
      moves.codes[end++] = move;
      game.make(move);
      escapes = !game.inCheck(opponentOf(side));
      game.undo();
    }
    const isMated = !escapes && end - start !== 1 && this.allMate(game, start, end);
    moves.length = start;
    return isMated;
  }

  private allMate(game: Game, start: number, end: number): boolean {
    if (++this.length > MAX_CHAIN) {
      this.length = 0;
      throw new InputError(
        'in ExclusiveChess it cannot be decided whether a move mates, as the cross-checks never end',
      );
    }
    let index = start;
    while (index < end && this.mates(game, game.moves.codes[index])) index++;
    this.length--;
    return index === end;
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
