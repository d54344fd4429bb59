import { ANY_PIECE, type Condition, pieceOf } from '../../kit/index.js';
import { fixedSquare } from '../circe/squares.js';
import { paralysedIf } from './restraints.js';

export const immobilio: Condition = {
  name: 'Immobilio',
  definition:
    'A man neither moves nor checks while its Circe home square is occupied, even by itself. If pieces are named, the rule holds only for them.',
  parameters: { pieces: true },
  create({ army, parameters }) {
    const bound = parameters.reduce((pieces, symbol) => pieces | (1 << army.indexOf(symbol)), 0) || ANY_PIECE;
    return paralysedIf(({ position: { cells } }, side, from) => {
      const man = cells[from];
      return ((bound >> pieceOf(man)) & 1) !== 0 && cells[fixedSquare(army, { cycle: [] }, man, from, side)] !== 0;
    }, true);
  },
};
