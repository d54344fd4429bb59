import {
  ADDS_TAME_EFFECTS,
  BLACK,
  type Condition,
  forSides,
  type Game,
  type MoveCode,
  nullMoves,
  sideOf,
  undefinedTogether,
  WHITE,
} from '../../kit/index.js';

export const blackChecks: Condition = {
  name: 'BlackChecks',
  definition: 'Black moves only to give check, and passes when it cannot. Mate and stalemate are as usual.',
  create(context) {
    if (context.diagram.options.nullMoves) throw undefinedTogether('BlackChecks', 'the option NullMoves');
    const passing = nullMoves([BLACK], context);
    function rank(game: Game, move: MoveCode): number {
      if (game.special.kindOf(move) === passing.moveKind) return 1;
      const checks = game.make(move) && game.inCheck(WHITE);
      game.undo();
      return checks ? 2 : 0;
    }
    return {
      ...passing,
      promises: { ...ADDS_TAME_EFFECTS, freeQuietMoves: false, freeCaptures: false },
      ranks: forSides([BLACK], rank),
      // Black in check cannot pass, and may still make no other move than a check.
      fulfilsDuty(game, move) {
        if (sideOf(move) === WHITE || game.inCheck(WHITE)) return true;
        const now = game.lookBack();
        const wasInCheck = game.inCheck(BLACK);
        game.position.rewind(now);
        return !wasInCheck;
      },
    };
  },
};
