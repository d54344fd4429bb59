import { type Condition, checksByTrial, hasRule, ORTHODOX } from '../../kit/index.js';
import { joined } from './joined.js';
import { Rebirth } from './rebirth.js';
import { parseVariant, WITH_OPTIONS } from './variant.js';
import { whenVictimIsDue } from './victims.js';

export const immune: Condition = {
  name: 'ImmunChess',
  definition:
    'A man may be captured only if its Circe home square would then be free, but it does not return. With RexInclusive the same holds for checks. It takes the options of Circe.',
  ...WITH_OPTIONS,
  create(context) {
    const variant = parseVariant('ImmunChess', context.parameters);
    const { time, kings, occupied } = variant;
    const rebirth = new Rebirth(context, variant);
    return joined(
      { promises: { ...ORTHODOX, freeCaptures: false, freeQuietMoves: !time, plainCaptures: !time }, changes: {} },
      whenVictimIsDue(
        context,
        rebirth,
        // The man that Breton removes makes no room.
        hasRule(context.company, 'Breton') ? 'removal' : 'reprisal',
        (game, _move, _man, square) => occupied === 'Relaxed' || rebirth.hasRoom(game, square),
      ),
      { delaysRebirth: false, offersChoice: undefined },
      kings === 'RexInclusive' ? { promises: { attackGivesCheck: false }, checks: checksByTrial } : undefined,
      rebirth.memory,
    );
  },
};
