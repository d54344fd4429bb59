import { type Condition, NO_SQUARE, type Rule, standingOf, startingFrom, userOf, walkerOf } from '../../kit/index.js';
import { Homes } from './homes.js';
import { joined } from './joined.js';
import { parseVariant, WITH_OPTIONS } from './variant.js';

export const phantom: Condition = {
  name: 'PhantomChess',
  definition: 'A man other than the king may move and capture from its Circe home square as well, if that is free.',
  ...WITH_OPTIONS,
  create(context) {
    const homes = new Homes(context, parseVariant('PhantomChess', context.parameters));
    const rule: Rule = {
      promises: { attackGivesCheck: true, freeQuietMoves: true, freeCaptures: true },
      stance(game, stance, inner) {
        const from = standingOf(stance);
        const own = inner(stance);
        if (!homes.concerns(game.position.cells[from])) return own;
        const origin = homes.free(game, from, userOf(stance), walkerOf(stance));
        return origin === NO_SQUARE || origin === from ? own : own | inner(startingFrom(stance, origin));
      },
    };
    return joined(rule, homes.memory);
  },
};
