import {
  ANY_PIECE,
  Bitboard,
  type Condition,
  type Game,
  isRoyal,
  NO_SQUARE,
  nextObserver,
  type SideCode,
  type Square,
} from '../../kit/index.js';
import { movingOnlyIf } from './restraints.js';

export const central: Condition = {
  name: 'CentralChess',
  definition:
    'A man moves, captures and checks only while its king guards it, or guards a man that guards it, and so on through any number of men.',
  create() {
    const asked = new Bitboard();
    // A link of the chain must be an attack under every other rule.
    let isAsking = false;
    const leadsToKing = (game: Game, side: SideCode, square: Square): boolean => {
      if (isRoyal(game.position.cells[square])) return true;
      asked.add(square);
      let guard = nextObserver(game, square, side, ANY_PIECE);
      for (; guard !== NO_SQUARE; guard = nextObserver(game, square, side, ANY_PIECE, guard)) {
        if (!asked.has(guard) && game.attacks(side, guard, square) && leadsToKing(game, side, guard)) return true;
      }
      return false;
    };
    return movingOnlyIf((game, side, square) => {
      if (isAsking) return true;
      isAsking = true;
      asked.clear();
      const isLed = leadsToKing(game, side, square);
      isAsking = false;
      return isLed;
    }, false);
  },
};
