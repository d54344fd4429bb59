import { kingsField, mateAsGoal, stalemateAsGoal } from '../needs.js';
import type { Theme } from '../theme.js';
import type { Finale } from './finale.js';
import { inEachFinale } from './purity.js';

const pinsIn = ({ pins, king }: Finale) =>
  pins.length > 0 && [king, ...pins.flatMap(({ pinned, pinners }) => [pinned, ...pinners])];

export const pinMate: Theme = {
  name: 'pin mate',
  aliases: ['Fesselmatt', 'Fesselungsmatt', 'mat par clouage', 'мат со связкой'],
  definition: 'A man of the mated side would parry the mate if he were not pinned.',
  needs: [mateAsGoal, kingsField],
  find: inEachFinale(true, pinsIn),
};

export const pinStalemate: Theme = {
  name: 'pin stalemate',
  aliases: ['Fesselpatt', 'Fesselungspatt', 'pat par clouage', 'пат со связкой'],
  definition: 'A man of the stalemated side could move if he were not pinned.',
  needs: [stalemateAsGoal, kingsField],
  find: inEachFinale(false, pinsIn),
};
