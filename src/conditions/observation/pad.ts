import { type Condition, type EffectHook, isRoyal, NO_SQUARE, ORTHODOX } from '../../kit/index.js';
import { capturingOnlyIf } from './restraints.js';

export const pad: Condition = {
  name: 'PADChess',
  definition:
    'A man that captures for the second time is removed. With Strict a man that has captured neither captures nor checks again. Kings are exempt unless the option is RexInclusive, and then capture only once.',
  parameters: { keywords: ['Strict', 'RexInclusive', 'RexExclusive'] },
  marks: ['HasCaptured'],
  create({ army, parameters }) {
    const bit = army.bitOf('HasCaptured');
    const kingsToo = parameters.includes('RexInclusive');
    const strict = parameters.includes('Strict');
    const count: EffectHook = (game) => {
      const { position, moverSquare } = game;
      if (game.victim === 0 || moverSquare === NO_SQUARE) return true;
      const man = position.cells[moverSquare];
      if (isRoyal(man) && !kingsToo) return true;
      position.put(moverSquare, man & bit ? 0 : man | bit);
      if (man & bit) game.moverSquare = NO_SQUARE;
      return !(man & bit && isRoyal(man));
    };
    const rule = capturingOnlyIf(
      ({ position: { cells } }, _side, from) => !(cells[from] & bit && (strict || isRoyal(cells[from]))),
    );
    const restrains = strict || kingsToo;
    return {
      ...(restrains && rule),
      promises: { ...(restrains ? rule.promises : ORTHODOX), plainCaptures: false },
      changes: { moverChanges: true },
      effects: { sequel: count },
    };
  },
};
