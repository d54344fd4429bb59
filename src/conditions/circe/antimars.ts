import { type Condition, ORTHODOX, QUIETLY } from '../../kit/index.js';
import { joined } from './joined.js';
import { fromHome, marsHomes } from './mars.js';
import { WITH_OPTIONS } from './variant.js';

export const antiMarsCirce: Condition = {
  name: 'AntiMarsCirce',
  definition:
    'To move without capture, a man first goes to its Circe home square, which must be free, and moves from there. Captures and checks are as usual.',
  ...WITH_OPTIONS,
  create(context) {
    const homes = marsHomes('AntiMarsCirce', context);
    return joined(
      { promises: { ...ORTHODOX, plainQuietMoves: false, freeQuietMoves: false }, stance: fromHome(homes, QUIETLY) },
      homes.memory,
    );
  },
};
