import {
  Bitboard,
  type Condition,
  FORBIDS_MOVES_AND_CHECKS,
  fromOf,
  type Game,
  isCastling,
  type MoveCode,
  NO_SQUARE,
  rookFrom,
  rookTo,
  type SideCode,
  sideOf,
  someCapture,
  toOf,
  victimOf,
} from '../../kit/index.js';
import { Origins } from '../circe/origins.js';
import { oncePerPosition } from './once-per-position.js';

export const backHome: Condition = {
  name: 'BackHome',
  definition:
    'A side that can legally move a man back to its square in the diagram must make such a move. While it can, it checks only a king who stands on the checking man’s square in the diagram.',
  create(context) {
    const origins = new Origins(context);
    const target = new Bitboard();
    /** Of the man that the move in hand has captured. */
    let victimsHome = NO_SQUARE;
    const goesHome = (game: Game, move: MoveCode) => origins.of(game, fromOf(move)) === toOf(move);

    function canGoHome(game: Game, side: SideCode): boolean {
      const { moves, position } = game;
      const men = position.men[side];
      const start = moves.length;
      let found = false;
      for (let from = men.first(); from !== NO_SQUARE && !found; from = men.after(from)) {
        const home = origins.of(game, from);
        if (home === from || home === NO_SQUARE) continue;
        listing++;
        game.addMoves(side, from, target.only(home));
        listing--;
        moves.keep(start, goesHome, game);
        for (let index = start; index < moves.length && !found; index++) found = game.isLegal(moves.codes[index]);
        moves.length = start;
      }
      return found;
    }

    let listing = 0;
    const mustGoHome = oncePerPosition((game, side) => (canGoHome(game, side) ? 1 : 0));
    return {
      promises: { ...FORBIDS_MOVES_AND_CHECKS, plainQuietMoves: false, plainCaptures: false },
      prepare: (game) => origins.prepare(game),
      allowsMove: (game, move) => listing > 0 || goesHome(game, move) || !mustGoHome(game, sideOf(move)),
      checks: (game, side, from, king, inner) =>
        inner(side, from, king) && (someCapture(game, side, from, king, goesHome) || !canGoHome(game, side)),
      afterRebirth: (game, square) => origins.note(game, square, victimsHome),
      effects: {
        treason(game, move) {
          const home = origins.of(game, fromOf(move));
          victimsHome = origins.of(game, victimOf(move));
          origins.note(game, victimOf(move), NO_SQUARE);
          origins.note(game, fromOf(move), NO_SQUARE);
          if (isCastling(move)) origins.carry(game, rookFrom(move), rookTo(move));
          if (game.moverSquare !== NO_SQUARE) origins.note(game, game.moverSquare, home);
          return true;
        },
      },
    };
  },
};
