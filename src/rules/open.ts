import { opponentOf, type SideCode } from '../board/man.js';
import { InputError } from '../problem/error.js';
import type { Setting } from '../problem/problem.js';
import { refuseUndefinedPlay, starterOf } from '../problem/turns.js';
import type { Catalogue } from './condition.js';
import { sideName } from './describe.js';
import type { Game } from './game.js';
import { setUp } from './set-up.js';

/** Sets a setting up for play. Throws an InputError if it cannot be played from. */
export function openSetting(setting: Setting, catalogue: Catalogue): { game: Game; starter: SideCode } {
  try {
    refuseUndefinedPlay(setting);
    const starter = starterOf(setting);
    const waiting = opponentOf(starter);
    const game = setUp(setting, starter, catalogue);
    if (!game.rules.startsInCheck && game.inCheck(waiting)) {
      throw new InputError(`${sideName(starter)} is to move, but the ${sideName(waiting)} king is in check`);
    }
    return { game, starter };
  } catch (error) {
    if (!(error instanceof InputError) || error.location) throw error;
    throw new InputError(error.message, setting.twin?.location ?? setting.location);
  }
}
