import {
  Bitboard,
  type Condition,
  EVERYWHERE,
  FORBIDS_MOVES_AND_CHECKS,
  fromOf,
  type Game,
  type MoveCode,
  NO_SQUARE,
  Origins,
  REMEMBERS,
  type SideCode,
  sideOf,
  toOf,
} from '../../kit/index.js';
import { attacksAsMoves } from './attacks.js';
import { oncePerPosition } from './once-per-position.js';

export const backHome: Condition = {
  name: 'BackHome',
  definition:
    'A side that can legally move a man back to its square in the diagram must make such a move. While it can, it checks only a king who stands on the checking man’s square in the diagram.',
  create({ reserveCells }) {
    const origins = new Origins(reserveCells(Origins.CELLS), EVERYWHERE);
    const target = new Bitboard();
    // While the moves home are being listed, none is held to this rule.
    let listing = 0;
    const goesHome = (game: Game, move: MoveCode) => origins.of(game.position, fromOf(move)) === toOf(move);

    function canGoHome(game: Game, side: SideCode): boolean {
      const { moves, position } = game;
      const men = position.men[side];
      const start = moves.length;
      let found = false;
      for (let from = men.first(); from !== NO_SQUARE && !found; from = men.after(from)) {
        const home = origins.of(position, from);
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

    const mustGoHome = oncePerPosition((game, side) => (canGoHome(game, side) ? 1 : 0));
    const isAllowed = (game: Game, move: MoveCode) =>
      listing > 0 || goesHome(game, move) || !mustGoHome(game, sideOf(move));
    return {
      ...origins.rule,
      ...REMEMBERS,
      promises: FORBIDS_MOVES_AND_CHECKS,
      allowsMove: isAllowed,
      attacks: attacksAsMoves(isAllowed),
    };
  },
};
