import {
  type Condition,
  type EffectHook,
  hasRule,
  isCapture,
  isRoyal,
  NO_SQUARE,
  ORTHODOX,
  sideOf,
} from '../../kit/index.js';
import { sendBack } from './anticirce.js';
import { circeVariant } from './circe.js';
import { joined } from './joined.js';
import { Rebirth } from './rebirth.js';
import { variantIn } from './variant.js';

export const kamikaze: Condition = {
  name: 'Kamikaze',
  definition:
    'A kamikaze man is removed when it captures, so a kamikaze king never does. Under Circe it is reborn, before its victim.',
  create(context) {
    const bit = context.army.bitOf('Kamikaze');
    const variant = variantIn(context.company, 'Circe');
    const rebirth = variant && new Rebirth(context, { ...circeVariant(variant), time: undefined, occupied: 'Relaxed' });
    const perish: EffectHook = (game, move) => {
      const { mover, moverSquare } = game;
      if (game.victim === 0 || !(mover & bit) || moverSquare === NO_SQUARE) return true;
      if (rebirth)
        return (
          sendBack(game, rebirth, move, moverSquare, sideOf(move)) &&
          (game.moverSquare !== NO_SQUARE || !isRoyal(mover))
        );
      game.moverSquare = NO_SQUARE;
      game.position.put(moverSquare, 0);
      return !isRoyal(mover);
    };
    const promises = { ...ORTHODOX, plainCaptures: false, freeCaptures: false };
    // He is gone before Breton looks for a man to remove.
    const phase = hasRule(context.company, 'Breton') ? 'earlyChange' : 'removal';
    if (!rebirth) return { promises, effects: { [phase]: perish }, upheaval: {} };
    return joined({ promises, effects: { capturerRebirth: perish }, offersChoice: isCapture }, rebirth.memory);
  },
};
