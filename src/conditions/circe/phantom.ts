import { type Condition, isRoyal, NO_SQUARE, standingOf, startingFrom } from '../../kit/index.js';
import { freeHomes } from './mars.js';
import { OPTIONS, parseVariant } from './variant.js';

export const phantom: Condition = {
  name: 'PhantomChess',
  definition: 'A man other than the king may move and capture from its Circe home square as well, if that is free.',
  parameters: OPTIONS,
  create(context) {
    const variant = parseVariant('PhantomChess', context.parameters);
    const { home, ...memory } = freeHomes(context, variant);
    return {
      ...memory,
      promises: { attackGivesCheck: true, freeQuietMoves: true, freeCaptures: true },
      stance(game, stance, inner) {
        const from = standingOf(stance);
        const own = inner(stance);
        if (variant.kings !== 'RexInclusive' && isRoyal(game.position.cells[from])) return own;
        const origin = home(game, stance);
        return origin === NO_SQUARE || origin === from ? own : own | inner(startingFrom(stance, origin));
      },
    };
  },
};
