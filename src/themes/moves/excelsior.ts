import { makeSquare, rankOf } from '../../board/square.js';
import { lineTo } from '../play-tree.js';
import { promotionsOf } from '../promotions.js';
import { inEachMove, type Theme } from '../theme.js';

const RANKS_FROM_HOME = 6;

export const excelsior: Theme = {
  name: 'Excelsior',
  aliases: ['Exzelsior', 'эксцельсиор'],
  definition: 'A pawn goes from its second rank to promotion by its own moves.',
  needs: [],
  find: inEachMove((last) => {
    if (!promotionsOf(last).some(({ square }) => square === last.arrival)) return undefined;
    const way = [last.arrival];
    for (const { mover, arrival, move } of lineTo(last).reverse()) {
      if (mover !== last.mover) continue;
      if (arrival !== way[0]) break;
      way.unshift(move.from);
      if (Math.abs(rankOf(move.from) - rankOf(last.arrival)) < RANKS_FROM_HOME) continue;
      return [
        `${last.tree.nameOf(last.move.man)} goes from ${makeSquare(move.from)} to ${makeSquare(last.arrival)}`,
        way,
      ];
    }
    return undefined;
  }),
};
