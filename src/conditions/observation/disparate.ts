import {
  type Condition,
  FORBIDS_MOVES_AND_CHECKS,
  opponentOf,
  pieceOf,
  REMEMBERS,
  type SideCode,
  sideOf,
} from '../../kit/index.js';
import { movingOnlyIf } from './restraints.js';

const codeOf = (piece: number, side: SideCode): number => 1 + 2 * piece + side;

export const disparate: Condition = {
  name: 'Disparate',
  definition: 'After each move, the enemies of the same kind as the man that made it neither move nor check.',
  create({ reserveCells }) {
    const barred = reserveCells(1);
    return {
      ...movingOnlyIf(({ position: { cells } }, side, from) => cells[barred] !== codeOf(pieceOf(cells[from]), side)),
      ...REMEMBERS,
      promises: FORBIDS_MOVES_AND_CHECKS,
      pass: ({ position }) => position.remember(barred, 0),
      effects: {
        aftermath({ position, mover }, move) {
          position.remember(barred, codeOf(pieceOf(mover), opponentOf(sideOf(move))));
          return true;
        },
      },
    };
  },
};
