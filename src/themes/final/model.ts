import { kingsField, mateAsGoal, stalemateAsGoal } from '../needs.js';
import type { Theme } from '../theme.js';
import { inEachFinale, isModel } from './purity.js';

export const modelMate: Theme = {
  name: 'model mate',
  aliases: ['model', 'Mustermatt', 'mat modèle', 'правильный мат', 'правильные маты'],
  definition:
    "Each square of the king's field is either guarded once or blocked and not guarded, and every man of the mating side takes part, except perhaps its king and pawns. The check is not double. A blocker may be pinned if the mate needs the pin.",
  needs: [mateAsGoal, kingsField],
  find: inEachFinale(true, (finale) => isModel(finale) && finale.actors),
};

export const modelStalemate: Theme = {
  name: 'model stalemate',
  aliases: ['Musterpatt', 'pat modèle', 'правильный пат', 'правильные паты'],
  definition: 'A stalemate with the purity and the economy of a model mate.',
  needs: [stalemateAsGoal, kingsField],
  find: inEachFinale(false, (finale) => isModel(finale) && finale.actors),
};
