import {
  ANY_PIECE,
  belongsTo,
  type Condition,
  EN_PASSANT_CELL,
  fromOf,
  type Game,
  isRoyal,
  isSeen,
  moveCode,
  opponentOf,
  type SideCode,
  type Square,
  sideOf,
  toOf,
} from '../../kit/index.js';
import { Homes } from './homes.js';
import { parseVariant } from './variant.js';

const isInDanger = (game: Game, side: SideCode, square: Square) => isSeen(game, square, opponentOf(side), ANY_PIECE);

export const dangerCirce: Condition = {
  name: 'DangerCirce',
  definition:
    'A man that is attacked, the king too, may also move to its Circe home square, and capture or check there.',
  create(context) {
    const homes = new Homes(context, parseVariant('DangerCirce', []));
    return {
      promises: { attackGivesCheck: true, freeQuietMoves: true, freeCaptures: true },
      changes: { moverChanges: true },
      replacesCaptures: true,
      generate(game, side, from, inner, targets) {
        const { position, moves, generator } = game;
        const start = moves.length;
        inner(side, from, targets);
        const home = homes.fixed(position.cells[from], from, side);
        const occupant = position.cells[home];
        const isPrey = belongsTo(occupant, opponentOf(side)) && (generator.capturesKings || !isRoyal(occupant));
        if (home === from || (occupant !== 0 && !isPrey) || !isInDanger(game, side, from)) return;
        generator.add(moveCode(side, from, home, home), position.cells[from], side);
        moves.dropRepeats(start);
      },
      attacks: (game, side, from, target, inner) =>
        inner(side, from, target) ||
        (target !== from &&
          target === homes.fixed(game.position.cells[from], from, side) &&
          isInDanger(game, side, from)),
      effects: {
        // A pawn's way home is no double step.
        aftermath({ position, mover }, move) {
          if (toOf(move) === homes.fixed(mover, fromOf(move), sideOf(move))) position.remember(EN_PASSANT_CELL, 0);
          return true;
        },
      },
    };
  },
};
