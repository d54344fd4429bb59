import { type Condition, isRoyal, ORTHODOX, type Rule, type RuleContext, victimOf } from '../../kit/index.js';
import { joined } from './joined.js';
import { underworldOf } from './underworld.js';

/** A victim stays beneath the square of its capture, and comes up with these attributes. */
function haunting(context: RuleContext, attributes: number): Rule {
  const underworld = underworldOf(context);
  return joined(underworld.rule, {
    promises: { ...ORTHODOX, plainCaptures: false },
    changes: { others: 2 },
    effects: {
      sequel(game, move) {
        const { victim } = game;
        if (victim !== 0 && !isRoyal(victim)) underworld.bury(game, victimOf(move), victim | attributes, true);
        underworld.uncover(game, move);
        return true;
      },
    },
  });
}

export const ghostChess: Condition = {
  name: 'GhostChess',
  definition:
    'A captured man stays beneath the square of its capture, and comes back when that is left. From then on it cannot be captured.',
  brings: ['Uncapturable'],
  create: (context) => haunting(context, context.army.bitOf('Uncapturable')),
};

export const hauntedChess: Condition = {
  name: 'HauntedChess',
  definition:
    'A captured man stays beneath the square of its capture, and comes back when that is left. Of several, the last captured comes first.',
  create: (context) => haunting(context, 0),
};
