import { type Condition, type EffectHook, isCapture, isRoyal, NO_SQUARE, ORTHODOX, sideOf } from '../../kit/index.js';
import { sendBack } from './anticirce.js';
import { Rebirth } from './rebirth.js';
import { variantIn } from './variant.js';

export const kamikaze: Condition = {
  name: 'Kamikaze',
  definition:
    'A kamikaze man is removed when it captures, so a kamikaze king never does. Under Circe it is reborn, before its victim.',
  create({ army, company }) {
    const bit = army.bitOf('Kamikaze');
    const variant = variantIn(company, 'Circe');
    const rebirth = variant && new Rebirth(army, variant);
    const perish: EffectHook = (game, move) => {
      const { mover, moverSquare } = game;
      if (game.victim === 0 || !(mover & bit) || moverSquare === NO_SQUARE) return true;
      game.moverSquare = rebirth ? sendBack(game, rebirth, move, moverSquare, sideOf(move)) : NO_SQUARE;
      if (game.moverSquare !== NO_SQUARE) return true;
      game.position.put(moverSquare, 0);
      return !isRoyal(mover);
    };
    return {
      promises: { ...ORTHODOX, plainCaptures: false, freeCaptures: false },
      ...(rebirth
        ? { effects: { capturerRebirth: perish }, offersChoice: isCapture }
        : { effects: { removal: perish }, upheaval: {} }),
    };
  },
};
