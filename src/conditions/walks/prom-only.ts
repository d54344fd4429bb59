import { type Condition, InputError, ORTHODOX } from '../../kit/index.js';

export const promOnly: Condition = {
  name: 'PromOnly',
  definition: 'A pawn promotes only to the pieces named, which need not be in the diagram.',
  parameters: { pieces: true },
  promotions: (parameters) => [...new Set(parameters)],
  create({ parameters, army }) {
    const isOfficer = (symbol: string) => symbol !== 'K' && !army.pieces[army.indexOf(symbol)].pawn;
    if (parameters.length === 0 || !parameters.every(isOfficer)) {
      throw new InputError('PromOnly needs one or more pieces, and neither king nor pawn (example: PromOnly Q S)');
    }
    return { promises: ORTHODOX };
  },
};
