import { kingsField, mateAsGoal, stalemateAsGoal } from '../needs.js';
import type { Theme } from '../theme.js';
import { inEachFinale, isIdeal } from './purity.js';

export const idealMate: Theme = {
  name: 'ideal mate',
  aliases: ['Idealmatt', 'mat idéal', 'mats idéaux', 'идеальный мат', 'идеальные маты'],
  definition: 'A model mate in which every man on the board takes part, of either colour, kings and pawns included.',
  needs: [mateAsGoal, kingsField],
  find: inEachFinale(true, (finale) => isIdeal(finale) && finale.actors),
};

export const idealStalemate: Theme = {
  name: 'ideal stalemate',
  aliases: ['Idealpatt', 'pat idéal', 'pats idéaux', 'идеальный пат', 'идеальные паты'],
  definition: 'A model stalemate in which every man on the board takes part.',
  needs: [stalemateAsGoal, kingsField],
  find: inEachFinale(false, (finale) => isIdeal(finale) && finale.actors),
};
