import {
  ADDS_TAME_EFFECTS,
  type Condition,
  fromOf,
  type Game,
  isRoyal,
  type MoveKind,
  NO_SQUARE,
  opponentOf,
  pieceOf,
  type Square,
  toOf,
} from '../../kit/index.js';
import { addPair } from './pairs.js';

export const messigny: Condition = {
  name: 'MessignyChess',
  definition:
    'In place of a move, a man may change places with an enemy of its kind, unless either has just done so. With RexExclusive kings may not.',
  parameters: { keywords: ['RexExclusive'] },
  create({ parameters, reserveCells }) {
    const barsKings = parameters.includes('RexExclusive');
    // The squares of the last exchange, the lower first. As they differ, the cell is 0 only if there was none.
    const last = reserveCells(1);
    const mayExchange = ({ position: { cells } }: Game, square: Square) =>
      !(barsKings && isRoyal(cells[square])) &&
      (cells[last] === 0 || (cells[last] >> 6 !== square && (cells[last] & 63) !== square));
    const exchange: MoveKind = {
      hasNoLength: true,
      make: (game, move) => game.special.makePair(move, toOf(move), fromOf(move)),
    };
    return {
      promises: ADDS_TAME_EFFECTS,
      changes: { moverChanges: true, others: 1, takesOnlyVictim: true },
      moveKind: exchange,
      generate(game, side, from, inner, targets) {
        inner(side, from, targets);
        if (!mayExchange(game, from)) return;
        const { cells, men } = game.position;
        const enemies = men[opponentOf(side)];
        const walks = game.walker.walksOf(side, from);
        for (let to = enemies.first(); to !== NO_SQUARE; to = enemies.after(to)) {
          if (to !== from && (walks >> pieceOf(cells[to])) & 1 && mayExchange(game, to))
            addPair(game, exchange, side, from, to);
        }
      },
      effects: {
        // An exchange changes neither man, so the effects of other rules find no mover.
        movement(game, move) {
          if (game.special.kindOf(move) === exchange) game.moverSquare = NO_SQUARE;
          return true;
        },
        revolution(game, move) {
          if (game.special.kindOf(move) === exchange) game.moverSquare = toOf(move);
          return true;
        },
        aftermath(game, move) {
          const squares = (Math.min(fromOf(move), toOf(move)) << 6) | Math.max(fromOf(move), toOf(move));
          game.position.remember(last, game.special.kindOf(move) === exchange ? squares : 0);
          return true;
        },
      },
      pass: ({ position }) => position.remember(last, 0),
    };
  },
};
