import {
  CHANGES_MOVER,
  type Condition,
  chameleonCycle,
  ORTHODOX,
  pieceOf,
  type Rule,
  type RuleContext,
  type Succession,
  transform,
} from '../../kit/index.js';
import { onMover } from './mover.js';

/** The cycle that the rule names itself, or else that of ChameleonSequence. */
function cycleOf({ army, parameters, company }: RuleContext): Succession {
  const sequence = company.find(({ condition }) => condition === chameleonSequence)?.parameters ?? [];
  const symbols = parameters.length > 0 ? parameters : sequence;
  return symbols === sequence && symbols.length === 1 ? [] : chameleonCycle(army, symbols);
}

/** The man that moved takes the next walk of the cycle, if it has all these bits and has not just promoted. */
function changing({ company }: RuleContext, cycle: Succession, bits: number): Rule {
  const change = onMover((game, square) => {
    if ((game.mover & bits) === bits && cycle[pieceOf(game.mover)] !== undefined) transform(game, cycle, square);
  });
  // The walk of a victim overrides this change, and Breton looks at its result, so it has to come first.
  const early = company.some(({ condition }) => condition.family === 'WalkOfVictim' || condition.name === 'Breton');
  return {
    ...CHANGES_MOVER,
    changes: { moverChanges: true },
    effects: early ? { earlyChange: change } : { metamorphosis: change },
  };
}

export const chameleonChess: Condition = {
  name: 'ChameleonChess',
  definition:
    'After each of its moves an officer becomes the next of knight, bishop, rook, queen, knight, or of the pieces named.',
  parameters: { pieces: true },
  create: (context) => changing(context, cycleOf(context), 0),
};

export const chameleonSequence: Condition = {
  name: 'ChameleonSequence',
  definition: 'Names the order in which chameleons change, such as S N G S, in place of S B R Q S.',
  parameters: { pieces: true },
  sample: { example: 'ChameleonSequence S N S, with white Chameleon Sa1: White may play cSa1-b3=cN' },
  create: () => ({ promises: ORTHODOX }),
};

export const chameleon: Condition = {
  name: 'Chameleon',
  definition:
    'After each of its moves a chameleon becomes the next of knight, bishop, rook, queen, knight. While the diagram has one, any pawn may promote to a chameleon.',
  create(context) {
    const cycle = cycleOf(context);
    const bit = context.army.bitOf('Chameleon');
    return {
      ...changing(context, cycle, bit),
      afterPromotion(game, square) {
        const man = game.position.cells[square];
        if (!(man & bit) && cycle[pieceOf(man)] !== undefined && game.choose(2) === 1)
          game.position.put(square, man | bit);
      },
    };
  },
};
