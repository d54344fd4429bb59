import {
  type Condition,
  changeColour,
  type EffectHook,
  isCapture,
  isNeutral,
  type ManCode,
  NO_SQUARE,
  ORTHODOX,
  opponentOf,
  pieceOf,
  sideOf,
} from '../../kit/index.js';
import { chooseMan } from './choose-man.js';

export const breton: Condition = {
  name: 'Breton',
  definition:
    "With each capture the capturer's side also loses a man of the victim's kind, if it has one, and chooses which. With Adverse the victim's side does; with Chromatic that man changes colour instead. With PY promotion comes first, and neutrals count.",
  parameters: { keywords: ['Adverse', 'Chromatic', 'PY'] },
  create({ parameters, company }) {
    const [adverse, chromatic, late] = ['Adverse', 'Chromatic', 'PY'].map((word) => parameters.includes(word));
    const isLiable = (man: ManCode) => late || !isNeutral(man);
    const strike: EffectHook = (game, move) => {
      const { position, victim } = game;
      if (victim === 0) return true;
      const side = adverse ? opponentOf(sideOf(move)) : sideOf(move);
      const square = chooseMan(game, side, pieceOf(victim), isLiable);
      if (square === NO_SQUARE) return true;
      if (chromatic) changeColour(game, square);
      else {
        position.put(square, 0);
        if (square === game.moverSquare) game.moverSquare = NO_SQUARE;
      }
      return true;
    };
    return {
      promises: { ...ORTHODOX, plainCaptures: false },
      changes: chromatic ? { others: 1 } : { moverChanges: true },
      upheaval: chromatic ? undefined : {},
      // These rules may make a king of the same kind as a victim.
      removesKings:
        !chromatic && company.some(({ condition }) => /Royal|Kobul|Snek|Protean|Frankfurt/.test(condition.name)),
      offersChoice: isCapture,
      effects: late ? { reprisal: strike } : { removal: strike },
    };
  },
};
